"""The store and all of its SQL, grading and mastery."""

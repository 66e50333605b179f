"""What every screen with a table shares."""

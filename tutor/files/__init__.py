"""Reading and saving what people type, and reporting its problems."""

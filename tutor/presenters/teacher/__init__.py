"""The screens behind the Teacher menu."""

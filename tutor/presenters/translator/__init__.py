"""The screens for translators."""

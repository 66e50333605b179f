"""The rule lookup."""

"""The shipped charts and scenarios."""

"""A battle in play: orders in, views out, and saves."""

"""A club over SSH."""

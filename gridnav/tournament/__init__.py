"""Tournaments between admirals."""

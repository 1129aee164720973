"""Hex geometry: facings, the grid, lines of sight and charts."""

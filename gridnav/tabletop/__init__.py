"""What the tabletop measures and the hexes do not."""

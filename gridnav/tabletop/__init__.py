"""The conversion layer: rules keep their printed inches and degrees, and this projects them onto hexes."""

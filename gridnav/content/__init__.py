"""Finding, reading and checking cards, charts and scenarios."""

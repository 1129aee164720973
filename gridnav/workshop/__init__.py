"""Making and checking cards, charts and scenarios."""

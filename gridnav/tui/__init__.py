"""The game on a terminal, drawn with Textual. Nothing here knows one rule set from another."""

"""The rule books, installed so that the game can show them."""

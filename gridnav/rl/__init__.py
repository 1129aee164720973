"""A PettingZoo environment."""

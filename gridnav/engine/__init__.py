"""What every rule set shares: the State contract, dice, orders, events and odds."""

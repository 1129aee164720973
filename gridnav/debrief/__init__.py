"""After the battle: its replay, its review and its report."""

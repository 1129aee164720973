"""The shipped ship cards, a folder for each rule set."""

"""The rule sets. Each is found through the `gridnav.rules` entry point, as a third party's would be."""

"""Anno Domini 1666 in words."""

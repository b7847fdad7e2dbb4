"""Anno Domini 1666 by post, in words."""

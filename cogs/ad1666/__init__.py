"""Anno Domini 1666's commands and controls."""

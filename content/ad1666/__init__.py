"""Anno Domini 1666's schemas, shipped data and pack columns."""

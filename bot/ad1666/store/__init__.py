"""The SQL of Anno Domini 1666's own services."""

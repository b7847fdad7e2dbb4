"""Anno Domini 1666 for the lobby, the table and the panel."""

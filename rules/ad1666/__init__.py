"""Anno Domini 1666: drafts, bands, scenarios and the event deck."""

"""Anno Domini 1666: drafts, bands, the event deck and complications."""

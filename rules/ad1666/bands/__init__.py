"""Building, equipping and checking a band."""

"""Anno Domini 1666's own services: campaigns, saved bands, event decks and maps."""

"""A Swiss tournament in any game for two. No rulebook has one, so all of it is house rules."""

"""The emblems on the figures' tokens: the drawings, and which character has which."""

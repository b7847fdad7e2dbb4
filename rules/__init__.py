"""Pure game logic: no Discord, database, pictures, clock or global randomness."""

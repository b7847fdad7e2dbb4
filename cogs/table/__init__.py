"""The controls and posts that every game has: lobby, table, panel and requests."""

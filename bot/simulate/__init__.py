"""`tablewarden simulate`: games played without Discord."""

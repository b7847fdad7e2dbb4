"""Cards, scenarios and translations as data, with the schemas that check them."""

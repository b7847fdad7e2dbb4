"""What leagues and tournaments share in either game: ledger lines, rounds, pairing and duties."""

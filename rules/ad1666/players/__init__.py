"""The computer players. Each sees one seat's view, and makes the moves that a person could."""

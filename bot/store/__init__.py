"""The SQLite store. All SQL lives here."""

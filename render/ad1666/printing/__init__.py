"""PDFs for a real table: bands and scenarios."""

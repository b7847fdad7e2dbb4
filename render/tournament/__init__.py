"""A tournament in words, pictures and files."""

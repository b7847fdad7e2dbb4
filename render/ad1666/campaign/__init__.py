"""A campaign in words, pictures and files."""

"""Reading content from the files that people bring."""

"""Reading and writing a server's own cards. Each game describes its own with a `PackFormat`."""

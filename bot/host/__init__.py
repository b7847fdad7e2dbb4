"""What a host does at the command line: setting up, checking, and backups."""

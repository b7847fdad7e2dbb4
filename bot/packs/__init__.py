"""Checking and writing packs, in a worker or on the command line."""

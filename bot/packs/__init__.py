"""Checking and writing packs, in a process of their own or on the command line."""

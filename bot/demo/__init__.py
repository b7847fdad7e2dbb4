"""The unmodified bot on a simulated Discord."""

"""The computer players. Each sees its own view and nothing else."""

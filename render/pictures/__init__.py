"""Original pictures, drawn in code."""

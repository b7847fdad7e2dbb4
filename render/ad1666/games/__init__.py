"""The presenters of a scenario for two and of Archenemy mode."""

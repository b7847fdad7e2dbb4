"""The referee of a scenario, from the draft to the score. It knows no positions."""

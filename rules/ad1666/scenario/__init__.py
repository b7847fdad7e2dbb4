"""The general rules of a scenario, which mechanics build on. They know no positions."""

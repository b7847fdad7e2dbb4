"""The words and map marks of each mechanic, in a module of the same name as its rules."""

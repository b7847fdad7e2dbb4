"""/archenemy"""

"""/print"""

"""/band"""

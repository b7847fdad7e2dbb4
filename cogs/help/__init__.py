"""/help"""

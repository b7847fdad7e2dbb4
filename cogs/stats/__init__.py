"""/stats"""

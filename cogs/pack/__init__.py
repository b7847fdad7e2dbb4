"""/pack"""

"""/scenario"""

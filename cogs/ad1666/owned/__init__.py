"""/pack owned"""

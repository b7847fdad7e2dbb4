"""/draft"""

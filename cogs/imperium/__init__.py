"""/imperium"""

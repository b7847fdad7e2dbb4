"""/settings"""

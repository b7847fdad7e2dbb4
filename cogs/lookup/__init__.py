"""/rules and /card"""

"""/move, /board and /map"""

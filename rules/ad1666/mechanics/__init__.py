"""The rules that only some scenarios have, one module each.

`base.py` says what a mechanic is, and `all_mechanics.py` lists them. The words for each are in the
module of the same name under `render/ad1666/mechanics/`.
"""

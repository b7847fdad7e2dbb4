"""What one game comes to for one player."""

from enum import StrEnum


class Outcome(StrEnum):
    """A win, a draw or a loss, in the order in which records list them. Exports hold the values."""

    WON = "W"
    DRAWN = "D"
    LOST = "L"

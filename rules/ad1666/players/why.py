"""The reasons that the computer gives for its moves."""

from enum import StrEnum, auto


class Why(StrEnum):
    """Why a move was chosen. `render.ad1666.why` puts each into a few words."""

    BY_CHANCE = auto()
    ONLY_MOVE = auto()

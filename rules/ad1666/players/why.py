"""The reasons that the computer gives for its moves."""

from enum import StrEnum, auto


class Why(StrEnum):
    """Why a move was chosen. `render.ad1666.why` puts each into a few words."""

    # Before play, and as the Archenemy.
    STRONGER_BAND = auto()
    TOO_DEAR = auto()
    BAND_IS_READY = auto()
    FITS_THE_ROLE = auto()
    SHAPES_THE_WAY = auto()
    NEAR_THE_GOAL = auto()
    SAVES_CARDS = auto()
    BEST_MINION = auto()
    LIKELY_TO_FAIL = auto()

    BY_CHANCE = auto()
    ONLY_MOVE = auto()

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

    GET_AWAY = auto()
    BRING_IT_THERE = auto()
    ACT_AS_DECOY = auto()
    HOLD_THE_PLACE = auto()
    SEARCH = auto()
    DO_THE_DEED = auto()
    PICK_IT_UP = auto()
    OPEN_THE_WAY = auto()
    STOP_THEM = auto()
    CLOSE_IN = auto()
    ESCORT = auto()
    KEEP_SAFE = auto()
    KEEP_THE_LEAD = auto()
    GOOD_MELEE = auto()
    FIGHT_ON = auto()
    STAY = auto()
    GOOD_SHOT = auto()
    FIND_A_SHOT = auto()
    RUN_THE_CLOCK = auto()
    RELOAD = auto()
    GET_UP = auto()
    LEAD_ASTRAY = auto()
    SAVE_CARDS = auto()
    CHEAPEST_PASS = auto()
    WORTH_A_CARD = auto()
    HELP_TEAMMATES = auto()
    NEAREST_ENTRY = auto()
    BEST_PAIRS = auto()
    TAKE_ALIVE = auto()
    KILL_SCORES = auto()
    STRONGER_HANDS = auto()
    OUT_OF_THEIR_REACH = auto()
    BY_CHANCE = auto()
    ONLY_MOVE = auto()

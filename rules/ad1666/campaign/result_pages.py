"""The pages of the result sheet: what each offers, and what an answer does.

The main page has the score and who fell, and is also the review: it shows the whole result, and
its first button sends it. Every answer is one step of the form, so Back takes back just that one.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import count
from zlib import crc32

from content.ad1666.card_schema import MERCENARY
from content.ad1666.scenario_schema import Side
from rules.ad1666.bands import text_form
from rules.ad1666.campaign import result_edits
from rules.ad1666.campaign.facts import Played
from rules.ad1666.campaign.fielding import EQUIPMENT_FAULTS, fielded
from rules.ad1666.campaign.result_edits import THIEF, dead_in
from rules.ad1666.campaign.result_sheet import ResultSheet
from rules.ad1666.model.copies import numbered, plain_key, plain_keys
from rules.ad1666.model.play_state import SIDES, enemy_of
from rules.ad1666.model.rule_fault import RuleFault
from rules.ad1666.reasons.campaign import CampaignSheetFull
from rules.core.asking import NO, YES, Ask, require
from rules.core.prompts import LONGEST_TICK_LIST, Field, OneOf, SomeOf, Text
from rules.core.refusal import Refusal

UNKNOWN, OTHER, DRAW = "unknown", "other", "draw"
# How the name of every page begins, among a form's answers.
PAGE = "sheet-"
# The parts whose options are things to do: on a button, and under More….
DO, RARE = "do", "rare"
# What the finale gives red and blue.
HEAD = {
    "red_off": (3, 0),
    "red_held": (1, 0),
    "blue_off": (0, 3),
    "blue_held": (0, 1),
    "lost": (0, 0),
}
_USUAL_POINTS = (*map(str, range(24)), OTHER)
_RARE_POINTS = {"above": range(24, 49), "below": range(-1, -11, -1)}
# Every tap runs all the steps before it again.
_MOST_STEPS = 100


def _stamp(shown: object) -> str:
    return f"{crc32(repr(shown).encode()):x}"


def _menus(name: str, options: Iterable[str]) -> dict[str, tuple[str, ...]]:
    """Options in as many menus as they need, by each menu's name."""
    listed, size = tuple(options), LONGEST_TICK_LIST
    return {f"{name}.{at}": listed[at : at + size] for at in range(0, len(listed), size)}


def _one_of(name: str, options: Iterable[str]) -> list[Field]:
    return [OneOf(key, listed) for key, listed in _menus(name, options).items()]


def _ticks(name: str, options: Iterable[str], ticked: Sequence[str]) -> list[Field]:
    return [
        SomeOf(key, listed, 0, len(listed), tuple(each for each in listed if each in ticked))
        for key, listed in _menus(name, options).items()
    ]


def _rare_choices(sheet: ResultSheet) -> tuple[str, ...]:
    game, has_bands = sheet.game, sheet.has_bands
    is_level = sheet.is_scored and game.points["red"] == game.points["blue"]
    offered = {
        "scenario": len(sheet.scenarios) > 1,
        "swap": sheet.may_swap,
        "tie": is_level and sheet.scenario.has_winner,
        "victim": bool(dead_in(game)),
        **{f"equipment.{side}": has_bands for side in SIDES},
        "thief": THIEF in sheet.scenario.reserved,
        "score_alone": has_bands and game.game is None,
        "discard": True,
    }
    return tuple(key for key, is_offered in offered.items() if is_offered)


def _main_page(sheet: ResultSheet) -> list[Field]:
    game = sheet.game
    score: list[Field] = [OneOf("head", tuple(HEAD))]
    if sheet.scenario.has_winner:
        score = [OneOf(f"points.{side}", _USUAL_POINTS) for side in SIDES]
    bands = tuple(f"band.{side}" for side in SIDES) if sheet.has_bands else ("bands",)
    fallen = _ticks("fallen", sheet.everybody, dead_in(game)) if sheet.has_bands else []
    rare = OneOf(RARE, _rare_choices(sheet))
    if sheet.asks_tie:
        # Beside the points, since correcting one and then the other may pass through a tie.
        score.append(OneOf("tie", SIDES if sheet.scenario.is_battle else (*SIDES, DRAW)))
    if not sheet.is_scored:
        return [*score, *fallen, OneOf(DO, bands), rare]
    # Stamped, so that what is sent is what was shown.
    return [OneOf(DO, (f"done.{_stamp(game)}", *bands)), *score, *fallen, rare]


def _band_page(sheet: ResultSheet) -> list[Field]:
    """A list of ticks for the faction's own, one for mercenaries, and one for the Viennese."""
    side, faction = sheet.side, sheet.player(sheet.side).faction
    groups: dict[str, list[str]] = {"own": [], "hired": [], "viennese": []}
    for key in sheet.eligible(side):
        arms = sheet.content.character[plain_key(key)].arms
        groups["own" if faction in arms else "hired" if MERCENARY in arms else "viennese"] += [key]
    band = fielded(sheet.game, side)
    ticks = [part for name, keys in groups.items() for part in _ticks(name, keys, band)]
    paste = Text("paste", text_form.LONGEST)
    if sheet.unread:
        return [OneOf(DO, ("meant", "unpaste") if sheet.unread.as_meant else ("unpaste",)), paste]
    return [OneOf(DO, ("next",)), *ticks, paste]


def _equipment_page(sheet: ResultSheet) -> list[Field]:
    """The cards that can be bought or, once the Act's have been, those."""
    held = numbered(sheet.equipment(sheet.side))
    cards = sheet.act.stock.get(sheet.game.players[sheet.side])
    if cards is None:
        for_sale = (card for card in sheet.content.extra_equipment if not card.made_by)
        cards = tuple(card.id for card in for_sale for _ in range(card.copies // 2))
    offered = dict.fromkeys((*numbered(cards), *held))
    return [OneOf(DO, ("next",)), *_ticks("equipment", offered, held)]


_PAGES: dict[str, Callable[[ResultSheet], list[Field]]] = {
    "band": _band_page,
    "equipment": _equipment_page,
    "points": lambda _: [OneOf(key, tuple(map(str, each))) for key, each in _RARE_POINTS.items()],
    "scenario": lambda sheet: _one_of("scenario", sheet.scenarios),
    "victim": lambda sheet: _one_of("victim", dead_in(sheet.game)),
    "thief": lambda _: [OneOf("thief", (NO, YES))],
    "discard": lambda _: [OneOf("discard", (NO, YES))],
}


def _parts_of(sheet: ResultSheet) -> list[Field]:
    """The parts of the page that is open."""
    if sheet.asks_killers_of:
        victim = sheet.everybody[sheet.asks_killers_of[0]]
        enemies = (key for key, life in sheet.everybody.items() if life.side != victim.side)
        return _one_of("killer", (UNKNOWN, *enemies))
    if sheet.page:
        return _PAGES[sheet.page](sheet)
    return _PAGES["thief"](sheet) if sheet.asks_thief and sheet.is_scored else _main_page(sheet)


def _leading(sheet: ResultSheet, parts: list[Field]) -> Field:
    """The part that leads towards the end: what the score still lacks, or else the first."""
    missing = ["tie", *(f"points.{side}" for side in sheet.unscored)]
    return next((part for part in parts if part.name in missing), parts[0])


def side_named(name: str) -> Side:
    return "red" if name == "red" else "blue"


def _scored(sheet: ResultSheet, given: dict[Side, int]) -> ResultSheet:
    """The sheet with these points, and with the winner that follows from them."""
    points, unscored = sheet.game.points | given, tuple(s for s in sheet.unscored if s not in given)
    is_decided, is_level = sheet.scenario.has_winner and not unscored, len({*points.values()}) == 1
    winner = max(SIDES, key=points.__getitem__) if is_decided and not is_level else None
    game = replace(sheet.game, points=points, winner=winner, conceded=())
    return replace(sheet, game=game, unscored=unscored, asks_tie=is_decided and is_level, page="")


def _require_sound(faults: Iterable[RuleFault]) -> None:
    if firm := [fault.reason for fault in faults if fault.firm]:
        raise Refusal(*firm)


def _left_page(sheet: ResultSheet) -> ResultSheet:
    """The sheet after a band's or an equipment's page, which is not left while it is illegal."""
    faults = list(sheet.faults(sheet.side))
    # Equipment is put right on its own page, which is reached from the main one.
    is_band = sheet.page == "band"
    _require_sound(each for each in faults if isinstance(each.reason, EQUIPMENT_FAULTS) != is_band)
    if sheet.is_first_band:
        return replace(sheet, side=enemy_of(sheet.side), is_first_band=False)
    return replace(sheet, page="")


def _did(sheet: ResultSheet, choice: str) -> ResultSheet:
    """The sheet after a button, or a choice under More…."""
    what, _, side = choice.partition(".")
    match what:
        case "bands":
            return replace(sheet.with_last_bands(), page="band", side="red", is_first_band=True)
        case "next":
            return _left_page(sheet)
        case "meant":
            assert sheet.unread is not None
            return sheet.with_pasted(sheet.side, sheet.unread.as_meant or "")
        case "unpaste":
            return replace(sheet, unread=None)
        case "no":
            # The sheet is not to be discarded after all.
            return replace(sheet, page="")
        case "swap":
            unscored = tuple(map(enemy_of, sheet.unscored))
            return replace(
                sheet, game=result_edits.with_sides_swapped(sheet.game), unscored=unscored
            )
        case "score_alone":
            return replace(sheet, game=replace(sheet.game, figures=(), equipment=None))
        case "tie":
            return replace(sheet, asks_tie=True)
        case _:
            return replace(sheet, page=what, side=side_named(side))


def _ticked(sheet: ResultSheet, part: SomeOf, values: tuple[str, ...]) -> ResultSheet:
    """The sheet after one list of ticks. Whatever is on other lists stays."""

    def merged(before: Iterable[str]) -> list[str]:
        return [*(key for key in before if key not in part.options), *values]

    side = sheet.side
    if part.name.startswith("fallen"):
        return sheet.with_fallen(merged(dead_in(sheet.game)))
    if part.name.startswith("equipment"):
        return sheet.with_equipment(side, plain_keys(merged(numbered(sheet.equipment(side)))))
    return sheet.with_band(side, merged(fielded(sheet.game, side)))


def _answered(sheet: ResultSheet, name: str, value: str) -> ResultSheet:
    """The sheet after one choice, or a pasted text."""
    (what, _, about), game = name.partition("."), sheet.game
    match what:
        case "points" if value == OTHER:
            return replace(sheet, page="points", side=side_named(about))
        case "points" | "above" | "below":
            return _scored(sheet, {side_named(about) if about else sheet.side: int(value)})
        case "head":
            return _scored(sheet, dict(zip(SIDES, HEAD[value], strict=True)))
        case "tie":
            winner = None if value == DRAW else side_named(value)
            return replace(sheet, game=replace(game, winner=winner, conceded=()), asks_tie=False)
        case "thief":
            return replace(sheet.with_thief(died=value == YES), page="")
        case "scenario":
            return replace(sheet, game=result_edits.with_scenario(game, value), page="")
        case "victim":
            return replace(sheet, asks_killers_of=(value,), page="")
        case "killer":
            victim, killer = sheet.asks_killers_of[0], None if value == UNKNOWN else value
            game = result_edits.with_killer(sheet.content, game, victim, killer)
            return replace(sheet, game=game, asks_killers_of=sheet.asks_killers_of[1:])
        case "paste":
            return sheet.with_pasted(sheet.side, value)
        case _:
            return _did(sheet, value)


def fill_in(ask: Ask, sheet: ResultSheet, about: object) -> Played | None:
    """Ask page after page, until the result is sent. None means that the sheet was discarded.

    `about` says which game it is, so that answers about one are never taken for another's.
    """
    stamp, steps = _stamp(about), count()
    while True:
        step, parts = next(steps), _parts_of(sheet)
        name, values = ask.page(f"{PAGE}{stamp}.{step}", parts, sheet, _leading(sheet, parts))
        if (name, values) == ("discard", (YES,)):
            return None
        if name == DO and values[0].startswith("done"):
            _require_sound(fault for _, fault in sheet.all_faults())
            return sheet.game
        require(step < _MOST_STEPS or values == ("discard",), CampaignSheetFull())
        part = next(each for each in parts if each.name == name)
        if isinstance(part, SomeOf):
            sheet = _ticked(sheet, part, values)
        else:
            sheet = _answered(sheet, name, values[0])

"""Entering a game that was played away from the bot, or amending any result."""

from dataclasses import replace
from itertools import pairwise

from content.schema.ad1666 import MERCENARY, VIENNESE
from content.schema.scenario import Scenario, Side
from rules.ad1666.bands.band import Band
from rules.ad1666.bands.brief import Brief, Member
from rules.ad1666.bands.suggestion import suggest
from rules.ad1666.campaign.book import Act, Book, Player
from rules.ad1666.campaign.desk import Desk, Effect, writing
from rules.ad1666.campaign.facts import LONGEST_REASON, Amended, Confirmed, Played, Served, Voided
from rules.ad1666.campaign.keeping import kept_before
from rules.ad1666.campaign.steps import next_step, scenarios_allowed
from rules.ad1666.copies import numbered, plain_key, plain_keys
from rules.ad1666.scenario.situation import SIDES, enemy_of
from rules.core.asking import Ask, require

UNKNOWN = "unknown"
_POINTS = (*range(23), -2, -4, -1, -3, *range(23, 46))
# What the finale gives red and blue.
_HEAD = {
    "red_off": (3, 0),
    "red_held": (1, 0),
    "blue_off": (0, 3),
    "blue_held": (0, 1),
    "lost": (0, 0),
}


def _eligible(book: Book, act: Act, player: Player, scenario: Scenario) -> tuple[str, ...]:
    drafted = act.pools.get(player.id)
    if drafted is None:
        drafted = tuple(
            each.id
            for each in book.content.at_hand
            if {MERCENARY, VIENNESE} & set(each.arms) and player.faction not in each.arms
            for _ in range(each.copies * (not each.form_of))
        )
    pool = numbered((*book.own(player.faction), *drafted))
    return tuple(key for key in pool if plain_key(key) not in scenario.reserved)


def likely_band(
    book: Book, act: Act, player: Player, scenario: Scenario, side: Side
) -> tuple[str, ...]:
    """The player's last band, cut or filled to fit this scenario."""
    pool = _eligible(book, act, player, scenario)
    last = [key for key in player.last_band if key in pool]
    known = pool if player.id in act.pools else [*numbered(book.own(player.faction)), *last]
    slots = scenario.slots[side] if scenario.slots else None
    gold = None if slots else book.terms.gold
    brief = Brief(scenario.id, side, player.faction, plain_keys(dict.fromkeys(known)), gold, slots)
    roster = suggest(Band(book.content, brief, tuple(map(Member, plain_keys(last)))))
    spare = [*last, *(key for key in pool if key not in last)]
    return tuple(spare.pop(plain_keys(spare).index(member.character)) for member in roster)


def fielded(game: Played, side: Side) -> tuple[str, ...]:
    return tuple(dict.fromkeys(f.soldier for f in game.figures if f.side == side and f.soldier))


def _ask_score(ask: Ask, scenario: Scenario) -> tuple[dict[Side, int], Side | None]:
    if not scenario.has_winner:
        return dict(zip(SIDES, _HEAD[ask.one("head", _HEAD)], strict=True)), None
    points = {side: ask.number(f"{side}_points", _POINTS) for side in SIDES}
    if points["red"] != points["blue"]:
        return points, max(SIDES, key=points.__getitem__)
    answer = ask.one("tie", (*SIDES, *["draw"] * (not scenario.is_battle)))
    return points, next((side for side in SIDES if side == answer), None)


def _ask_figures(book: Book, ask: Ask, act: Act, game: Played) -> tuple[Served, ...]:
    scenario, served = book.content.every_scenario[game.scenario], {}
    for side, key in game.players.items():
        player = book.players[key]
        if ask.whether(f"{side}_usual"):
            band = fielded(game, side) or likely_band(book, act, player, scenario, side)
        else:
            band = ask.some(f"{side}_band", _eligible(book, act, player, scenario), 1, ticked=())
        for soldier in band:
            figure = f"{side}.{soldier}"
            served[figure] = Served(figure, book.character(player, soldier).id, side, soldier)
    for figure in ask.some("fallen", served, ticked=()):
        enemies = (
            k for k, each in served.items() if each.side == enemy_of(served[figure].side or "red")
        )
        killer = ask.one(f"killer.{figure}", (UNKNOWN, *enemies))
        served[figure] = replace(
            served[figure], died=True, killer=None if killer == UNKNOWN else killer
        )
    return tuple(served.values())


def _ask_thief(book: Book, ask: Ask, scenario: Scenario) -> bool:
    """Only where a later link turns on it."""
    links = [link for act in book.content.story for link in act]
    before = {k for a, b in pairwise(links) if b.with_thief for k in (a.scenario, a.with_thief)}
    has_him = "thief" in scenario.reserved
    return book.is_story and scenario.id in before and has_him and ask.whether("thief_died")


def enter(desk: Desk, ask: Ask) -> Effect:
    book, act, me = desk.book, desk.act, desk.me
    step = next_step(book, act)
    allowed = sorted(scenarios_allowed(book, act), key=lambda key: key != step.scenario)
    scenario = book.content.every_scenario[ask.one("scenario", allowed)]
    red = step.red if step.has_fixed_sides else int(ask.one("red", map(str, act.players)))
    players: dict[Side, int] = {"red": red, "blue": act.opponent(red)}
    game = Played(act.id, scenario.id, players, *_ask_score(ask, scenario))
    figures, thief_died = _ask_figures(book, ask, act, game), _ask_thief(book, ask, scenario)
    # An organiser's word is enough, but not for a game of their own.
    is_theirs = desk.member in (book.players[key].member for key in act.players)
    own = book.player_of(desk.member) if is_theirs else me
    awaits = act.opponent((own or me).id) if is_theirs or not desk.is_organiser else None
    return writing(replace(game, figures=figures, thief_died=thief_died, awaits=awaits))


def confirm(desk: Desk, ask: Ask) -> Effect:
    act = desk.me.act
    pending = act.pending if act else None
    require(pending and isinstance(pending.fact, Played) and pending.fact.awaits == desk.me.id)
    assert pending is not None
    return writing((Confirmed if ask.whether("is_right") else Voided)(pending.number))


def withdraw(desk: Desk, ask: Ask) -> Effect:
    pending = desk.me.act.pending if desk.me.act else None
    require(pending and pending.by == desk.member)
    assert pending is not None
    return writing(Voided(pending.number))


def amend(desk: Desk, ask: Ask) -> Effect:
    book = desk.book
    line = int(ask.one("result", map(str, reversed(book.results)), always=True))
    game = book.results[line]
    act, scenario = book.acts[game.act], book.content.every_scenario[game.scenario]
    part = ask.one(
        "part", ("score", "figures", "sides", *["thief"] * ("thief" in scenario.reserved))
    )
    if part == "score":
        points, winner = _ask_score(ask, scenario)
        game = replace(game, points=points, winner=winner)
    elif part == "figures":
        game = replace(game, figures=_ask_figures(kept_before(book, line), ask, act, game))
    elif part == "thief":
        game = replace(game, thief_died=ask.whether("thief_died"))
    else:
        game = _with_sides_swapped(game)
    return writing(Amended(line, game), reason=ask.text("reason", LONGEST_REASON))


def _with_sides_swapped(game: Played) -> Played:
    """The same players with the same points and figures, in each other's colours."""
    return replace(
        game,
        players={side: game.players[enemy_of(side)] for side in SIDES},
        points={side: game.points[enemy_of(side)] for side in SIDES},
        winner=game.winner and enemy_of(game.winner),
        figures=tuple(replace(f, side=f.side and enemy_of(f.side)) for f in game.figures),
        equipment=game.equipment and {side: game.equipment[enemy_of(side)] for side in SIDES},
    )

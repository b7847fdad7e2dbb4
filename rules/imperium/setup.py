"""The lobby's options, and setting a match up from them."""

from content.imperium.schema import MOST_PLAYERS, ImperiumContent
from rules.core.contract import Options, Setting, SetUp
from rules.core.lobby import value_of
from rules.core.refusal import Refusal
from rules.imperium import events
from rules.imperium.events import ImperiumJournal
from rules.imperium.reasons import NoSuchTableSize
from rules.imperium.state import Match, Player, Turn

LEVELS = ("easy", "normal", "hard")
LIVES = range(1, 100)
_PLAYERS_OF_MODE = {"duel": (2,), "ffa": (3, 2, 4, 5, 6), "coop": (4, 6)}


def _late_by_default(content: ImperiumContent) -> str:
    """Whether later seats get extra life, unless the host says otherwise.

    That life balances our stand-in cards, so an owner's cards get the book's life.
    """
    has_real_cards = any(set(card.owner) - {"name"} for card in content.card.values())
    return "off" if has_real_cards and content.measures.is_house("late_seat_life") else "on"


def settings(content: ImperiumContent, chosen: Options) -> list[Setting]:
    measures = content.measures
    mode = Setting("mode", "duel", tuple(_PLAYERS_OF_MODE))
    counts = _PLAYERS_OF_MODE[value_of(mode, chosen)]
    players = Setting("players", str(counts[0]), tuple(map(str, sorted(counts))))
    seats = int(value_of(players, chosen))
    computers = Setting("computers", "0", tuple(map(str, range(seats))))
    life = measures.duel_life if value_of(mode, chosen) == "duel" else measures.group_life
    lives = map(str, dict.fromkeys((measures.duel_life, measures.group_life, measures.short_life)))
    offered = [mode, players, computers]
    if value_of(computers, chosen) != "0":
        offered.append(Setting("level", "normal", LEVELS))
    offered.append(Setting("life", str(life), tuple(lives), LIVES, minor=True))
    if any(measures.late_seat_life.get(seats, ())):
        offered.append(Setting("late", _late_by_default(content), ("on", "off"), minor=True))
    if value_of(mode, chosen) != "coop":
        offered.append(Setting("countries", "chosen", ("chosen", "drawn"), minor=True))
    return [*offered, Setting("bought", "deck", ("deck", "hand"), minor=True)]


def typed_options(
    mode: str | None,
    players: int | None,
    computers: int | None,
    level: str | None,
    life: int | None,
) -> dict[str, str]:
    """The lobby's options for what a command named, with the mode and size that they imply."""
    if computers is None and level is not None:
        computers = 1
    fewest = max(players or 0, (computers or 0) + 1)
    mode = mode or ("duel" if fewest <= 2 else "ffa")
    fitting = [count for count in _PLAYERS_OF_MODE[mode] if count >= fewest]
    if not fitting or (players is not None and players not in fitting) or fewest > MOST_PLAYERS:
        raise Refusal(NoSuchTableSize())
    # A size that nobody named is left open, so that it follows a change of mode in the lobby.
    size = players or (None if fitting[0] == _PLAYERS_OF_MODE[mode][0] else fitting[0])
    named = {"mode": mode, "players": size, "computers": computers, "life": life}
    named["level"] = level if computers else None
    return {name: str(value) for name, value in named.items() if value is not None}


def _turn_order(set_up: SetUp, journal: ImperiumJournal) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The order of turns and each seat's team. Pairs are drawn, and sit alternately."""
    circle = list(range(set_up.seats))
    teams = tuple(circle)
    if set_up.options["mode"] == "coop":
        drawn = [int(seat) for seat in journal.deal("pairs", map(str, circle), set_up.seats - 1)]
        circle = drawn + [seat for seat in circle if seat not in drawn]
        pairs = set_up.seats // 2
        teams = tuple(circle.index(seat) % pairs for seat in teams)
        for team in range(pairs):
            journal.tell(events.Paired(seat=circle[team], target=circle[team + pairs]))
    if len(set_up.declared) == 1:
        (first,) = set_up.declared
        journal.tell(events.FirstTurnClaimed(seat=first))
    else:
        first = int(journal.draw("first", map(str, set_up.declared or range(set_up.seats))))
        journal.tell(events.FirstTurnDrawn(seat=first))
    start = circle.index(first)
    return (*circle[start:], *circle[:start]), teams


def set_up_match(content: ImperiumContent, set_up: SetUp, journal: ImperiumJournal) -> Match:
    measures, options, wishes = content.measures, set_up.options, set_up.wishes
    free = [country for country in content.country if country not in wishes.values()]
    drawn = iter(journal.deal("country", free, set_up.seats - len(wishes)))
    deck = (measures.starting_coin,) * measures.starting_coins
    players = [
        Player(wishes.get(seat) or next(drawn), int(options["life"]), deck)
        for seat in range(set_up.seats)
    ]
    supply = dict.fromkeys(content.card, measures.supply)
    supply[measures.starting_coin] -= len(deck) * set_up.seats
    order, teams = _turn_order(set_up, journal)
    if options.get("late") == "on":
        for seat, extra in zip(order, measures.late_seat_life[set_up.seats], strict=True):
            players[seat].life += extra
            if extra:
                journal.tell(events.LateSeatCompensated(seat=seat, amount=extra))
    journal.post_table()
    history = (tuple(player.life for player in players),)
    to_hand = options["bought"] == "hand"
    return Match(players, supply, Turn(order[0]), order, teams, to_hand, history=history)

"""Losing life, leaving the match, and its end."""

from collections import Counter
from collections.abc import Callable

from rules.core.contract import Result
from rules.imperium import events
from rules.imperium.events import ImperiumJournal
from rules.imperium.state import Ending, Match, added


def wound(
    match: Match,
    target: int,
    damage: int,
    told_as: Callable[[int, int, int, int], events.Attacked | events.Wounded],
    journal: ImperiumJournal,
) -> None:
    """Take life from a player, and eliminate them if none is left."""
    victim = match.players[target]
    victim.life = victim.life - damage if victim.life > damage else 0
    journal.tell(told_as(match.turn.seat, target, damage, victim.life))
    if not victim.life:
        eliminate(match, target, journal)


def eliminate(match: Match, seat: int, journal: ImperiumJournal) -> None:
    """Put a player out. The match ends if one team is left; otherwise their cards leave play."""
    player = match.players[seat]
    player.life, player.hand, player.plan = 0, None, None
    standing = {team for team, them in zip(match.teams, match.players, strict=True) if them.life}
    if len(standing) == 1:
        _finish(match, Ending.LAST_STANDING, standing.pop(), journal)
        return
    journal.tell(events.Eliminated(seat=seat))
    if player.traps:
        journal.reveal(seat)
    player.graveyard = added(player.graveyard, *player.deck, *player.discard)
    player.deck = player.discard = player.traps = ()
    for host, them in enumerate(match.players):
        for unit in them.field:
            if seat in (host, unit.owner):
                owner = match.players[unit.owner]
                owner.graveyard = added(owner.graveyard, *[unit.card] * unit.size)
        them.field = tuple(unit for unit in them.field if seat not in (host, unit.owner))


def end_on_life(match: Match, journal: ImperiumJournal) -> None:
    """End the match at the round limit: the team with most life wins, and level is a draw."""
    totals: Counter[int] = Counter()
    for team, player in zip(match.teams, match.players, strict=True):
        totals[team] += player.life
    (leader, most), (_, second) = totals.most_common(2)
    _finish(match, Ending.ROUND_LIMIT, leader if most > second else None, journal)


def _finish(
    match: Match, ending: Ending, winning_team: int | None, journal: ImperiumJournal
) -> None:
    winners = tuple(seat for seat, team in enumerate(match.teams) if team == winning_team)
    match.result = Result(ending, winners)
    journal.post_table()

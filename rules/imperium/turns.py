"""Opening a hand, ending a turn, and ending the match."""

from content.schema.imperium import ImperiumContent
from rules.core.contract import Result
from rules.core.journal import Journal
from rules.core.refusal import Refusal
from rules.imperium.field import attack_of_field
from rules.imperium.state import Match, Turn, added


def open_hand(content: ImperiumContent, match: Match, seat: int, journal: Journal) -> None:
    player = match.players[seat]
    if player.hand is not None:
        raise Refusal.because("imperium.hand_open")
    player.hand = tuple(sorted(journal.deal("hand", player.deck, content.measures.hand, (seat,))))
    journal.tell("drew", (seat,), seat=seat, cards=list(player.hand))


def end_turn(content: ImperiumContent, match: Match, journal: Journal) -> None:
    seat = match.turn.seat
    player = match.players[seat]
    (target,) = match.foes(seat)
    if damage := attack_of_field(content, seat, player.field):
        victim = match.players[target]
        victim.life = max(0, victim.life - damage)
        journal.tell("attacked", seat=seat, target=target, damage=damage, life=victim.life)
    else:
        journal.tell("passed", seat=seat)
    _tidy_up(content, match, journal)
    if match.foes(seat):
        _pass_turn(content, match, journal)
    else:
        match.result = Result("last_standing", (seat,))
    journal.post_table()


def _tidy_up(content: ImperiumContent, match: Match, journal: Journal) -> None:
    seat = match.turn.seat
    player = match.players[seat]
    returning = list(match.turn.bought)
    staying = []
    for unit in player.field:
        if unit.owner == seat and "agile" in content.troop[unit.card].keywords:
            returning += [unit.card] * unit.size
            journal.tell("flew_home", seat=seat, card=unit.card)
        else:
            staying.append(unit._replace(waiting=0) if unit.waiting else unit)
    player.field = tuple(staying)
    player.deck = added(player.deck, *returning)
    player.hand = None
    match.turn.bought = ()


def _pass_turn(content: ImperiumContent, match: Match, journal: Journal) -> None:
    following = (match.turn.seat + 1) % len(match.players)
    if following == match.first:
        if match.round == content.measures.round_limit:
            match.result = _most_life(match)
            return
        match.round += 1
        journal.tell("round", round=match.round)
    match.turn = Turn(following)


def _most_life(match: Match) -> Result:
    most = max(player.life for player in match.players)
    leaders = tuple(seat for seat, player in enumerate(match.players) if player.life == most)
    return Result("round_limit", leaders if len(leaders) == 1 else ())

"""Opening a hand and ending a turn."""

from operator import attrgetter

from content.imperium.schema import ImperiumContent
from rules.core.prompts import Action
from rules.core.reasons import PlayerIsOut
from rules.core.refusal import Refusal
from rules.imperium import events, life
from rules.imperium.events import ImperiumJournal
from rules.imperium.field import Field, attack_of_field, replaced
from rules.imperium.reasons import BadOpponent, HandAlreadyDrawn
from rules.imperium.state import Match, Turn, added, removed

_life_of = attrgetter("life")


def open_hand(content: ImperiumContent, match: Match, seat: int, journal: ImperiumJournal) -> None:
    """Draw a seat's hand for its coming turn."""
    player = match.players[seat]
    if player.hand is not None:
        raise Refusal(HandAlreadyDrawn())
    if player.discard:
        player.deck, player.discard = added(player.deck, *player.discard), ()
    pile = removed(player.deck, *player.traps) if player.traps else player.deck
    player.hand = tuple(sorted(journal.deal("hand", pile, content.measures.hand, (seat,))))
    journal.tell(events.drew(seat, player.hand), (seat,))


def damage_due(content: ImperiumContent, seat: int, field: Field, boost: int) -> int:
    """The damage that a field deals. A boost strengthens an attack, and is nothing without one."""
    attack = attack_of_field(content, seat, field)
    return attack and attack + boost


def end_turn(
    content: ImperiumContent, match: Match, action: Action, journal: ImperiumJournal
) -> None:
    """Attack with the acting player's troops, and pass the turn on."""
    seat = match.turn.seat
    if damage := damage_due(content, seat, match.players[seat].field, match.turn.boost):
        life.wound(match, _target(match, action), damage, events.attacked, journal)
    else:
        journal.tell(events.passed(seat))
    if match.result is None:
        _clean_up_after_turn(content, match, journal)
        pass_turn(content, match, journal)


def _target(match: Match, action: Action) -> int:
    foes, named = match.foes(match.turn.seat), action.answers.get("target")
    if named is None and len(foes) == 1:
        return foes[0]
    for foe in foes:
        if named == str(foe):
            return foe
    raise Refusal(BadOpponent())


def _clean_up_after_turn(content: ImperiumContent, match: Match, journal: ImperiumJournal) -> None:
    """End a turn: purchases and agile troops join the deck, and the player's tokens wear off."""
    seat = match.turn.seat
    player = match.players[seat]
    returning, agile = match.turn.bought, content.agile
    for host in match.players:
        for unit in host.field:
            if unit.owner != seat:
                continue
            if unit.card in agile and not unit.silenced:
                returning += (unit.card,) * unit.size
                journal.tell(events.ReturnedToDeck(seat, unit.card))
                host.field = replaced(host.field, unit, None)
            elif unit.waiting or unit.stunned or unit.silenced:
                at = host.field.index(unit)
                host.field = (*host.field[:at], unit.rested(), *host.field[at + 1 :])
    if returning:
        player.deck = added(player.deck, *returning)
    player.hand = None


def pass_turn(content: ImperiumContent, match: Match, journal: ImperiumJournal) -> None:
    """Give the turn to the next living player, which may begin a round or end the match."""
    order, players = match.order, match.players
    place, is_new_round = order.index(match.turn.seat), False
    while True:
        place = (place + 1) % len(order)
        is_new_round |= place == 0
        if players[order[place]].life:
            break
    match.turn = Turn(order[place])
    journal.post_table()
    if not is_new_round:
        return
    if match.round == content.measures.round_limit:
        life.end_on_life(match, journal)
        return
    match.round += 1
    match.history += (tuple(map(_life_of, players)),)
    journal.tell(events.round_begun(match.round))


def concede(content: ImperiumContent, match: Match, seat: int, journal: ImperiumJournal) -> None:
    """Take a seat out of the match, passing the turn on if it was theirs."""
    player, acting = match.players[seat], seat == match.turn.seat
    if not player.life:
        raise Refusal(PlayerIsOut())
    if acting:
        player.deck, match.turn = added(player.deck, *match.turn.bought), Turn(seat)
    life.eliminate(match, seat, journal)
    if acting and match.result is None:
        pass_turn(content, match, journal)

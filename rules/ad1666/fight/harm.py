"""Blows and wounds, with all that follows from them."""

from collections.abc import Iterable

from content.ad1666.fight_schema import WeaponCard
from rules.ad1666.fight import equipment, morale, totals
from rules.ad1666.model.board import Board, BoardReferee
from rules.ad1666.model.context import PlayContext
from rules.ad1666.model.play_state import Figure
from rules.ad1666.model.scenario_events import Wounded
from rules.ad1666.model.sums import Blow, Outcome, Term
from rules.ad1666.scenario import departures


def health_left(context: PlayContext, figure: Figure) -> int:
    return context.character(figure).health - figure.wounds


def is_badly_wounded(context: PlayContext, figure: Figure) -> bool:
    return 2 * figure.wounds >= context.character(figure).health


def blow(
    board: Board,
    by: Figure,
    victim: Figure,
    weapon: WeaponCard,
    outcome: Outcome,
    more: Iterable[Term] = (),
) -> Blow:
    """Work a hit out: the weapon, a wide margin and equipment, less armour. It changes nothing."""
    if outcome.wounds is not None:
        return Blow(victim.id, by.id, outcome.wounds, ())
    rules = board.content.fight_rules
    terms = (
        Term("weapon", weapon.damage, weapon.id),
        Term("margin", rules.margin_damage(abs(outcome.margin))),
        *equipment.terms_of(equipment.cards_with(board, by, "damage", weapon)),
        Term("armour", -board.character(victim).armour),
        *equipment.terms_of(equipment.cards_with(board, victim, "armour"), -1),
        *more,
    )
    wounds = max(totals.added(terms), rules.least_damage)
    return Blow(victim.id, by.id, wounds, tuple(term for term in terms if term.value))


def use_equipment(referee: BoardReferee, landed: Blow) -> None:
    """Use the cards that made a blow harder or softer. Ammunition has gone before the test."""
    cards = referee.content.equipment
    for term in landed.terms:
        if term.cause == "equipment" and not cards[term.card].ammunition:
            owner = landed.by if term.value > 0 else landed.victim
            equipment.use(referee, referee.figure[owner], term.card)


def _set_wounds(referee: BoardReferee, figure: Figure, wounds: int) -> None:
    figure.wounds = wounds
    figure.is_seriously_wounded = serious = is_badly_wounded(referee, figure)
    health = referee.character(figure).health
    referee.tell(Wounded(figure.tag, count=wounds, serious=serious, health=health))


def deal_wounds(
    referee: BoardReferee, figure: Figure, wounds: int, by: Figure | None = None
) -> None:
    """Wound a figure, with armour already taken off.

    It dies at no Health, with all that a death brings. At half it takes any remedy that it
    carries, and if that is not enough, a commoner tests Morale.
    """
    if wounds <= 0 or figure.place != "board":
        return
    if wounds >= health_left(referee, figure):
        figure.wounds = referee.character(figure).health
        departures.kill(referee, figure, by)
        return
    was_shaken = figure.is_seriously_wounded
    _set_wounds(referee, figure, figure.wounds + wounds)
    for remedy in equipment.cards_with(referee, figure, "heal"):
        if figure.is_seriously_wounded:
            equipment.use(referee, figure, remedy.id)
            _set_wounds(referee, figure, max(figure.wounds - remedy.amount, 0))
    if figure.is_seriously_wounded and not was_shaken:
        morale.shake(referee, figure)

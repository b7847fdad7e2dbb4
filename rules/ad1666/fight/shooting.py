"""Shots: which a figure has, taking one, and reloading."""

from dataclasses import dataclass
from fractions import Fraction

from content.ad1666.card_schema import Equipment
from content.ad1666.fight_schema import Attribute, Reloading, WeaponCard
from rules.ad1666.fight import actions, calling, conditions, cover, equipment, harm, odds, stealth
from rules.ad1666.fight.calling import TARGET, WEAPON
from rules.ad1666.model.board import Board, BoardReferee
from rules.ad1666.model.board_state import CardTest
from rules.ad1666.model.fight_events import Reloaded
from rules.ad1666.model.ground import distance
from rules.ad1666.model.play_state import Figure
from rules.ad1666.model.sums import Blow, Outcome, Term
from rules.ad1666.scenario import clock

RELOADS = "reloads"
_AMMUNITION, _BYSTANDER = "ammunition", "bystander"
# What the book adds to a firearm's difficulty in rain.
_RAIN = 1
_QUICKER: dict[Reloading, Reloading] = {"full": "partial", "partial": "none", "none": "none"}


class Shooting(calling.TestRule):
    """The shooter's test against range and cover. A fumble into a melee hits the friend there."""

    name = purpose = "shot"

    def attribute(self, board: Board) -> Attribute:
        return board.content.fight_rules.shot_attribute

    def blows(self, board: Board, test: CardTest, outcome: Outcome) -> list[Blow]:
        about, content = test.subject, board.content
        is_stray = outcome.fumbled and about.get(_BYSTANDER) in board.state.at
        if not (outcome.passed or is_stray):
            return []
        loaded = [content.equipment[about[_AMMUNITION]]] if _AMMUNITION in about else []
        more = equipment.terms_of(card for card in loaded if card.effect == "damage")
        victim = board.figure[about[_BYSTANDER if is_stray else TARGET]]
        hit = Outcome("passed", wounds=outcome.wounds) if is_stray else outcome
        weapon = content.weapon_card[about[WEAPON]]
        return [harm.blow(board, calling.tester(board, test), victim, weapon, hit, more)]

    def apply(self, referee: BoardReferee, test: CardTest, outcome: Outcome) -> None:
        for blow in self.blows(referee, test, outcome):
            harm.use_equipment(referee, blow)
            victim, shooter = referee.figure[blow.victim], referee.figure[blow.by]
            harm.deal_wounds(referee, victim, blow.wounds, shooter)
        noise = referee.content.fight_rules.firearm_noise
        if noise and referee.content.weapon_card[test.subject[WEAPON]].kind == "firearm":
            clock.discard_tokens(referee, noise)


SHOOTING = Shooting()


@dataclass(frozen=True, slots=True)
class Shot:
    """One shot that a figure could take."""

    target: Figure
    weapon: WeaponCard
    ammunition: Equipment | None
    difficulty: tuple[Term, ...]
    # What its ammunition adds to the test.
    terms: tuple[Term, ...]
    # Of a hit, with the top card.
    chance: Fraction

    @property
    def key(self) -> str:
        """Its name as an answer."""
        loaded = [self.ammunition.id] if self.ammunition else []
        return ".".join([self.target.id, self.weapon.id, *loaded])


def reloading_of(board: Board, figure: Figure, weapon: WeaponCard) -> Reloading:
    is_quick = equipment.cards_with(board, figure, "quick_reload", weapon)
    return _QUICKER[weapon.reloading] if is_quick else weapon.reloading


def guns_of(board: Board, figure: Figure) -> list[WeaponCard]:
    """All of a figure's weapons that shoot, loaded or not."""
    return [each for each in equipment.weapons_of(board, figure) if each.shoots]


def empty_weapons(board: Board, figure: Figure) -> list[WeaponCard]:
    """The weapons that must be reloaded. Players who decide may have changed their number."""
    count = conditions.count(board, figure, RELOADS)
    if not count:
        return []
    others, fired = guns_of(board, figure), []
    for key in board.state.fired.get(figure.id, ()):
        if weapon := next((each for each in others if each.id == key), None):
            others.remove(weapon)
            fired.append(weapon)
    return [each for each in (*fired, *others) if each.reloading != "none"][:count]


def loaded_weapons(board: Board, figure: Figure) -> list[WeaponCard]:
    loaded = guns_of(board, figure)
    for weapon in empty_weapons(board, figure):
        loaded.remove(weapon)
    return list({each.id: each for each in loaded}.values())


def _friends_fighting(board: Board, figure: Figure, target: Figure) -> list[Figure]:
    return [each for each in conditions.opponents(board, target) if each is not figure]


def aim(
    board: Board,
    figure: Figure,
    target: Figure,
    weapon: WeaponCard,
    ammunition: Equipment | None = None,
    square: str | None = None,
) -> Shot:
    """Work a shot out, from the figure's square or another, whether or not it is allowed."""
    rules, mode = board.content.fight_rules, board.play.archenemy_mode
    here, there = square or board.square_of(figure), board.square_of(target)
    is_wet = mode is not None and mode.is_raining and weapon.kind == "firearm"
    harder = (
        Term("range", rules.shot_difficulty(distance(here, there))),
        Term("cover", rules.cover if cover.has_cover(board, here, there, figure) else 0),
        Term("in_melee", rules.cover if _friends_fighting(board, figure, target) else 0),
        Term("rain", _RAIN if is_wet else 0),
    )
    difficulty = tuple(term for term in harder if term.value)
    terms = equipment.terms_of([ammunition] if ammunition and ammunition.effect == "bonus" else [])
    chance = odds.chance(
        board, figure, SHOOTING, difficulty=difficulty, terms=terms, weapons=(weapon, None)
    )
    return Shot(target, weapon, ammunition, difficulty, tuple(terms), chance)


def targets(board: Board, figure: Figure) -> list[Figure]:
    """The enemies that may be shot at. An Inconspicuous one passes for a bystander."""
    return [each for each in board.enemies_of(figure) if each.can_act and not each.marker]


def shots(
    board: Board, figure: Figure, square: str | None = None, only: Figure | None = None
) -> list[Shot]:
    """The shots that the rules allow a figure, the likeliest first, whatever actions it has left.

    With `square`, they are those that it would have on its feet there. With `only`, they are
    those at one target.
    """
    weapons, here = loaded_weapons(board, figure), square or board.square_of(figure)
    is_down = square is None and conditions.is_prone(board, figure)
    if not weapons or is_down or conditions.is_stunned(board, figure):
        return []
    beside = () if figure.marker or board.ground.is_photo else board.ground.beside(here)
    enemies = board.enemies_of(figure)
    if any(board.square_of(f) in beside and conditions.takes_part(board, f) for f in enemies):
        return []
    found = [
        aim(board, figure, target, weapon, ammunition, here)
        for target in targets(board, figure)
        if only is None or target is only
        for weapon in weapons
        if distance(here, board.square_of(target)) <= weapon.range
        and board.sees(here, board.square_of(target))
        for ammunition in (None, *equipment.ammunition_for(board, figure, weapon))
    ]
    return sorted(found, key=lambda shot: (-shot.chance, -shot.weapon.damage))


def _set_empty(referee: BoardReferee, figure: Figure, weapons: list[WeaponCard]) -> None:
    referee.state.fired[figure.id] = [each.id for each in weapons]
    conditions.set_count(referee, figure, RELOADS, len(weapons))


def take(referee: BoardReferee, figure: Figure, shot: Shot) -> None:
    """Have the active figure shoot. The action and the ammunition go before the test."""
    weapon, subject = shot.weapon, {TARGET: shot.target.id, WEAPON: shot.weapon.id}
    actions.spend(referee, actions.PARTIAL)
    stealth.note_attack(referee, figure)
    if friends := _friends_fighting(referee, figure, shot.target):
        subject[_BYSTANDER] = friends[0].id
    if shot.ammunition:
        subject[_AMMUNITION] = shot.ammunition.id
        if not shot.terms:
            equipment.use(referee, figure, shot.ammunition.id)
    if reloading_of(referee, figure, weapon) != "none":
        empty = empty_weapons(referee, figure)
        if weapon in loaded_weapons(referee, figure):
            _set_empty(referee, figure, [weapon, *empty])
    elif weapon.reloading != "none":
        _use_quick_reload(referee, figure, weapon)
    calling.call_test(
        referee,
        SHOOTING,
        figure,
        difficulty=shot.difficulty,
        terms=shot.terms,
        subject=subject,
        weapons=(weapon, None),
    )


def _use_quick_reload(referee: BoardReferee, figure: Figure, weapon: WeaponCard) -> None:
    for card in equipment.cards_with(referee, figure, "quick_reload", weapon)[:1]:
        equipment.use(referee, figure, card.id)


def _next_to_reload(board: Board, figure: Figure) -> WeaponCard | None:
    return max(empty_weapons(board, figure), key=lambda each: each.range, default=None)


def reload_cost(board: Board, figure: Figure) -> actions.Cost | None:
    """The action that reloading would take, or None if nothing is empty."""
    if (weapon := _next_to_reload(board, figure)) is None:
        return None
    return actions.FULL if reloading_of(board, figure, weapon) == "full" else actions.PARTIAL


def reload(referee: BoardReferee, figure: Figure) -> None:
    """Have the active figure reload one weapon, the one that carries farthest."""
    weapon, cost = _next_to_reload(referee, figure), reload_cost(referee, figure)
    assert weapon is not None
    assert cost is not None
    actions.spend(referee, cost)
    _use_quick_reload(referee, figure, weapon)
    empty = empty_weapons(referee, figure)
    empty.remove(weapon)
    _set_empty(referee, figure, empty)
    referee.tell(Reloaded(figure.tag, weapon=weapon.id))

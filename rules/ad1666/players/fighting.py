"""What a melee or a shot is likely to gain, in victory points, from the exact spread of a deck."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache

from content.ad1666.fight_schema import WeaponCard
from content.ad1666.schema import Ad1666Content
from rules.ad1666.fight import calling, conditions, equipment, harm, totals
from rules.ad1666.model.board import Board
from rules.ad1666.model.play_state import Figure

# The share of a figure's worth that wounds short of its death can take.
_WOUNDS_ALONE = 0.75


@dataclass(frozen=True, slots=True)
class Fighter:
    """The numbers by which a figure fights."""

    bonus: int
    damage: int
    armour: int
    parries: int
    health: int


def fighter(board: Board, figure: Figure) -> Fighter:
    rules, character = board.content.fight_rules, board.character(figure)
    weapon = equipment.melee_weapon(board, figure)
    is_down = conditions.is_prone(board, figure) or conditions.is_stunned(board, figure)
    bonus = totals.added(calling.general_terms(board, figure, rules.melee_attribute, weapon))
    return Fighter(
        bonus - rules.prone_penalty if is_down else bonus,
        weapon.damage,
        character.armour,
        0 if is_down else character.fencing,
        max(1, harm.health_left(board, figure)),
    )


def marksmanship(board: Board, figure: Figure, weapon: WeaponCard) -> int:
    attribute = board.content.fight_rules.shot_attribute
    return totals.added(calling.general_terms(board, figure, attribute, weapon))


class Reckoner:
    """Works out the share of a figure that an attack takes, under one set of rules."""

    def __init__(self, content: Ad1666Content) -> None:
        self._rules = content.fight_rules
        faces = [content.face_value(rank) for rank in content.player_deck.ranks]
        self._faces = {face: n / len(faces) for face, n in Counter(faces).items()}
        gaps = Counter(one - other for one in faces for other in faces)
        self._gaps = {gap: n / gaps.total() for gap, n in gaps.items()}
        self.average_card = sum(faces) / len(faces)
        self.melee = lru_cache(maxsize=8192)(self._melee)
        self.shot = lru_cache(maxsize=2048)(self._shot)

    def hit(self, damage: int, margin: int, victim: Fighter, parries: int = 0) -> float:
        """The share of a victim that one hit takes. A kill takes all of it."""
        rules = self._rules
        wounds = damage + rules.margin_damage(margin) - victim.armour - parries * rules.parry
        wounds = max(wounds, rules.least_damage)
        return 1 if wounds >= victim.health else _WOUNDS_ALONE * wounds / victim.health

    def blow(self, by: Fighter, victim: Fighter, margin: int, friends: int) -> float:
        return self.hit(by.damage, margin, victim, max(0, victim.parries - max(0, friends)))

    def _melee(self, own: Fighter, foe: Fighter, friends: int) -> tuple[float, float]:
        """The shares dealt and taken. `friends` is below 0 where the foe has the support."""
        edge = own.bonus - foe.bonus + friends * self._rules.support
        margins = [(gap + edge, odds) for gap, odds in self._gaps.items()]
        return (
            sum(odds * self.blow(own, foe, by, friends) for by, odds in margins if by > 0),
            sum(odds * self.blow(foe, own, -by, -friends) for by, odds in margins if by < 0),
        )

    def _shot(self, needed: int, damage: int, victim: Fighter) -> float:
        """The share dealt by a shot that needs a card of this value."""
        hits = ((face - needed, odds) for face, odds in self._faces.items() if face >= needed)
        return sum(odds * self.hit(damage, margin, victim) for margin, odds in hits)

    def reaching(self, needed: int) -> float:
        return sum(odds for face, odds in self._faces.items() if face >= needed)


_RECKONERS: list[tuple[Ad1666Content, Reckoner]] = []


def reckoner(content: Ad1666Content) -> Reckoner:
    """The reckoner for some content. The last is kept, since content cannot be hashed."""
    for known, kept in _RECKONERS:
        if known is content:
            return kept
    made = Reckoner(content)
    _RECKONERS[:] = [(content, made)]
    return made

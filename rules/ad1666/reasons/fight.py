"""Why a shot is not allowed."""

from content.schema import Name
from rules.core.refusal import Reason


class ShotOutOfSight(Reason, code="fight.out_of_sight"):
    name: Name


class ShotOutOfRange(Reason, code="fight.out_of_range"):
    weapon: Name
    count: int


class WeaponEmpty(Reason, code="fight.empty"):
    weapon: Name


FightReason = ShotOutOfSight | ShotOutOfRange | WeaponEmpty

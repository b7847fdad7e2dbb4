"""What a campaign brings into a game: a player's individuals, winnings and equipment."""

from dataclasses import dataclass, field

RETURNING_WOUNDS = 4


@dataclass(frozen=True, slots=True)
class RosterEntry:
    """One player's one copy of a character, known by its key: dragoon, dragoon.2."""

    experience: int = 0
    # A hero who fell in the Act's last scenario.
    has_fallen: bool = False
    promoted_to: str | None = None
    name: str = ""
    weapons: tuple[str, ...] = ()

    def after(self, gained: int, *, has_fallen: bool) -> "RosterEntry":
        """The entry after a scenario.

        `replace` would be a third of the time that a ledger takes.
        """
        experience = self.experience + gained
        return RosterEntry(experience, has_fallen, self.promoted_to, self.name, self.weapons)


@dataclass(frozen=True, slots=True)
class CampaignCarryOver:
    """What one player brings from a campaign into a game."""

    soldiers: dict[str, RosterEntry] = field(default_factory=dict)
    # Added to the faction's kreuzers: the last Act's winnings, less any weapons.
    kreuzers: int = 0
    # The equipment bought for this Act. None until it has been.
    stock: tuple[str, ...] | None = None
    information: int = 0

"""The reasons for a refusal in a draft, or when a server's cards cannot carry a game."""

from collections.abc import Sequence

from content.schema import Name
from rules.core.refusal import Reason


class ComputerNeedsBotToDecide(Reason, code="computer.players_decide"): ...


class ComputerNeedsMap(Reason, code="computer.no_map"): ...


class ComputerNotOnPhoto(Reason, code="computer.photo"): ...


class DraftBidTooHigh(Reason, code="draft.bid_too_high"):
    limit: int


class DraftFactionTaken(Reason, code="draft.faction_taken"):
    faction: Name


class DraftGoldInAdventure(Reason, code="draft.gold_in_adventure"): ...


class DraftNotOnTable(Reason, code="draft.not_on_table"): ...


class PackLacksScenarioCharacters(Reason, code="pack.no_cast"):
    names: Sequence[Name]


class PackNoCharacters(Reason, code="pack.no_characters"):
    faction: Name


class PackNoLeader(Reason, code="pack.no_leader"):
    faction: Name
    names: Sequence[Name]


class PackScenarioPutAside(Reason, code="pack.shelved"): ...


class PackNeedsTwoFactions(Reason, code="pack.two_factions"): ...


class PackUnplayable(Reason, code="pack.unplayable"):
    name: Name


DraftReason = (
    ComputerNeedsBotToDecide | ComputerNeedsMap | ComputerNotOnPhoto
    | DraftBidTooHigh | DraftFactionTaken | DraftGoldInAdventure | DraftNotOnTable
    | PackLacksScenarioCharacters | PackNeedsTwoFactions | PackNoCharacters | PackNoLeader
    | PackScenarioPutAside | PackUnplayable
)  # fmt: skip

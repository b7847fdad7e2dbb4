"""The reasons for a refusal in Archenemy mode."""

from content.schema import Name
from rules.core.refusal import Reason


class ArchenemyComplicationFirst(Reason, code="archenemy.complication_first"): ...


class ArchenemyExempt(Reason, code="archenemy.exempt"):
    name: Name


class ArchenemyNotYours(Reason, code="archenemy.not_yours"): ...


class ArchenemyTeamSize(Reason, code="archenemy.team_size"):
    name: Name
    most: int


class ArchenemyTwice(Reason, code="archenemy.twice"):
    name: Name


class SummonsDiscardFirst(Reason, code="summons.discard_first"):
    limit: int


class SummonsMixed(Reason, code="summons.mixed"):
    typed: str


class SummonsOnlyThug(Reason, code="summons.only_thug"): ...


class SummonsTooDear(Reason, code="summons.too_dear"):
    name: Name
    limit: int


class SummonsTooMany(Reason, code="summons.too_many"):
    limit: int


class SummonsTwice(Reason, code="summons.twice"):
    typed: str


class SummonsUnread(Reason, code="summons.unread"):
    typed: str


ArchenemyReason = (
    ArchenemyComplicationFirst | ArchenemyExempt | ArchenemyNotYours | ArchenemyTeamSize
    | ArchenemyTwice | SummonsDiscardFirst | SummonsMixed | SummonsOnlyThug | SummonsTooDear
    | SummonsTooMany | SummonsTwice | SummonsUnread
)  # fmt: skip

"""The reasons for a refusal in Archenemy mode."""

from content.schema import Name
from rules.core.refusal import Reason


class ArchenemyComplicationFirst(Reason, code="archenemy.complication_first"): ...


class ArchenemyTargetExempt(Reason, code="archenemy.exempt"):
    name: Name


class ArchenemyTestNotYours(Reason, code="archenemy.not_yours"): ...


class ArchenemyTeamTooLarge(Reason, code="archenemy.team_size"):
    name: Name
    most: int


class ArchenemyTargetRepeated(Reason, code="archenemy.twice"):
    name: Name


class SummonsDiscardFirst(Reason, code="summons.discard_first"):
    limit: int


class SummonsMixedLanguages(Reason, code="summons.mixed"):
    typed: str


class SummonsOnlyThug(Reason, code="summons.only_thug"): ...


class SummonsTooExpensive(Reason, code="summons.too_dear"):
    name: Name
    limit: int


class SummonsTooManyCards(Reason, code="summons.too_many"):
    limit: int


class SummonsCardRepeated(Reason, code="summons.twice"):
    typed: str


class SummonsCardUnreadable(Reason, code="summons.unread"):
    typed: str


ArchenemyReason = (
    ArchenemyComplicationFirst | ArchenemyTargetExempt | ArchenemyTargetRepeated
    | ArchenemyTeamTooLarge | ArchenemyTestNotYours | SummonsCardRepeated | SummonsCardUnreadable
    | SummonsDiscardFirst | SummonsMixedLanguages | SummonsOnlyThug | SummonsTooExpensive
    | SummonsTooManyCards
)  # fmt: skip

"""The reasons for a refusal when a band is built or kept."""

from collections.abc import Sequence

from content.schema import Name
from rules.core.refusal import Reason


class BandChaoticNotAllowed(Reason, code="band.chaotic"):
    name: Name
    faction: Name


class BandTooManyCommoners(Reason, code="band.commoners"):
    names: Sequence[Name]
    count: int
    limit: int


class BandTooFewContacts(Reason, code="band.contacts"):
    names: Sequence[Name]
    needed: int
    held: int


class BandTooManyCopies(Reason, code="band.copies"):
    card: Name
    count: int
    limit: int


class BandCharacterTooExpensive(Reason, code="band.dear"):
    names: Sequence[Name]


class BandIllegalByHouseValues(Reason, code="band.doubtful"): ...


class BandEmpty(Reason, code="band.empty"): ...


class BandEvilNotAllowed(Reason, code="band.evil"):
    name: Name
    faction: Name


class BandOverGoldLimit(Reason, code="band.gold"):
    gold: int
    limit: int


class BandGoldLimitOutOfRange(Reason, code="band.gold_limit"):
    least: int
    most: int


class BandGoodNotAllowed(Reason, code="band.good"):
    name: Name
    faction: Name


class BandTooManyHeroes(Reason, code="band.heroes"):
    names: Sequence[Name]
    count: int
    limit: int


class BandCountMissing(Reason, code="band.how_many"):
    typed: str
    name: Name


class BandEquipmentFull(Reason, code="band.kit_full"):
    name: Name


class BandOverKreuzerLimit(Reason, code="band.kreuzers"):
    spent: int
    limit: int


class BandLawfulNotAllowed(Reason, code="band.lawful"):
    name: Name
    faction: Name


class BandLeaderMissing(Reason, code="band.leader"):
    name: Name


class BandListsNeedBattle(Reason, code="band.lists_need_battle"): ...


class BandLocked(Reason, code="band.locked"): ...


class BandEquipmentWithoutCarrier(Reason, code="band.loose_card"):
    typed: str


class BandNameMisspelt(Reason, code="band.misspelt"):
    typed: str
    name: Name


class BandNaturalWeapon(Reason, code="band.natural"):
    name: Name
    card: Name


class BandNoDraft(Reason, code="band.no_draft"): ...


class BandNoSkill(Reason, code="band.no_skill"):
    name: Name
    card: Name


class BandNoWeapon(Reason, code="band.no_weapon"):
    name: Name
    card: Name


class BandNotHuman(Reason, code="band.not_human"):
    name: Name
    card: Name


class BandObligatoryMissing(Reason, code="band.obligatory"):
    names: Sequence[Name]


class BandTooManyOutsiders(Reason, code="band.outsiders"):
    count: int
    size: int


class BandFactionHeroMissing(Reason, code="band.own_hero"):
    faction: Name


class BandNotInPool(Reason, code="band.pool"):
    name: Name
    wanted: int
    held: int


class BandPromotedNotAllowed(Reason, code="band.promoted"):
    names: Sequence[Name]


class BandTooManyPromoted(Reason, code="band.promotions"): ...


class BandLinesContradict(Reason, code="band.said_twice"):
    typed: str


class BandTooManySaved(Reason, code="band.shelf_full"):
    limit: int


class BandStrayNumber(Reason, code="band.stray_number"):
    typed: str


class BandTooManyCharacters(Reason, code="band.too_many"):
    count: int
    limit: int


class BandUnknown(Reason, code="band.unknown"): ...


class BandTextUnreadable(Reason, code="band.unread"):
    typed: str


BandReason = (
    BandChaoticNotAllowed | BandCharacterTooExpensive | BandCountMissing | BandEmpty
    | BandEquipmentFull | BandEquipmentWithoutCarrier | BandEvilNotAllowed | BandFactionHeroMissing
    | BandGoldLimitOutOfRange | BandGoodNotAllowed | BandIllegalByHouseValues | BandLawfulNotAllowed
    | BandLeaderMissing | BandLinesContradict | BandLocked | BandNameMisspelt | BandNaturalWeapon
    | BandNoDraft | BandNoSkill | BandNoWeapon | BandNotHuman | BandNotInPool
    | BandObligatoryMissing | BandOverGoldLimit | BandOverKreuzerLimit | BandPromotedNotAllowed
    | BandStrayNumber | BandTextUnreadable | BandTooFewContacts | BandTooManyCharacters
    | BandTooManyCommoners | BandTooManyCopies | BandTooManyHeroes | BandTooManyOutsiders
    | BandTooManyPromoted | BandTooManySaved | BandUnknown | BandListsNeedBattle
)  # fmt: skip

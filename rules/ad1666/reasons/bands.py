"""The reasons for a refusal when a band is built or kept."""

from collections.abc import Sequence

from content.schema import Name
from rules.core.refusal import Reason


class BandChaotic(Reason, code="band.chaotic"):
    name: Name
    faction: Name


class BandCommoners(Reason, code="band.commoners"):
    names: Sequence[Name]
    count: int
    limit: int


class BandContacts(Reason, code="band.contacts"):
    names: Sequence[Name]
    needed: int
    held: int


class BandCopies(Reason, code="band.copies"):
    card: Name
    count: int
    limit: int


class BandDear(Reason, code="band.dear"):
    names: Sequence[Name]


class BandDoubtful(Reason, code="band.doubtful"): ...


class BandEmpty(Reason, code="band.empty"): ...


class BandEvil(Reason, code="band.evil"):
    name: Name
    faction: Name


class BandGold(Reason, code="band.gold"):
    gold: int
    limit: int


class BandGoldLimit(Reason, code="band.gold_limit"):
    least: int
    most: int


class BandGood(Reason, code="band.good"):
    name: Name
    faction: Name


class BandHeroes(Reason, code="band.heroes"):
    names: Sequence[Name]
    count: int
    limit: int


class BandHowMany(Reason, code="band.how_many"):
    typed: str
    name: Name


class BandKitFull(Reason, code="band.kit_full"):
    name: Name


class BandKreuzers(Reason, code="band.kreuzers"):
    spent: int
    limit: int


class BandLawful(Reason, code="band.lawful"):
    name: Name
    faction: Name


class BandLeader(Reason, code="band.leader"):
    name: Name


class BandLocked(Reason, code="band.locked"): ...


class BandLooseCard(Reason, code="band.loose_card"):
    typed: str


class BandMisspelt(Reason, code="band.misspelt"):
    typed: str
    name: Name


class BandNatural(Reason, code="band.natural"):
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


class BandObligatory(Reason, code="band.obligatory"):
    names: Sequence[Name]


class BandOutsiders(Reason, code="band.outsiders"):
    count: int
    size: int


class BandOwnHero(Reason, code="band.own_hero"):
    faction: Name


class BandPool(Reason, code="band.pool"):
    name: Name
    wanted: int
    held: int


class BandPromoted(Reason, code="band.promoted"):
    names: Sequence[Name]


class BandPromotions(Reason, code="band.promotions"): ...


class BandSaidTwice(Reason, code="band.said_twice"):
    typed: str


class BandShelfFull(Reason, code="band.shelf_full"):
    limit: int


class BandStrayNumber(Reason, code="band.stray_number"):
    typed: str


class BandTooMany(Reason, code="band.too_many"):
    count: int
    limit: int


class BandUnknown(Reason, code="band.unknown"): ...


class BandUnread(Reason, code="band.unread"):
    typed: str


BandReason = (
    BandChaotic | BandCommoners | BandContacts | BandCopies | BandDear | BandDoubtful | BandEmpty
    | BandEvil | BandGold | BandGoldLimit | BandGood | BandHeroes | BandHowMany | BandKitFull
    | BandKreuzers | BandLawful | BandLeader | BandLocked | BandLooseCard | BandMisspelt
    | BandNatural | BandNoDraft | BandNoSkill | BandNoWeapon | BandNotHuman | BandObligatory
    | BandOutsiders | BandOwnHero | BandPool | BandPromoted | BandPromotions | BandSaidTwice
    | BandShelfFull | BandStrayNumber | BandTooMany | BandUnknown | BandUnread
)  # fmt: skip

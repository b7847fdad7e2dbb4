"""The reasons for a refusal that every game shares."""

from collections.abc import Sequence

from content.schema import Name
from rules.core.refusal import Channel, Link, Reason


class AbortNotAllowed(Reason, code="abort.not_allowed"): ...


class BotStopping(Reason, code="bot.stopping"): ...


class ChannelNoBotMember(Reason, code="channel.no_bot_member"):
    link: Link


class ChannelNotInServer(Reason, code="channel.not_in_server"): ...


class ChannelPermissionsMissing(Reason, code="channel.permissions"):
    names: Sequence[str]


class ChannelPrivateThread(Reason, code="channel.private_thread"): ...


class LedgerAlreadyHere(Reason, code="ledger.already_here"): ...


class LedgerMoveOrganiserOnly(Reason, code="ledger.move_organiser_only"): ...


class ClaimAlreadySettled(Reason, code="claim.gone"): ...


class ClaimNotYours(Reason, code="claim.not_yours"): ...


class CommandOutdated(Reason, code="command.outdated"): ...


class ControlUnknown(Reason, code="control.unknown"): ...


class CorrectionNotAllowed(Reason, code="correct.not_allowed"): ...


class NothingToCorrect(Reason, code="correct.nothing"): ...


class DialogTooLate(Reason, code="dialog.too_late"): ...


class FileNotFetched(Reason, code="file.not_fetched"): ...


class FileNotMade(Reason, code="file.not_made"): ...


class FileNeedsTooMuchMemory(Reason, code="file.too_heavy"):
    limit: int | None


class FileTooLarge(Reason, code="file.too_large"):
    limit: int


class GameCancelled(Reason, code="game.cancelled"): ...


class GameDamaged(Reason, code="game.damaged"): ...


class NoGameFound(Reason, code="game.none"): ...


class GameNotBegun(Reason, code="game.not_begun"): ...


class GameNotSeated(Reason, code="game.not_seated"):
    game: int


class GameNotYourSeat(Reason, code="game.not_your_seat"): ...


class PlayerIsOut(Reason, code="game.out"): ...


class GameOver(Reason, code="game.over"): ...


class GameUnknown(Reason, code="game.unknown"): ...


class HostBackupFailed(Reason, code="host.backup_failed"):
    cause: str


class HostNotOwner(Reason, code="host.not_owner"): ...


class HostBackupTooLarge(Reason, code="host.too_large"): ...


class LobbyAlreadyIn(Reason, code="lobby.already_in"): ...


class LobbyAlreadyInvited(Reason, code="lobby.already_invited"): ...


class LobbyInvitedTooSoon(Reason, code="lobby.invited_too_soon"):
    moment: int


class LobbyNoRoleToPing(Reason, code="lobby.no_role"): ...


class LobbyNotSeated(Reason, code="lobby.not_seated"): ...


class LobbyRemovedYou(Reason, code="lobby.removed"): ...


class LobbyClosed(Reason, code="lobby.closed"):
    game: int


class LobbyElsewhere(Reason, code="lobby.elsewhere"):
    channel: Channel


class LobbyFull(Reason, code="lobby.full"): ...


class LobbyHostOnly(Reason, code="lobby.host_only"): ...


class LobbyLastPlayerCannotLeave(Reason, code="lobby.last_one"): ...


class LobbyOptionUnavailable(Reason, code="lobby.option"): ...


class LobbyKeptForRematch(Reason, code="lobby.rematch"): ...


class LobbyTooSmall(Reason, code="lobby.too_small"):
    count: int


class LobbyWishTaken(Reason, code="lobby.wish_taken"): ...


class PageNoLongerExists(Reason, code="look.gone"): ...


class MoveTextBlank(Reason, code="move.blank"): ...


class MoveWrongNumberChosen(Reason, code="move.how_many"):
    least: int
    most: int


class MoveNotOffered(Reason, code="move.not_offered"): ...


class MoveNotYourTurn(Reason, code="move.not_your_turn"): ...


class MoveStale(Reason, code="move.stale"): ...


class MoveTextTooLong(Reason, code="move.too_long"):
    longest: int


class NameAmbiguous(Reason, code="name.ambiguous"):
    typed: str
    names: Sequence[Name]


class NameUnknown(Reason, code="name.unknown"):
    typed: str
    names: Sequence[Name] | Sequence[str]


class OptionNotMember(Reason, code="option.not_member"):
    name: str


class OptionUnreadable(Reason, code="option.unreadable"):
    typed: str


class PackCannotMove(Reason, code="pack.cannot_move"): ...


class PackNoVersion(Reason, code="pack.no_version"):
    number: int


class OwnRulesNotAllowed(Reason, code="own_rules.not_allowed"): ...


class OwnRulesFull(Reason, code="own_rules.full"):
    most: int


class OwnRuleGone(Reason, code="own_rules.gone"): ...


class OwnRuleTitleTaken(Reason, code="own_rules.title_taken"): ...


class LinkNotWebAddress(Reason, code="own_rules.bad_link"): ...


class PackNotAllowed(Reason, code="pack.not_allowed"): ...


class PackAlreadyCurrent(Reason, code="pack.not_behind"): ...


class PackStale(Reason, code="pack.stale"): ...


class PackTooSlow(Reason, code="pack.too_slow"):
    limit: float


class GameAlreadyPaused(Reason, code="pause.already"): ...


class GameNotPaused(Reason, code="pause.not_paused"): ...


class TooManyCommands(Reason, code="quota.commands"):
    most: int
    seconds: int


class TooManyGamesForPerson(Reason, code="quota.person"):
    most: int


class TooManyGamesOnServer(Reason, code="quota.server"):
    most: int


class ReportAlreadyPosted(Reason, code="report.posted"): ...


class ReportNotPossible(Reason, code="report.not_possible"): ...


class RematchAlreadyBegun(Reason, code="rematch.begun"):
    game: int


class RematchTooSoon(Reason, code="rematch.too_soon"): ...


class RequestNoLongerOpen(Reason, code="request.gone"): ...


class RequestNotYours(Reason, code="request.not_yours"): ...


class RequestPending(Reason, code="request.pending"): ...


class SeatAlreadyIn(Reason, code="seat.already_in"): ...


class SeatNotForBots(Reason, code="seat.bot"): ...


class SeatByNameOnly(Reason, code="seat.by_name_only"): ...


class SeatNoLongerOffered(Reason, code="seat.gone"): ...


class SeatLastPerson(Reason, code="seat.last_person"): ...


class SeatNoComputer(Reason, code="seat.no_computer"): ...


class SeatNotAllowed(Reason, code="seat.not_allowed"): ...


class SeatNotForYou(Reason, code="seat.not_for_you"): ...


class SeatOnOpposingSide(Reason, code="seat.opposing"): ...


class SeatOverdue(Reason, code="seat.overdue"): ...


class SeatChannelNotVisible(Reason, code="seat.shut_out"):
    name: str


class SeatWhichGame(Reason, code="seat.which_game"): ...


class GameHidden(Reason, code="settings.hidden"):
    title: str


class SettingsRoleNotPingable(Reason, code="settings.role"): ...


class SettingsNotAllowed(Reason, code="settings.not_allowed"): ...


class SuggestionFailed(Reason, code="suggestion.failed"): ...


class UndoPastCard(Reason, code="undo.past_card"): ...


class NothingToUndo(Reason, code="undo.nothing"):
    kept: int


class VerifyWrongDraw(Reason, code="verify.draw"):
    position: int


class VerifyMissingDraw(Reason, code="verify.gap"): ...


class VerifyWrongSeed(Reason, code="verify.seed"): ...


class CannotWatchOwnGame(Reason, code="watch.playing"): ...


class QuietHoursAllDay(Reason, code="zone.all_day"): ...


class QuietHoursIncomplete(Reason, code="zone.both_hours"): ...


class TimeZoneUnknown(Reason, code="zone.unknown"):
    typed: str


SharedReason = (
    AbortNotAllowed | BotStopping | CannotWatchOwnGame | ChannelNoBotMember | ChannelNotInServer
    | ChannelPermissionsMissing | ChannelPrivateThread | ClaimAlreadySettled | ClaimNotYours
    | LedgerAlreadyHere | LedgerMoveOrganiserOnly
    | CommandOutdated | ControlUnknown | CorrectionNotAllowed | DialogTooLate
    | FileNeedsTooMuchMemory | FileNotFetched | FileNotMade | FileTooLarge
    | GameAlreadyPaused | GameCancelled
    | GameDamaged | GameNotBegun | GameNotPaused | GameNotSeated | GameNotYourSeat | GameOver
    | GameUnknown | HostBackupFailed | HostBackupTooLarge | HostNotOwner | LobbyAlreadyIn
    | LobbyAlreadyInvited | LobbyInvitedTooSoon | LobbyNoRoleToPing | LobbyNotSeated
    | LobbyRemovedYou | GameHidden | SettingsRoleNotPingable
    | LobbyClosed | LobbyElsewhere | LobbyFull | LobbyHostOnly | LobbyKeptForRematch
    | LobbyLastPlayerCannotLeave | LobbyOptionUnavailable | LobbyTooSmall | LobbyWishTaken
    | MoveNotOffered | MoveNotYourTurn | MoveStale | MoveTextBlank | MoveTextTooLong
    | MoveWrongNumberChosen | NameAmbiguous | NameUnknown | NoGameFound | NothingToCorrect
    | NothingToUndo | OptionNotMember | OptionUnreadable | PackAlreadyCurrent | PackCannotMove
    | LinkNotWebAddress | OwnRuleGone | OwnRuleTitleTaken | OwnRulesFull | OwnRulesNotAllowed
    | PackNoVersion | PackNotAllowed | PackStale | PackTooSlow | PageNoLongerExists | PlayerIsOut
    | QuietHoursAllDay | QuietHoursIncomplete | RematchAlreadyBegun
    | ReportAlreadyPosted | ReportNotPossible
    | RematchTooSoon | RequestNoLongerOpen | RequestNotYours | RequestPending | SeatAlreadyIn
    | SeatByNameOnly | SeatChannelNotVisible | SeatLastPerson | SeatNoComputer | SeatNoLongerOffered
    | SeatNotAllowed | SeatNotForBots | SeatNotForYou | SeatOnOpposingSide | SeatOverdue
    | SeatWhichGame | SettingsNotAllowed | TimeZoneUnknown | TooManyCommands | TooManyGamesForPerson
    | TooManyGamesOnServer | UndoPastCard | VerifyMissingDraw | VerifyWrongDraw | VerifyWrongSeed
    | SuggestionFailed
)  # fmt: skip

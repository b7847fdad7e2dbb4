"""The reasons for a refusal that every game shares."""

from collections.abc import Sequence

from content.schema import Name
from rules.core.refusal import Channel, Link, Reason


class AbortNotAllowed(Reason, code="abort.not_allowed"): ...


class BotStopping(Reason, code="bot.stopping"): ...


class ChannelNoBotMember(Reason, code="channel.no_bot_member"):
    link: Link


class ChannelNotInServer(Reason, code="channel.not_in_server"): ...


class ChannelPermissions(Reason, code="channel.permissions"):
    names: Sequence[str]


class ChannelPrivateThread(Reason, code="channel.private_thread"): ...


class ClaimGone(Reason, code="claim.gone"): ...


class ClaimNotYours(Reason, code="claim.not_yours"): ...


class CommandOutdated(Reason, code="command.outdated"): ...


class ControlUnknown(Reason, code="control.unknown"): ...


class CorrectMovedOn(Reason, code="correct.moved_on"): ...


class CorrectNotAllowed(Reason, code="correct.not_allowed"): ...


class CorrectNothing(Reason, code="correct.nothing"): ...


class DialogTooLate(Reason, code="dialog.too_late"): ...


class FileNotFetched(Reason, code="file.not_fetched"): ...


class FileTooHeavy(Reason, code="file.too_heavy"):
    limit: int | None


class FileTooLarge(Reason, code="file.too_large"):
    limit: int


class GameCancelled(Reason, code="game.cancelled"): ...


class GameDamaged(Reason, code="game.damaged"): ...


class GameNone(Reason, code="game.none"): ...


class GameNotBegun(Reason, code="game.not_begun"): ...


class GameNotSeated(Reason, code="game.not_seated"):
    game: int


class GameNotYourSeat(Reason, code="game.not_your_seat"): ...


class GameOut(Reason, code="game.out"): ...


class GameOver(Reason, code="game.over"): ...


class GameUnknown(Reason, code="game.unknown"): ...


class HostBackupFailed(Reason, code="host.backup_failed"):
    cause: str


class HostNotOwner(Reason, code="host.not_owner"): ...


class HostTooLarge(Reason, code="host.too_large"): ...


class LobbyAlreadyIn(Reason, code="lobby.already_in"): ...


class LobbyClosed(Reason, code="lobby.closed"):
    game: int


class LobbyElsewhere(Reason, code="lobby.elsewhere"):
    channel: Channel


class LobbyFull(Reason, code="lobby.full"): ...


class LobbyHostOnly(Reason, code="lobby.host_only"): ...


class LobbyLastOne(Reason, code="lobby.last_one"): ...


class LobbyOption(Reason, code="lobby.option"): ...


class LobbyRematch(Reason, code="lobby.rematch"): ...


class LobbyTooSmall(Reason, code="lobby.too_small"):
    count: int


class LobbyWishTaken(Reason, code="lobby.wish_taken"): ...


class LookGone(Reason, code="look.gone"): ...


class MoveBlank(Reason, code="move.blank"): ...


class MoveHowMany(Reason, code="move.how_many"):
    least: int
    most: int


class MoveNotOffered(Reason, code="move.not_offered"): ...


class MoveNotYourTurn(Reason, code="move.not_your_turn"): ...


class MoveStale(Reason, code="move.stale"): ...


class MoveTooLong(Reason, code="move.too_long"):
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


class PackNotAllowed(Reason, code="pack.not_allowed"): ...


class PackNotBehind(Reason, code="pack.not_behind"): ...


class PackStale(Reason, code="pack.stale"): ...


class PackTooSlow(Reason, code="pack.too_slow"):
    limit: float


class PauseAlready(Reason, code="pause.already"): ...


class PauseNotPaused(Reason, code="pause.not_paused"): ...


class QuotaCommands(Reason, code="quota.commands"):
    most: int
    seconds: int


class QuotaPerson(Reason, code="quota.person"):
    most: int


class QuotaServer(Reason, code="quota.server"):
    most: int


class RematchBegun(Reason, code="rematch.begun"):
    game: int


class RematchCampaign(Reason, code="rematch.campaign"): ...


class RematchTooSoon(Reason, code="rematch.too_soon"): ...


class RequestGone(Reason, code="request.gone"): ...


class RequestNotYours(Reason, code="request.not_yours"): ...


class RequestPending(Reason, code="request.pending"): ...


class SeatAlreadyIn(Reason, code="seat.already_in"): ...


class SeatBot(Reason, code="seat.bot"): ...


class SeatByNameOnly(Reason, code="seat.by_name_only"): ...


class SeatGone(Reason, code="seat.gone"): ...


class SeatLastPerson(Reason, code="seat.last_person"): ...


class SeatNoComputer(Reason, code="seat.no_computer"): ...


class SeatNotAllowed(Reason, code="seat.not_allowed"): ...


class SeatNotForYou(Reason, code="seat.not_for_you"): ...


class SeatOpposing(Reason, code="seat.opposing"): ...


class SeatOverdue(Reason, code="seat.overdue"): ...


class SeatShutOut(Reason, code="seat.shut_out"):
    name: str


class SeatWhichGame(Reason, code="seat.which_game"): ...


class SettingsNotAllowed(Reason, code="settings.not_allowed"): ...


class UndoNothing(Reason, code="undo.nothing"):
    kept: int


class VerifyDraw(Reason, code="verify.draw"):
    position: int


class VerifyGap(Reason, code="verify.gap"): ...


class VerifySeed(Reason, code="verify.seed"): ...


class WatchPlaying(Reason, code="watch.playing"): ...


class ZoneAllDay(Reason, code="zone.all_day"): ...


class ZoneBothHours(Reason, code="zone.both_hours"): ...


class ZoneUnknown(Reason, code="zone.unknown"):
    typed: str


SharedReason = (
    AbortNotAllowed | BotStopping | ChannelNoBotMember | ChannelNotInServer | ChannelPermissions
    | ChannelPrivateThread | ClaimGone | ClaimNotYours | CommandOutdated | ControlUnknown
    | CorrectMovedOn | CorrectNotAllowed | CorrectNothing | DialogTooLate | FileNotFetched
    | FileTooHeavy | FileTooLarge | GameCancelled | GameDamaged | GameNone | GameNotBegun
    | GameNotSeated | GameNotYourSeat | GameOut | GameOver | GameUnknown | HostBackupFailed
    | HostNotOwner | HostTooLarge | LobbyAlreadyIn | LobbyClosed | LobbyElsewhere | LobbyFull
    | LobbyHostOnly | LobbyLastOne | LobbyOption | LobbyRematch | LobbyTooSmall | LobbyWishTaken
    | LookGone | MoveBlank | MoveHowMany | MoveNotOffered | MoveNotYourTurn | MoveStale
    | MoveTooLong | NameAmbiguous | NameUnknown | OptionNotMember | OptionUnreadable
    | PackCannotMove | PackNoVersion | PackNotAllowed | PackNotBehind | PackStale | PackTooSlow
    | PauseAlready | PauseNotPaused | QuotaCommands | QuotaPerson | QuotaServer | RematchBegun
    | RematchCampaign | RematchTooSoon | RequestGone | RequestNotYours | RequestPending
    | SeatAlreadyIn | SeatBot | SeatByNameOnly | SeatGone | SeatLastPerson | SeatNoComputer
    | SeatNotAllowed | SeatNotForYou | SeatOpposing | SeatOverdue | SeatShutOut | SeatWhichGame
    | SettingsNotAllowed | UndoNothing | VerifyDraw | VerifyGap | VerifySeed | WatchPlaying
    | ZoneAllDay | ZoneBothHours | ZoneUnknown
)  # fmt: skip

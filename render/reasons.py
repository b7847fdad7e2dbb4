"""The words for each refusal that every game shares."""

from typing import assert_never

from content.translations import N_
from render.wording import Wording, wording_of
from rules.core import reasons


@wording_of.register
def _(reason: reasons.SharedReason) -> Wording:
    match reason:
        case reasons.AbortNotAllowed():
            return N_("Only this game's players or an organiser can abort it.")
        case reasons.BotStopping():
            return N_("I am restarting, so nothing changed. Try again in a minute.")
        case reasons.ChannelNoBotMember():
            return N_(
                "I was added to this server with my commands alone, so I cannot post a game. Ask "
                "somebody who manages the server to add me again with this link: {link}"
            )
        case reasons.ChannelNotInServer():
            return N_("I play only in a server's channels. Try again in one.")
        case reasons.ChannelPermissionsMissing():
            return N_(
                "I cannot post a game here. Ask a moderator to give me these permissions: {names}."
            )
        case reasons.ChannelPrivateThread():
            return N_(
                "I am not in this private thread, so I cannot post a game here. Mention me in a "
                "message here, which adds me, and then try again."
            )
        case reasons.LedgerAlreadyHere():
            return N_("It is in this channel already. Use this where you want it to be.")
        case reasons.LedgerMoveOrganiserOnly():
            return N_("Only an organiser, or whoever started it, can move it.")
        case reasons.ClaimAlreadySettled():
            return N_("That result has been settled or changed. `/game show` shows how it stands.")
        case reasons.ClaimNotYours():
            return N_("This result is waiting for the other side, not for you.")
        case reasons.CommandOutdated():
            return N_(
                "That command has changed, and your Discord still has the old one. Restart "
                "Discord, and try again."
            )
        case reasons.ControlUnknown():
            return N_("I do not recognise that control. Use `/game show` to get a fresh one.")
        case reasons.CorrectionNotAllowed():
            return N_("Only an organiser can correct a game. Players can use `/game undo`.")
        case reasons.NothingToCorrect():
            return N_("There is nothing to correct until the first turn has begun.")
        case reasons.DialogTooLate():
            return N_("I was too slow to open the box, and nothing changed. Try again.")
        case reasons.FileNotFetched():
            return N_("Discord would not give me that file. Send it again.")
        case reasons.FileNotMade():
            return N_(
                "I ran out of time or memory while making that file. Nothing is lost. Try again, "
                "and if it happens again, tell whoever hosts me."
            )
        case reasons.FileNeedsTooMuchMemory():
            return N_(
                "I could not finish reading that, perhaps because it needs over {limit} MiB of "
                "memory. Send a smaller or a simpler file."
            )
        case reasons.FileTooLarge():
            return N_("That file is over the limit of {limit} KiB, so I have not read it.")
        case reasons.GameCancelled():
            return N_("This game was cancelled before it began.")
        case reasons.GameDamaged():
            return N_(
                "This game's position is damaged, so it cannot go on unless the host restores a "
                "backup. `/game export`, `/game concede` and `/game abort` still work."
            )
        case reasons.NoGameFound():
            return N_("I found no game here, and none of yours. `/game list` shows this server's.")
        case reasons.GameNotBegun():
            return N_("This game has not begun: its lobby is waiting for players.")
        case reasons.GameNotSeated():
            return N_("You are not playing in game #{game}. You can watch with `/game show`.")
        case reasons.GameNotYourSeat():
            return N_("That control belongs to another player.")
        case reasons.PlayerIsOut():
            return N_("You are out of this game, and can watch it to the end.")
        case reasons.GameOver():
            return N_("This game is over.")
        case reasons.GameUnknown():
            return N_("This server has no such game. `/game list` shows those that it has.")
        case reasons.HostBackupFailed():
            return N_("I could not make the copy: {cause}")
        case reasons.HostNotOwner():
            return N_("Only the bot's owner can do that.")
        case reasons.HostBackupTooLarge():
            return N_(
                "The copy is too large for Discord. Run `tablewarden backup` on the machine "
                "instead."
            )
        case reasons.LobbyAlreadyIn():
            return N_("You are already in. The game starts when its seats are filled.")
        case reasons.LobbyAlreadyInvited():
            return N_("This lobby has already called for players. `/play` still shows it to them.")
        case reasons.LobbyInvitedTooSoon():
            return N_("Players were called only a while ago. You can call them <t:{moment}:R>.")
        case reasons.LobbyNoRoleToPing():
            return N_("There is no role that I can ping. An organiser chooses one in `/settings`.")
        case reasons.LobbyNotSeated():
            return N_("That person is no longer in this lobby.")
        case reasons.LobbyRemovedYou():
            return N_("The host has removed you from this lobby. `/play` opens one of your own.")
        case reasons.LobbyClosed():
            return N_("This lobby has closed. `/game show` shows what became of game #{game}.")
        case reasons.LobbyElsewhere():
            return N_("That lobby is in {channel}. Join it there.")
        case reasons.LobbyFull():
            return N_("Every seat is taken. The host can add seats, or remove a computer.")
        case reasons.LobbyHostOnly():
            return N_("Only the host, who is first on the list, can do that.")
        case reasons.LobbyLastPlayerCannotLeave():
            return N_("You are the only one here. Cancel the game instead.")
        case reasons.LobbyOptionUnavailable():
            return N_("That option is not available for this game.")
        case reasons.LobbyKeptForRematch():
            return N_("This is a rematch, so its seats are kept for those who played before.")
        case reasons.LobbyTooSmall():
            return N_("That would leave too few seats for the people here ({count}).")
        case reasons.LobbyWishTaken():
            return N_("Somebody else has chosen that. Choose another.")
        case reasons.PageNoLongerExists():
            return N_("That is no longer on the board. `/game show` shows how things stand.")
        case reasons.MoveTextBlank():
            return N_("That was empty, so nothing changed. Type something.")
        case reasons.MoveWrongNumberChosen():
            return N_("Choose at least {least} and at most {most}.")
        case reasons.MoveNotOffered():
            return N_("That move is not open to you now.")
        case reasons.MoveNotYourTurn():
            return N_("It is not your turn.")
        case reasons.MoveStale():
            return N_("That control was out of date, so nothing changed. This is how things stand.")
        case reasons.MoveTextTooLong():
            return N_("That text is too long. The limit is {longest} characters.")
        case reasons.NameAmbiguous():
            return N_("“{typed}” could be any of these: {names}. Choose one.")
        case reasons.NameUnknown():
            return N_("I found nothing called “{typed}”. Choose from: {names}.")
        case reasons.OptionNotMember():
            return N_("{name} is not a member of this server. Name somebody who is.")
        case reasons.OptionUnreadable():
            return N_("I cannot use “{typed}” there. Choose from what Discord offers.")
        case reasons.PackCannotMove():
            return N_(
                "It cannot be moved: the new cards change its scenario, map or decks, or which "
                "cards there are, or it is in the middle of a card."
            )
        case reasons.PackNoVersion():
            return N_("There is no version {number}. `/pack history` lists them.")
        case reasons.OwnRulesNotAllowed():
            return N_("Only an organiser can change this server's own rules.")
        case reasons.OwnRulesFull():
            return N_("A server can have at most {most} entries. Remove one, or add to one.")
        case reasons.OwnRuleGone():
            return N_("That entry has been removed. `/rules` has the others.")
        case reasons.OwnRuleTitleTaken():
            return N_("Another entry has that title. Change that entry, or choose another title.")
        case reasons.LinkNotWebAddress():
            return N_("Give one web address that begins with `https://` or `http://`.")
        case reasons.PackNotAllowed():
            return N_("Only an organiser can export or change this server's cards.")
        case reasons.PackAlreadyCurrent():
            return N_("That already uses the current cards.")
        case reasons.PackStale():
            return N_(
                "That was applied already, or a later file or change has replaced it. Look at "
                "`/pack history`, and send it again if need be."
            )
        case reasons.PackTooSlow():
            return N_(
                "That took over {limit} seconds to check, so I stopped. Send it in smaller parts."
            )
        case reasons.GameAlreadyPaused():
            return N_("This game is already paused. `/game resume` starts its clock again.")
        case reasons.GameNotPaused():
            return N_("This game is not paused.")
        case reasons.TooManyCommands():
            return N_(
                "That is over {most} commands in a minute, so nothing changed. Try again in "
                "{seconds} s."
            )
        case reasons.TooManyGamesForPerson():
            return N_(
                "You have reached the limit of {most} open games on this server. End one first: "
                "`/game list` shows them."
            )
        case reasons.TooManyGamesOnServer():
            return N_(
                "This server has reached its limit of {most} open games. An organiser can end old "
                "ones with `/game abort`."
            )
        case reasons.RematchAlreadyBegun():
            return N_("The rematch has begun, as game #{game}. `/game show` shows it.")
        case reasons.ReportAlreadyPosted():
            return N_("This game's one battle report is in its channel, or on its way there.")
        case reasons.ReportNotPossible():
            return N_(
                "A battle report needs a game that has been fought, and whose result is agreed."
            )
        case reasons.RematchTooSoon():
            return N_("This game has not ended yet.")
        case reasons.RequestNoLongerOpen():
            return N_("That request has been answered, or a later move has withdrawn it.")
        case reasons.RequestNotYours():
            return N_("This request is waiting for the other players, not for you.")
        case reasons.RequestPending():
            return N_("Your earlier request is still open. Withdraw it, or wait for an answer.")
        case reasons.SeatAlreadyIn():
            return N_("Nobody can hold a second seat in the same game.")
        case reasons.SeatNotForBots():
            return N_("A bot cannot take a seat. Name a person.")
        case reasons.SeatByNameOnly():
            return N_(
                "An opponent in this game has deleted their data, so I cannot tell who has seen "
                "their secrets. The seat's holder must offer it to you by name, with `/game "
                "seat`."
            )
        case reasons.SeatNoLongerOffered():
            return N_("That seat is no longer on offer. `/game seat` shows how things stand.")
        case reasons.SeatLastPerson():
            return N_("No other person is playing. Use `/game abort` instead.")
        case reasons.SeatNoComputer():
            return N_("The computer cannot play this game.")
        case reasons.SeatNotAllowed():
            return N_("Only a seat's holder, or an organiser who is not playing, can pass it on.")
        case reasons.SeatNotForYou():
            return N_("That seat is offered to somebody else.")
        case reasons.SeatOnOpposingSide():
            return N_("Whoever has seen one side's secrets cannot play for the other.")
        case reasons.SeatOverdue():
            return N_("The deadline has passed, so the seat stays open until the turn is played.")
        case reasons.SeatChannelNotVisible():
            return N_("{name} cannot see this game's channel. Name somebody who can.")
        case reasons.SeatWhichGame():
            return N_("You are in several games. Name one, or use this in its thread.")
        case reasons.GameHidden():
            return N_(
                "This server has hidden {title}. Games that have begun can still be finished. "
                "An organiser can show it again in `/settings`."
            )
        case reasons.SettingsRoleNotPingable():
            return N_(
                "I cannot ping that role. Choose one that members take for themselves, and turn "
                "on “Allow anyone to mention this role” in its settings."
            )
        case reasons.SettingsNotAllowed():
            return N_("You need the Manage Server permission for the settings.")
        case reasons.SuggestionFailed():
            return N_("I could not think of a move. Try again, or choose one yourself.")
        case reasons.UndoPastCard():
            return N_(
                "A card has been drawn or a secret shown since then. With the computer at the "
                "table, that cannot be taken back."
            )
        case reasons.NothingToUndo():
            return N_("You have no move to take back among the last {kept}.")
        case reasons.VerifyWrongDraw():
            return N_("Draw {position} does not follow from the seed.")
        case reasons.VerifyMissingDraw():
            return N_("A draw is missing from the record, or out of order.")
        case reasons.VerifyWrongSeed():
            return N_("The seed does not fit the hash.")
        case reasons.CannotWatchOwnGame():
            return N_("You are playing in this game, so I already keep you posted.")
        case reasons.QuietHoursAllDay():
            return N_("Quiet hours cannot last all day. To stop your reminders, use `/away`.")
        case reasons.QuietHoursIncomplete():
            return N_("Give both hours: when the quiet begins, and when it ends.")
        case reasons.TimeZoneUnknown():
            return N_(
                "I cannot tell which time zone “{typed}” is. Try your country's capital, such as "
                "London."
            )
        case _:
            assert_never(reason)

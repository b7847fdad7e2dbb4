"""Each reason for a refusal in words, with the way out."""

from collections.abc import Iterable, Sequence

from content.faults import Fault
from content.schema import Name
from content.translations import N_, Translator
from render.ad1666 import refusals as ad1666
from render.ad1666.board import refusals as post
from render.markup import Channel, Link, bullets, lines, one_line, plain, tally
from rules.core.refusal import Reason

_MOST_FAULTS = 15

WORDING = {
    **ad1666.WORDING,
    **post.WORDING,
    "abort.not_allowed": N_("Only this game's players or an organiser can abort it."),
    "bot.stopping": N_("I am restarting, so nothing changed. Try again in a minute."),
    "claim.gone": N_("That result has been settled or changed. `/game show` shows how it stands."),
    "claim.not_yours": N_("This result is waiting for the other side, not for you."),
    "host.backup_failed": N_("I could not make the copy: {cause}"),
    "host.not_owner": N_("Only the bot's owner can do that."),
    "host.too_large": N_(
        "The copy is too large for Discord. Run `tablewarden backup` on the machine instead."
    ),
    "pause.already": N_("This game is already paused. `/game resume` starts its clock again."),
    "pause.not_paused": N_("This game is not paused."),
    "quota.commands": N_(
        "That is over {most} commands in a minute, so nothing changed. Try again in {seconds} s."
    ),
    "quota.person": N_(
        "You have reached the limit of {most} open games on this server. End one first: "
        "`/game list` shows them."
    ),
    "quota.server": N_(
        "This server has reached its limit of {most} open games. An organiser can end old ones "
        "with `/game abort`."
    ),
    "rematch.begun": N_("The rematch has begun, as game #{game}. `/game show` shows it."),
    "rematch.campaign": N_("A campaign's next game begins from `/campaign sheet`."),
    "rematch.too_soon": N_("This game has not ended yet."),
    "seat.already_in": N_("Nobody can hold a second seat in the same game."),
    "seat.bot": N_("A bot cannot take a seat. Name a person."),
    "seat.gone": N_("That seat is no longer on offer. `/game seat` shows how things stand."),
    "seat.last_person": N_("No other person is playing. Use `/game abort` instead."),
    "seat.no_computer": N_("The computer plays only Imperium."),
    "seat.not_allowed": N_(
        "Only a seat's holder, or an organiser who is not playing, can pass it on."
    ),
    "seat.not_for_you": N_("That seat is offered to somebody else."),
    "seat.overdue": N_("The deadline has passed, so the seat stays open until the turn is played."),
    "seat.shut_out": N_("{name} cannot see this game's channel. Name somebody who can."),
    "seat.opposing": N_("Whoever has seen one side's secrets cannot play for the other."),
    "seat.by_name_only": N_(
        "An opponent in this game has deleted their data, so I cannot tell who has seen their "
        "secrets. The seat's holder must offer it to you by name, with `/game seat`."
    ),
    "seat.which_game": N_("You are in several games. Name one, or use this in its thread."),
    "watch.playing": N_("You are playing in this game, so I already keep you posted."),
    "zone.all_day": N_("Quiet hours cannot last all day. To stop your reminders, use `/away`."),
    "zone.both_hours": N_("Give both hours: when the quiet begins, and when it ends."),
    "zone.unknown": N_(
        "I cannot tell which time zone “{typed}” is. Try your country's capital, such as London."
    ),
    "channel.permissions": N_(
        "I cannot post a game here. Ask a moderator to give me these permissions: {names}."
    ),
    "channel.no_bot_member": N_(
        "I was added to this server with my commands alone, so I cannot post a game. Ask somebody "
        "who manages the server to add me again with this link: {link}"
    ),
    "channel.not_in_server": N_("I play only in a server's channels. Try again in one."),
    "channel.private_thread": N_(
        "I am not in this private thread, so I cannot post a game here. Mention me in a message "
        "here, which adds me, and then try again."
    ),
    "command.outdated": N_(
        "That command has changed, and your Discord still has the old one. Restart Discord, and "
        "try again."
    ),
    "dialog.too_late": N_("I was too slow to open the box, and nothing changed. Try again."),
    "option.not_member": N_("{name} is not a member of this server. Name somebody who is."),
    "option.unreadable": N_("I cannot use “{typed}” there. Choose from what Discord offers."),
    "control.unknown": N_("I do not recognise that control. Use `/game show` to get a fresh one."),
    "correct.moved_on": N_(
        "The game has moved on, so nothing changed. Use `/scenario correct` again."
    ),
    "correct.not_allowed": N_(
        "Only an organiser can correct a game. Players can use `/game undo`."
    ),
    "correct.nothing": N_("There is nothing to correct until the first turn has begun."),
    "file.not_fetched": N_("Discord would not give me that file. Send it again."),
    "file.too_heavy": N_(
        "I could not finish reading that, perhaps because it needs over {limit} MiB of memory. "
        "Send a smaller or a simpler file."
    ),
    "file.too_large": N_("That file is over the limit of {limit} KiB, so I have not read it."),
    "game.cancelled": N_("This game was cancelled before it began."),
    "game.damaged": N_(
        "This game's position is damaged, so it cannot go on unless the host restores a backup. "
        "`/game export`, `/game concede` and `/game abort` still work."
    ),
    "game.none": N_("I found no game here, and none of yours. `/game list` shows this server's."),
    "game.not_begun": N_("This game has not begun: its lobby is waiting for players."),
    "game.not_seated": N_("You are not playing in game #{game}. You can watch with `/game show`."),
    "game.not_your_seat": N_("That control belongs to another player."),
    "game.out": N_("You are out of this game, and can watch it to the end."),
    "game.over": N_("This game is over."),
    "game.unknown": N_("This server has no such game. `/game list` shows those that it has."),
    "imperium.bad_square": N_("{card} cannot stand there. Choose one of the squares offered."),
    "imperium.bad_targets": N_("Choose from what is offered, {count} in all."),
    "imperium.bad_opponent": N_("Choose a living opponent to attack."),
    "imperium.bad_table": N_(
        "No such table: a duel seats 2, a free-for-all 2 to 6, and co-op 4 or 6. "
        "At least one seat is yours, and not a computer's."
    ),
    "imperium.no_effects": N_("You cannot play another effect this turn."),
    "imperium.decide_first": N_("Finish the decision in hand first."),
    "imperium.hand_open": N_("You have already drawn this hand."),
    "imperium.no_buys": N_("You have no buy left this turn."),
    "imperium.no_summons": N_("You have no summon left this turn."),
    "imperium.not_in_hand": N_("That card ({card}) is not in your hand."),
    "imperium.sold_out": N_("That card ({card}) is sold out. Choose another."),
    "imperium.too_dear": N_("{card} costs {cost}, and you have {money}. Choose a cheaper card."),
    "lobby.already_in": N_("You are already in. The game starts when its seats are filled."),
    "lobby.closed": N_("This lobby has closed. `/game show` shows what became of game #{game}."),
    "lobby.elsewhere": N_("That lobby is in {channel}. Join it there."),
    "lobby.full": N_("Every seat is taken. The host can add seats, or remove a computer."),
    "lobby.rematch": N_("This is a rematch, so its seats are kept for those who played before."),
    "lobby.too_small": N_("That would leave too few seats for the people here ({count})."),
    "lobby.wish_taken": N_("Somebody else has chosen that. Choose another."),
    "lobby.host_only": N_("Only the host, who is first on the list, can do that."),
    "lobby.last_one": N_("You are the only one here. Cancel the game instead."),
    "lobby.option": N_("That option is not available for this game."),
    "look.gone": N_("That is no longer on the board. `/game show` shows how things stand."),
    "move.blank": N_("That was empty, so nothing changed. Type something."),
    "move.how_many": N_("Choose at least {least} and at most {most}."),
    "move.too_long": N_("That text is too long. The limit is {longest} characters."),
    "move.not_offered": N_("That move is not open to you now."),
    "move.not_your_turn": N_("It is not your turn."),
    "move.stale": N_("That control was out of date, so nothing changed. This is how things stand."),
    "name.ambiguous": N_("“{typed}” could be any of these: {names}. Choose one."),
    "name.unknown": N_("I found nothing called “{typed}”. Choose from: {names}."),
    "pack.bad_map": N_("The map “{name}” cannot carry its scenario."),
    "pack.cannot_move": N_(
        "It cannot be moved: the new cards change its scenario, map or decks, or which cards "
        "there are, or it is in the middle of a card."
    ),
    "pack.no_cast": N_("It needs characters that this server does not own: {names}."),
    "pack.no_characters": N_("{faction} has nobody who may take part."),
    "pack.no_leader": N_("{faction} lacks: {names}."),
    "pack.no_version": N_("There is no version {number}. `/pack history` lists them."),
    "pack.not_allowed": N_("Only an organiser can export or change this server's cards."),
    "pack.not_behind": N_("That already uses the current cards."),
    "pack.shelved": N_("This server has put it aside."),
    "pack.stale": N_(
        "That was applied already, or a later file or change has replaced it. Look at `/pack "
        "history`, and "
        "send it again if need be."
    ),
    "pack.too_slow": N_(
        "That took over {limit} seconds to check, so I stopped. Send it in smaller parts."
    ),
    "pack.two_factions": N_("It needs two factions."),
    "pack.unplayable": N_("{name} cannot be played on this server."),
    "request.gone": N_("That request has been answered, or a later move has withdrawn it."),
    "request.not_yours": N_("This request is waiting for the other players, not for you."),
    "request.pending": N_(
        "Your earlier request is still open. Withdraw it, or wait for an answer."
    ),
    "settings.not_allowed": N_("You need the Manage Server permission for the settings."),
    "undo.nothing": N_("You have no move to take back among the last {kept}."),
    "verify.draw": N_("Draw {position} does not follow from the seed."),
    "verify.gap": N_("A draw is missing from the record, or out of order."),
    "verify.seed": N_("The seed does not fit the hash."),
}


def _value(tr: Translator, value: object) -> str:
    if isinstance(value, Channel):
        return f"<#{value.id}>"
    if isinstance(value, Link):
        return f"<{value.url}>"
    if isinstance(value, Name):
        return plain(tr.name(value))
    if isinstance(value, list):
        return tally(_value(tr, each) for each in value)
    return plain(one_line(str(value)))


def _worded(tr: Translator, message: str, reason: Reason) -> str:
    return tr(message, **{name: _value(tr, value) for name, value in reason.values.items()})


def cause_text(tr: Translator, reason: Reason) -> str:
    return _worded(tr, WORDING[reason.code], reason)


def reason_text(tr: Translator, reason: Reason) -> str:
    cause, way_out = cause_text(tr, reason), ad1666.WAYS_OUT.get(reason.code)
    return f"{cause} {_worded(tr, way_out, reason)}" if way_out else cause


def refusal_text(tr: Translator, reasons: Iterable[Reason]) -> str:
    worded = [reason_text(tr, reason) for reason in reasons]
    return worded[0] if len(worded) == 1 else bullets(worded)


def faults_text(tr: Translator, faults: Sequence[Fault]) -> str:
    worded = (plain(one_line(each.text(tr), 400)) for each in faults[:_MOST_FAULTS])
    more = len(faults) - _MOST_FAULTS
    return lines(
        tr("**Nothing was changed.** Put this right, and send the file again:"),
        bullets(worded),
        tr("… and {count} more.", count=more) if more > 0 else None,
    )

"""The lobby's public message: what is to be played, who is in, and the way in."""

from discord import ButtonStyle

from bot import registry
from bot.games.lobbies import free_seats, options_of
from bot.store.game_record import Status
from cogs.ui.controls import Control, GameAction
from cogs.ui.display import GameDisplay
from cogs.ui.message import Button, Message, row
from render import proof
from render.markup import bullets, dotted, lines, plain, small
from render.pace import choice_text, days
from render.players import computer_name
from rules.core.pace import LOBBY_DAYS, Pace


def settings_summary(display: GameDisplay) -> str:
    """The main settings, any other that was changed, and the pace, in one line of no markdown."""
    tr, presenter, pace = display.tr, display.presenter, display.game.pace
    options = options_of(display.loaded)
    labels = [
        presenter.setting(each.name, options[each.name]).label
        for each in display.loaded.rules.settings(options)
        if each.name in options
        and each.name not in presenter.settings_shown_as_seats
        and not (each.minor and options[each.name] == each.default)
    ]
    if pace.reminder_hours != Pace().reminder_hours:
        labels.append(choice_text(tr, "reminder_hours", pace.reminder_hours))
    labels.append(choice_text(tr, "deadline_hours", pace.deadline_hours))
    if pace.deadline_hours:
        labels.append(choice_text(tr, "on_deadline", pace.on_deadline))
    return dotted(*labels)


def player_list(display: GameDisplay) -> str:
    """How full the table is, and who has joined, each with their wish and declaration."""
    tr, loaded, options = display.tr, display.loaded, options_of(display.loaded)
    declaration, wishes = display.presenter.declaration(), loaded.rules.wishes(options)
    people = [
        dotted(
            display.players.bold(number),
            plain(display.presenter.wish(seat.wish).label)
            if seat.wish and seat.wish in wishes
            else None,
            declaration.mark if declaration and seat.has_declared else None,
        )
        for number, seat in enumerate(display.game.seats)
    ]
    computers = [computer_name(tr, level) for level in loaded.rules.computers(options)]
    wanted = loaded.rules.people(options) + len(computers)
    count = tr(
        "**Players: {joined} of {wanted}**", joined=wanted - free_seats(loaded), wanted=wanted
    )
    return lines(count, bullets([*people, *computers]))


def join_button(display: GameDisplay) -> Button:
    return Button(display.tr("Join"), Control.JOIN.id(display.game.id), ButtonStyle.primary)


def start_button(display: GameDisplay) -> Button:
    return Button(display.tr("Start"), Control.START.id(display.game.id), ButtonStyle.primary)


def _buttons(display: GameDisplay, *, has_players_role: bool) -> list[Button]:
    tr, game, is_full = display.tr, display.game, not free_seats(display.loaded)
    has_guests = len(game.seats) > 1
    buttons = [start_button(display) if is_full else join_button(display)]
    if display.loaded.rules.quick_level and not is_full:
        label = tr("Fill up with computers") if has_guests else tr("Play the computer")
        buttons.append(Button(label, Control.FILL.id(game.id)))
    if has_players_role and not is_full and game.invited_at is None:
        buttons.append(Button(tr("Call for players"), Control.INVITE.id(game.id)))
    buttons.append(Button(tr("Settings"), Control.LOBBY_SETTINGS.id(game.id)))
    if has_guests:
        buttons.append(Button(tr("Leave"), Control.LEAVE.id(game.id)))
    return buttons


def _house_note(display: GameDisplay) -> str | None:
    """The one disclosure of house values, for a game that has cards."""
    if not registry.plugin_for(display.game.kind).card_sections:
        return None
    usual = display.tr("Where the rulebook is silent I use house values. `/card` marks them.")
    return small(display.presenter.whose_rules(options_of(display.loaded)) or usual)


def lobby_message(display: GameDisplay, *, has_players_role: bool = False) -> Message:
    """A lobby as it stands: open, begun, cancelled or expired."""
    tr, game, loaded = display.tr, display.game, display.loaded
    if game.status is Status.ABORTED and not loaded.has_begun:
        expired = tr("This lobby expired, after {days} with no change.", days=days(tr, LOBBY_DAYS))
        cancelled = tr("This game was cancelled before it began.")
        return display.message(display.heading, expired if game.lobby_until else cancelled)
    summary = plain(settings_summary(display))
    if game.status is not Status.LOBBY:
        begun = tr("**The game has begun.** {settings}", settings=summary)
        text = lines(display.heading, begun, display.players.listed(range(len(game.seats))))
        watch = Button(tr("Watch"), Control.GAME.id(GameAction.WATCH, game.id))
        notes = lines(_house_note(display), proof.sealed(tr, game.seed))
        return display.message(text, notes, row(display.next_step(), watch))
    introduction = display.presenter.introduction(options_of(loaded))
    return display.message(
        lines(display.heading, f"**{summary}**", introduction, _house_note(display)),
        player_list(display),
        row(*_buttons(display, has_players_role=has_players_role)),
    )

"""The lobby's message."""

from discord import ButtonStyle

from bot.games.lobbies import free_seats, options_of
from bot.store.game_record import Status
from cogs.ui.controls import Control, GameAction
from cogs.ui.display import GameDisplay
from cogs.ui.message import Block, Button, Menu, Message, row
from cogs.ui.pacing import pace_blocks
from render import proof
from render.markup import bullets, dotted, lines, plain, small
from render.pace import days, pace_text
from render.players import computer_name
from render.presenter import Choice
from rules.core.contract import Options
from rules.core.pace import LOBBY_DAYS


def _player_list(display: GameDisplay, options: Options) -> str:
    """The people who have joined, each with their wish and declaration."""
    declaration = display.presenter.declaration()
    wishes = display.loaded.rules.wishes(options)
    return bullets(
        dotted(
            display.players.bold(number),
            plain(display.presenter.wish(seat.wish).label)
            if seat.wish and seat.wish in wishes
            else None,
            declaration.mark if declaration and seat.has_declared else None,
        )
        for number, seat in enumerate(display.game.seats)
    )


def _option_blocks(display: GameDisplay, options: Options) -> list[Block]:
    """A menu for each main setting, and one more whose choices each change a minor one."""
    presenter, game, tr = display.presenter, display.game.id, display.tr
    menus: list[Block] = []
    minor_now, changes = [], []
    for setting in display.loaded.rules.settings(options):
        current = options[setting.name]
        choices = [
            presenter.setting(setting.name, v) for v in dict.fromkeys((*setting.offered, current))
        ]
        if setting.minor:
            minor_now.append(presenter.setting(setting.name, current).label)
            changes += [
                Choice(f"{setting.name}={each.value}", each.label, each.description)
                for each in choices
                if each.value != current
            ]
        elif len(choices) > 1:
            control = Control.OPTION.id(game, setting.name)
            menus.append(
                Menu(presenter.setting(setting.name, current).label, control, choices, [current])
            )
    if changes:
        menus += [
            small(plain(dotted(*minor_now))),
            Menu(tr("Change one of these"), Control.MINOR_OPTION.id(game), changes),
        ]
    return menus


def _seating_blocks(display: GameDisplay, options: Options) -> list[Block]:
    """The controls with which to join, start, leave or cancel."""
    tr, game, rules = display.tr, display.game, display.loaded.rules
    taken = {seat.wish for seat in game.seats}
    wishes = [display.presenter.wish(wish) for wish in rules.wishes(options) if wish not in taken]
    enter = Button(tr("Join"), Control.JOIN.id(game.id), ButtonStyle.success)
    if not free_seats(display.loaded):
        enter = Button(tr("Start"), Control.START.id(game.id), ButtonStyle.success)
    declaration = display.presenter.declaration()
    declare = Button(declaration.button, Control.DECLARE.id(game.id)) if declaration else None
    return [
        row(enter, declare),
        Menu(display.presenter.wish_placeholder(), Control.WISH.id(game.id), wishes),
        small(declaration.hint) if declaration else "",
        row(
            Button(tr("Leave"), Control.LEAVE.id(game.id)),
            Button(
                tr("Cancel the game"),
                Control.GAME.id(GameAction.ABORT, game.id),
                ButtonStyle.danger,
            ),
        ),
    ]


def lobby_message(display: GameDisplay) -> Message:
    """A lobby as it stands: open, begun, cancelled or expired."""
    tr, game, loaded = display.tr, display.game, display.loaded
    if game.status is Status.ABORTED and not loaded.has_begun:
        expired = tr("This lobby expired, after {days} with no change.", days=days(tr, LOBBY_DAYS))
        cancelled = tr("This game was cancelled before it began.")
        return display.message(display.heading, expired if game.lobby_until else cancelled)
    if game.status is not Status.LOBBY:
        settings = [display.presenter.setting(*pair).label for pair in game.options.items()]
        begun = tr("**The game has begun.** {settings}", settings=plain(dotted(*settings)))
        text = lines(display.heading, begun, display.players.listed(range(len(game.seats))))
        watch = Button(tr("Watch"), Control.GAME.id(GameAction.WATCH, game.id))
        notes = lines(small(pace_text(tr, game.pace)), proof.sealed(tr, game.seed))
        return display.message(text, notes, row(display.next_step(), watch))
    options = options_of(loaded)
    wanted = 1 if loaded.rules.is_for_one_person(options) else loaded.rules.seat_count(options)
    count = tr(
        "**Players: {joined} of {wanted}**", joined=wanted - free_seats(loaded), wanted=wanted
    )
    computers = [computer_name(tr, level) for level in loaded.rules.computers(options)]
    return display.message(
        lines(display.heading, display.presenter.introduction(options)),
        *_option_blocks(display, options),
        *pace_blocks(display),
        lines(count, _player_list(display, options), bullets(computers)),
        *_seating_blocks(display, options),
    )

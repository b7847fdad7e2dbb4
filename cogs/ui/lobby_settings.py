"""The private screen behind a lobby's Settings button. Only the host's has the game's options."""

from bot.games.lobbies import free_seats, options_of
from cogs.ui.controls import Control, GameAction
from cogs.ui.display import GameDisplay
from cogs.ui.lobby import join_button, player_list, settings_summary, start_button
from cogs.ui.message import Block, Button, Menu, Message, row
from cogs.ui.more_menu import more_menu
from cogs.ui.pacing import pace_blocks
from render.markup import bold, dotted, lines, plain, small
from render.pace import pace_text
from render.presenter import Choice


def _option_menus(display: GameDisplay) -> list[Block]:
    """A menu for each main setting, and one more whose choices each change a minor one."""
    presenter, game, tr = display.presenter, display.game.id, display.tr
    options = options_of(display.loaded)
    menus: list[Block] = []
    changes = []
    for setting in display.loaded.rules.settings(options):
        current = presenter.setting(setting.name, options[setting.name])
        values = dict.fromkeys((*setting.offered, current.value))
        choices = [presenter.setting(setting.name, value) for value in values]
        if setting.minor:
            now = tr("Now: {setting}", setting=current.label)
            changes += [
                Choice(f"{setting.name}={each.value}", each.label, dotted(each.description, now))
                for each in choices
                if each.value != current.value
            ]
        elif len(choices) > 1:
            control = Control.OPTION.id(game, setting.name)
            menus.append(Menu(current.label, control, choices, [current.value]))
    return [*menus, Menu(tr("Other settings"), Control.MINOR_OPTION.id(game), changes)]


def _wish_menu(display: GameDisplay) -> Menu:
    presenter, taken = display.presenter, {seat.wish for seat in display.game.seats}
    offered = display.loaded.rules.wishes(options_of(display.loaded))
    choices = [presenter.wish(wish) for wish in offered if wish not in taken]
    return Menu(presenter.wish_placeholder(), Control.WISH.id(display.game.id), choices)


def _own_buttons(display: GameDisplay, seat: int | None) -> list[Button]:
    """What a reader can do for themselves: make or withdraw the declaration, and leave."""
    tr, game, buttons = display.tr, display.game, []
    if declaration := display.presenter.declaration():
        if seat is not None and game.seats[seat].has_declared:
            buttons.append(Button(tr("Withdraw my claim"), Control.JOIN.id(game.id)))
        else:
            buttons.append(Button(declaration.button, Control.DECLARE.id(game.id)))
    if seat is not None and len(game.seats) > 1:
        buttons.append(Button(tr("Leave"), Control.LEAVE.id(game.id)))
    return buttons


def _host_blocks(display: GameDisplay) -> list[Block | None]:
    tr, game = display.tr, display.game
    removals = [
        Button(
            tr("Remove: {player}", player=display.players.name(number)),
            Control.REMOVE.id(game.id, seat.holder.id or 0),
        )
        for number, seat in enumerate(game.seats)
        if number
    ]
    details = Button(tr("Every setting in full"), Control.LOBBY_DETAILS.id(game.id))
    cancel = Button(tr("Cancel the game"), Control.GAME.id(GameAction.ABORT, game.id))
    return [
        row(None if free_seats(display.loaded) else start_button(display)),
        *_option_menus(display),
        *pace_blocks(display),
        _wish_menu(display),
        more_menu(tr, [*_own_buttons(display, 0), details, *removals, cancel]),
    ]


def _details(display: GameDisplay) -> str:
    """What the lobby's one line leaves out."""
    presenter, options = display.presenter, options_of(display.loaded)
    minor = [each.name for each in display.loaded.rules.settings(options) if each.minor]
    labels = [presenter.setting(name, options[name]).label for name in minor]
    pace = pace_text(display.tr, display.game.pace)
    return lines(presenter.lobby_details(options), small(plain(dotted(*labels, pace))))


def _opening(display: GameDisplay) -> str:
    return lines(display.heading, bold(settings_summary(display)))


def details_message(display: GameDisplay) -> Message:
    back = Button(display.tr("Back"), Control.LOBBY_SETTINGS.id(display.game.id))
    return display.message(lines(_opening(display), _details(display)), row(back))


def settings_message(display: GameDisplay, user_id: int) -> Message:
    """An open lobby's settings, as this user may read and change them."""
    seat, opening = display.game.seat_of(user_id), _opening(display)
    if seat == 0:
        about = display.presenter.lobby_details(options_of(display.loaded)) or player_list(display)
        return display.message(lines(opening, about), *_host_blocks(display))
    may_join = seat is None and free_seats(display.loaded) > 0
    declaration = display.presenter.declaration()
    return display.message(
        lines(opening, _details(display), player_list(display)),
        row(join_button(display) if may_join else None, *_own_buttons(display, seat)),
        _wish_menu(display),
        small(declaration.hint) if declaration and may_join else None,
    )

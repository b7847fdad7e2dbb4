"""A stored game, ready to be shown to a reader of one language."""

import logging
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from discord import ButtonStyle

from bot import registry
from bot.games.loaded_game import LoadedGame
from bot.store.game_record import GameRecord, Status
from bot.store.member import Member
from cogs.ui.controls import Control, control_id
from cogs.ui.message import Block, Button, Message, mention, row
from content.translations import Translator, translator
from render.canvas import Picture
from render.markup import dotted, lines, plain, unmarked
from render.players import Players, computer_name
from render.presenter import Presenter
from render.table_events import table_event_text
from rules.core.events import StoredEvent, parse
from rules.core.log import LogEntry
from rules.core.table_events import TableEvent, is_table_event

log = logging.getLogger(__name__)


def title(game: GameRecord, tr: Translator) -> str:
    """A game's name and number, such as "Imperium #12"."""
    return f"{tr(registry.kinds()[game.kind].presenter.title)} #{game.id}"


def players_of(
    game: GameRecord,
    tr: Translator,
    members: dict[int, Member] | None = None,
    holders: Sequence[Member] = (),
) -> Players:
    """Name the seats after their present holders, or after these."""
    names = [
        holder.name if holder.id else computer_name(tr, seat.computer)
        for seat, holder in zip(game.seats, holders or [s.holder for s in game.seats], strict=True)
    ]
    by_key = {key: member.name for key, member in (members or {}).items()}
    return Players(tr, names, by_key, is_solo=game.lone_player is not None)


def summary(game: GameRecord, tr: Translator, user_id: int) -> str:
    """A game's state and players in one line that is not markdown."""
    status = {
        Status.LOBBY: tr("waiting for players"),
        Status.PLAYING: tr("your move") if game.seat_of(user_id) in game.awaited else tr("in play"),
        Status.FINISHED: tr("result not agreed yet") if game.claim else tr("finished"),
        Status.ABORTED: tr("aborted"),
    }[game.status]
    paused = tr("paused") if game.is_paused and game.status is Status.PLAYING else None
    is_open = any(seat.offer and not seat.offer.to and not seat.is_out for seat in game.seats)
    vacancy = tr("a seat is free") if is_open and game.status is Status.PLAYING else None
    names = ", ".join(map(players_of(game, tr).name, range(len(game.seats))))
    return dotted(status, paused, vacancy, names)


class GameDisplay:
    """A loaded game with one reader's translator, the players' names and its presenter."""

    def __init__(
        self, loaded: LoadedGame, tr: Translator | None = None, holders: Sequence[Member] = ()
    ) -> None:
        """Show a game in the reader's language, or with none in the table's, for public posts."""
        self.loaded = loaded
        self.game = loaded.game
        self.tr = tr or translator(loaded.game.language)
        self.players = players_of(loaded.game, self.tr, loaded.members, holders)

    def at(self, entry: LogEntry) -> "GameDisplay":
        """The game as shown for one entry of its log, whose seats may since have passed on."""
        if not any(number > entry.number for number in self.loaded.handovers):
            return self
        return GameDisplay(self.loaded, self.tr, self.loaded.holders_at(entry.number))

    @cached_property
    def presenter(self) -> Presenter[Any, Any]:
        plugin, kind = registry.plugin_for(self.game.kind), registry.kinds()[self.game.kind]
        return plugin.presenter(kind, self.loaded, self.tr, self.players)

    @property
    def is_private(self) -> bool:
        """Whether the game is played on one panel alone, with no table in any channel."""
        return registry.kinds()[self.game.kind].is_private

    @property
    def heading(self) -> str:
        return f"### {title(self.game, self.tr)}"

    def message(self, *blocks: Block | None, ping: Mapping[int, str] | None = None) -> Message:
        """A message in this game's colour."""
        return Message(blocks, registry.kinds()[self.game.kind].presenter.accent, ping or {})

    def note(self, text: str) -> Message:
        """A short reply about this game, with the way back to it while it is on."""
        back = self.next_step() if self.game.status is Status.PLAYING else None
        return self.message(self.heading, text, row(back))

    def ping_users(self, user_ids: Iterable[int | None], wanted: str) -> dict[int, str]:
        """A notification for each of these users, which names this game and what is wanted."""
        return dict.fromkeys(filter(None, user_ids), dotted(title(self.game, self.tr), wanted))

    def ping_seats(self, seats: Iterable[int], wanted: str) -> dict[int, str]:
        """Like `ping_users`, for whoever holds these seats."""
        return self.ping_users((self.game.seats[seat].holder.user_id for seat in seats), wanted)

    def mentions(self, seats: Iterable[int]) -> str:
        """The holders of these seats as mentions. The computer is named in bold."""
        named = (mention(self.game.seats[s].holder.user_id) or self.players.bold(s) for s in seats)
        return " ".join(dict.fromkeys(named))

    def event(self, entry: LogEntry, event: StoredEvent) -> str:
        """Word an event, naming whoever held each seat at the time."""
        then = self.at(entry)
        try:
            if is_table_event(event):
                return table_event_text(self.tr, then.players, parse(TableEvent, event))
            return then.presenter.event(event)
        except (ValueError, LookupError, TypeError, AttributeError):
            # One damaged event must not hold up the game's posts, its log or its export.
            if self.loaded.is_readable:
                log.exception("An event cannot be worded", extra={"game": self.game.id})
            return plain(f"{event.kind} {event.data}")

    def digest(self, entry: LogEntry, events: Sequence[StoredEvent]) -> str:
        """Word in brief the game's own events of one turn, which began with this entry."""
        try:
            return self.at(entry).presenter.digest(entry.seat, events)
        except (ValueError, LookupError, TypeError, AttributeError):
            # One damaged event must not hide the others, or hold up the game's posts.
            if self.loaded.is_readable:
                log.exception("A turn cannot be worded", extra={"game": self.game.id})
            return lines(*(self.event(entry, event) for event in events))

    def described(self, picture: Picture | None, view: object) -> Picture | None:
        """A picture of this view, with the text form that stands in for it."""
        if picture is None:
            return None
        text = picture.text_form or self.presenter.text_form(view)
        return replace(picture, alt_text=lines(picture.alt_text, unmarked(text)), text_form=text)

    def outcome(self) -> str:
        """Who won an ended game, and then why it ended."""
        tr, result = self.tr, self.game.result
        if self.game.status is Status.ABORTED:
            return tr("**This game was aborted.**")
        if result is None:
            return tr("This game has finished, but its result can no longer be read.")
        if result.is_conceded:
            cause = tr("The game was conceded.")
        else:
            cause = self.presenter.ending(result)
        if not result.winners:
            is_draw = registry.kinds()[self.game.kind].rules.has_winner and result.is_contest
            return lines(tr("It is a draw.") if is_draw else None, cause)
        winners = self.players.listed(result.winners)
        count = len(result.winners)
        return lines(tr.plural("🏆 {names} wins!", "🏆 {names} win!", count, names=winners), cause)

    def other_steps(self) -> list[Button]:
        """What an ended game's panel offers beside its next step."""
        steps = registry.plugin_for(self.game.kind).other_steps(self.game, self.tr)
        return [Button(each.label, control_id(each.control, *each.arguments)) for each in steps]

    def next_step(self) -> Button | None:
        """The button onward: My move while the game is on, and afterwards what follows it."""
        if self.game.status is Status.PLAYING:
            return Button(self.tr("My move"), Control.MY_MOVE.id(self.game.id), ButtonStyle.primary)
        if tournament := self.game.tournament:
            return Button(
                self.tr("My tournament"), Control.TOURNAMENT.id(tournament), ButtonStyle.primary
            )
        step = registry.plugin_for(self.game.kind).next_step(self.game, self.tr)
        if step is None:
            return None
        return Button(step.label, control_id(step.control, step.argument), ButtonStyle.primary)

"""The shared buttons and menus, and the routing of a tap to its handler.

A control's id holds all that its handler needs, so nothing lives in memory and a restart loses no
button. Posted ids stay in Discord for good, so a value or its arguments may change only with an
entry in `former_controls.py`.
"""

import inspect
from collections.abc import Awaitable, Callable
from enum import StrEnum
from functools import lru_cache
from typing import TypeVar

from discord import InteractionType

from bot.plugin import NEW_AGAINST_COMPUTER_CONTROL, NEW_CONTROL
from bot.tournament import tournaments
from cogs.ui.admission import admit
from cogs.ui.context import Interaction, answering
from cogs.ui.former_controls import FORMER_CONTROLS
from rules.core.reasons import ControlUnknown
from rules.core.refusal import Refusal

_FORMAT = "tw1"
_ROUTED = (InteractionType.component, InteractionType.modal_submit)

Handler = Callable[..., Awaitable[None]]
HandlerT = TypeVar("HandlerT", bound=Handler)
EnumT = TypeVar("EnumT", bound=StrEnum)

_handlers: dict[str, Handler] = {}
_signature_of = lru_cache(maxsize=256)(inspect.signature)


def control_id(name: str, *arguments: int | str) -> str:
    """The id that Discord keeps with a button or a menu, and sends back with each tap."""
    return ":".join(map(str, (_FORMAT, name, *arguments)))


class ControlSet(StrEnum):
    """The base of each list of controls: the shared `Control`, and one in each game's cogs."""

    def id(self, *arguments: int | str) -> str:
        return control_id(self, *arguments)

    def handler(self, function: HandlerT) -> HandlerT:
        """Register `function(ctx, *arguments)`. A menu's choice comes as one more argument."""
        _handlers[self] = function
        return function


class Control(ControlSet):
    """The controls that every game shares."""

    PLAY = "play"
    OPEN = "open"
    NEW = NEW_CONTROL
    NEW_AGAINST_COMPUTER = NEW_AGAINST_COMPUTER_CONTROL
    JOIN = "join"
    DECLARE = "claim"
    LEAVE = "leave"
    OPTION = "option"
    MINOR_OPTION = "minor"
    WISH = "wish"
    START = "start"
    FILL = "fill"
    INVITE = "invite"
    REMOVE = "remove"
    RENEW = "renew"
    LOBBY_SETTINGS = "lobby"
    LOBBY_DETAILS = "details"
    MY_MOVE = "mine"
    FORM = "form"
    # The More… menu has no handler: its choices are other controls' ids.
    MORE = "more"
    SIDE = "side"
    SUGGEST = "suggest"
    ACCEPT = "accept"
    SECOND = "second"
    DISMISS_SECOND = "dismiss-second"
    LOOK = "look"
    PAGES = "pages"
    TEXT_FORM = "text-form"
    TIPS = "tips"
    STEP = "step"
    BATTLE_REPORT = "report"
    UNDO = "undo"
    ASK_UNDO = "ask-undo"
    AGREE = "agree"
    DECLINE = "decline"
    RESULT = "result"
    GAME = "game"
    CONCEDE = "concede"
    ABORT = "abort"
    KEEP = "keep"
    LIST = "list"
    LOG = "log"
    PACK_APPLY = "pack-apply"
    PACK_RESTORE = "pack-restore"
    PACK_MOVE = "pack-move"
    PACK_CARD = "pack-card"
    PACK_FIELD = "pack-field"
    PACK_SET = "pack-set"
    RULE = "rule"
    OWN_RULE = "own-rule"
    OWN_RULES = "own-rules"
    OWN_RULE_EDIT = "own-rule-edit"
    OWN_RULE_SAVE = "own-rule-save"
    OWN_RULE_ASK_REMOVE = "own-rule-ask"
    OWN_RULE_REMOVE = "own-rule-remove"
    RULEBOOK_LINK_EDIT = "link-edit"
    RULEBOOK_LINK_SAVE = "link-save"
    RULEBOOK_LINK_ASK_REMOVE = "link-ask"
    RULEBOOK_LINK_REMOVE = "link-remove"
    NEW_TOURNAMENT = tournaments.NEW_CONTROL
    TOURNAMENT = tournaments.SHEET_CONTROL
    TOURNAMENT_JOIN = "tournament-join"
    TOURNAMENT_PAGE = "tournament-page"
    PACE = "pace"
    SEAT = "seat"
    PREFER = "prefer"
    PRIVACY = "privacy"
    SETTING = "setting"
    HELP = "help"
    LEDGER_MOVE = "ledger-move"


class GameAction(StrEnum):
    """The first argument of `Control.GAME`: what to do, as the /game command of that name does."""

    SHOW = "show"
    LOG = "log"
    VERIFY = "verify"
    UNDO = "undo"
    CONCEDE = "concede"
    ABORT = "abort"
    REMATCH = "rematch"
    EXPORT = "export"
    PACE = "pace"
    PAUSE = "pause"
    RESUME = "resume"
    SEAT = "seat"
    WATCH = "watch"
    UNWATCH = "unwatch"


class SeatChange(StrEnum):
    """What `Control.SEAT` does to a seat."""

    OFFER = "offer"
    WITHDRAW_OFFER = "keep"
    GIVE_TO_COMPUTER = "computer"
    TAKE = "take"


def member_named(choices: type[EnumT], value: str) -> EnumT:
    """The member of an enum that a control's argument names. An id can be forged, so none may."""
    try:
        return choices(value)
    except ValueError:
        raise Refusal(ControlUnknown()) from None


def _arguments(handler: Handler, texts: list[str]) -> list[int | str]:
    """The id's arguments as the handler's own types. An id can be forged, so they may not fit."""
    signature = _signature_of(handler)
    parameters = list(signature.parameters.values())[1:]
    if parameters and parameters[-1].kind is inspect.Parameter.VAR_POSITIONAL:
        parameters += parameters[-1:] * len(texts)
    try:
        signature.bind(None, *texts)
        pairs = zip(parameters, texts, strict=False)
        return [int(text) if each.annotation is int else text for each, text in pairs]
    except (TypeError, ValueError):
        raise Refusal(ControlUnknown()) from None


def _name_and_texts(custom_id: str, given: list[str]) -> list[str]:
    """The name of the control that is meant, and then its arguments with what was `given`."""
    if given and f"{custom_id}:".startswith(f"{Control.MORE.id()}:"):
        custom_id, given = given[0], []
    id_format, _, rest = custom_id.partition(":")
    if id_format != _FORMAT:
        raise Refusal(ControlUnknown())
    name, *texts = [*rest.split(":"), *given]
    former = FORMER_CONTROLS.get(name)
    return (former and former.rewrite(texts)) or [name, *texts]


async def route(interaction: Interaction) -> None:
    """Hand a tap or a submitted dialog to its control's handler."""
    if interaction.type not in _ROUTED or not await admit(interaction):
        return
    custom_id = str(dict(interaction.data or {}).get("custom_id", ""))
    async with answering(interaction) as ctx:
        name, *texts = _name_and_texts(custom_id, ctx.selection + ctx.typed)
        if name not in _handlers:
            raise Refusal(ControlUnknown())
        await _handlers[name](ctx, *_arguments(_handlers[name], texts))

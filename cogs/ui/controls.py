"""Every button and menu, and the routing of a tap to its handler.

A control's id holds all that its handler needs, so nothing lives in memory and a restart loses no
button. Posted ids stay in Discord for good, so none of these values or their arguments may change.
"""

import inspect
from collections.abc import Awaitable, Callable
from enum import StrEnum
from typing import TypeVar

from discord import InteractionType

from cogs.ui.admission import admit
from cogs.ui.context import Interaction, answering
from rules.core.reasons import ControlUnknown
from rules.core.refusal import Refusal

_FORMAT = "tw1"
_ROUTED = (InteractionType.component, InteractionType.modal_submit)

Handler = Callable[..., Awaitable[None]]
HandlerT = TypeVar("HandlerT", bound=Handler)

_handlers: dict[str, Handler] = {}


class Control(StrEnum):
    JOIN = "join"
    CLAIM = "claim"
    LEAVE = "leave"
    OPTION = "option"
    MINOR_OPTION = "minor"
    WISH = "wish"
    START = "start"
    MY_MOVE = "mine"
    ANSWER = "answer"
    REPORT = "report"
    TICK = "tick"
    WRITE = "write"
    SIDE = "side"
    PAGE = "page"
    SUGGEST = "suggest"
    ACCEPT = "accept"
    LOOK = "look"
    BACK = "back"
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
    BAND = "band"
    BAND_USE = "band-use"
    DESIGN = "design"
    DESIGN_TICK = "design-tick"
    DESIGN_WRITE = "design-write"
    DESIGN_OPEN = "design-open"
    DESIGN_SHOW = "design-show"
    DESIGN_DELETE = "design-delete"
    BRIEFING = "briefing"
    CORRECT = "correct"
    BOOKS = "books"
    SHEET = "sheet"
    SHEET_ANSWER = "sheet-answer"
    SHEET_TICK = "sheet-tick"
    SHEET_TURN = "sheet-turn"
    SHEET_WRITE = "sheet-write"
    EVENT_DRAW = "event-draw"
    MAP = "map"
    PACK_APPLY = "pack-apply"
    PACK_RESTORE = "pack-restore"
    PACK_MOVE = "pack-move"
    PACK_CARD = "pack-card"
    PACK_FIELD = "pack-field"
    PACK_SET = "pack-set"
    PACK_OWNED = "pack-owned"
    PACK_TICK = "pack-tick"
    RULE = "rule"
    CARD = "card"
    PACE = "pace"
    SEAT = "seat"
    PREFER = "prefer"
    PRIVACY = "privacy"
    SETTING = "setting"
    HELP = "help"

    def id(self, *arguments: int | str) -> str:
        return ":".join(map(str, (_FORMAT, self, *arguments)))

    def handler(self, function: HandlerT) -> HandlerT:
        """Register `function(visit, *arguments)`. A menu's choice comes as one more argument."""
        _handlers[self] = function
        return function


def _arguments(handler: Handler, texts: list[str]) -> list[int | str]:
    """The id's arguments as the handler's own types. An id can be forged, so they may not fit."""
    signature = inspect.signature(handler)
    parameters = list(signature.parameters.values())[1:]
    if parameters and parameters[-1].kind is inspect.Parameter.VAR_POSITIONAL:
        parameters += parameters[-1:] * len(texts)
    try:
        signature.bind(None, *texts)
        pairs = zip(parameters, texts, strict=False)
        return [int(text) if each.annotation is int else text for each, text in pairs]
    except (TypeError, ValueError):
        raise Refusal(ControlUnknown()) from None


async def route(interaction: Interaction) -> None:
    """Hand a tap or a submitted dialog to its control's handler."""
    if interaction.type not in _ROUTED or not await admit(interaction):
        return
    data: dict[str, object] = dict(interaction.data or {})
    id_format, _, rest = str(data.get("custom_id", "")).partition(":")
    name, *texts = rest.split(":")
    async with answering(interaction) as ctx:
        if id_format != _FORMAT or name not in _handlers:
            raise Refusal(ControlUnknown())
        handler = _handlers[name]
        await handler(ctx, *_arguments(handler, texts + ctx.selection + ctx.typed))

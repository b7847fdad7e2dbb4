"""The preview of a board's photo: correcting its corners, and saving it.

Every control carries the corners that its screen shows, so what is saved is what was seen.
"""

import re
from enum import StrEnum
from itertools import chain

from discord import ButtonStyle
from pydantic import ValidationError

from bot.ad1666.photo_previews import PhotoPreview, PhotoPreviews
from cogs.ad1666.board.map_saving import map_title, save_map
from cogs.ad1666.controls import Ad1666Control
from cogs.ad1666.style import ACCENT
from cogs.ui.context import InteractionContext
from cogs.ui.controls import member_named
from cogs.ui.message import Block, Button, Dialog, Menu, Message, Row, row
from cogs.ui.uploads import make_file
from content.ad1666.map_schema import Map, Photo
from content.ad1666.schema import Ad1666Content
from content.ad1666.squares import MOST_COLUMNS, MOST_ROWS, square_at
from render.ad1666.board.board_picture import snapshot
from render.ad1666.board.corner_pictures import CLOSEST_ZOOM, dots, dots_picture, outline_picture
from render.ad1666.board.corners import Corners, fault_in, straightened, turned, whole
from render.markup import bold
from render.presenter import Choice
from render.refusals import refusal_text
from rules.ad1666.board.starting_board import bare_board
from rules.ad1666.reasons.board import PhotoNeedsSize
from rules.core.reasons import ControlUnknown
from rules.core.refusal import Refusal

_CORNERS = re.compile(r"-?[0-9]{1,4}(,-?[0-9]{1,4}){7}")


class _Step(StrEnum):
    SHOW = "show"
    SAVE = "save"
    CANCEL = "cancel"
    ASK_SIZE = "ask-size"
    SET_SIZE = "size"
    # Show the dots for a corner. Its arguments are the zoom, the corner, and any dot chosen.
    DOTS = "dots"


def size_of(columns: object, rows: object) -> Photo:
    try:
        return Photo.model_validate({"columns": columns, "rows": rows})
    except ValidationError:
        raise Refusal(PhotoNeedsSize(least=4, columns=MOST_COLUMNS, rows=MOST_ROWS)) from None


def _labels(preview: PhotoPreview) -> tuple[str, ...]:
    """The corners' names, which are those of their squares."""
    across, down = preview.game_map.plan.extent
    return tuple(square_at((across[x], down[y])) for x, y in ((0, 0), (-1, 0), (-1, -1), (0, -1)))


def _id(preview: PhotoPreview, corners: Corners, step: _Step, *more: int | str) -> str:
    return Ad1666Control.MAP_PHOTO.id(preview.id, ",".join(map(str, chain(*corners))), step, *more)


async def _straightened(ctx: InteractionContext, preview: PhotoPreview, corners: Corners) -> bytes:
    if fault := fault_in(corners, preview.size, _labels(preview)):
        raise Refusal(fault)
    columns, rows = map(len, preview.game_map.plan.extent)
    return await make_file(ctx, straightened, preview.jpeg, corners, columns, rows)


async def show_preview(ctx: InteractionContext, preview: PhotoPreview, corners: Corners) -> None:
    """Show the corners, and the board that they give or why they give none.

    Corners are moved one at a time, so an impossible outline has to be kept and worked on.
    """
    tr, labels, game_map = ctx.tr, _labels(preview), preview.game_map
    board = save = None
    if fault := fault_in(corners, preview.size, labels):
        text = refusal_text(tr, [fault])
    else:
        text = tr(
            "{name} is not saved yet. Does the grid lie on your board's squares? If not, move a "
            "corner.",
            name=bold(map_title(ctx, game_map)),
        )
        bare = bare_board(await ctx.content(Ad1666Content), game_map)
        board = snapshot(tr, bare, await _straightened(ctx, preview, corners))
        save = Button(tr("Save"), _id(preview, corners, _Step.SAVE), ButtonStyle.primary)
    # Without a guess to go by, a corner may be anywhere in the photo.
    zoom = int(not fault and corners != whole(preview.size))
    choices = [Choice(str(n), tr("Corner {square}", square=each)) for n, each in enumerate(labels)]
    # Discord refuses two controls with one id, which turned corners could otherwise make.
    uncut = _id(preview, whole(preview.size), _Step.SHOW, "whole")
    others = [
        Button(tr("Turn it"), _id(preview, turned(corners), _Step.SHOW)),
        corners != whole(preview.size) and Button(tr("Use the whole photo"), uncut),
        game_map.photo and Button(tr("Columns and rows"), _id(preview, corners, _Step.ASK_SIZE)),
        Button(tr("Cancel"), _id(preview, corners, _Step.CANCEL)),
    ]
    blocks: list[Block | None] = [
        text,
        outline_picture(tr, preview.jpeg, preview.size, corners, labels),
        board,
        row(save),
        Menu(tr("Move a corner"), _id(preview, corners, _Step.DOTS, zoom), choices),
        Row([each for each in others if each], width=2),
    ]
    await ctx.reply(Message(blocks, ACCENT))


async def _show_dots(
    ctx: InteractionContext, preview: PhotoPreview, corners: Corners, zoom: int, corner: int
) -> None:
    tr, places = ctx.tr, dots(preview.size, corners[corner], zoom)
    text = tr(
        "Which dot is nearest to the outer corner of square {square}? Each choice zooms in, "
        "until the corner is placed.",
        square=bold(_labels(preview)[corner]),
    )
    choices = [Choice(str(number), str(number)) for number in places]
    wider = Button(tr("Zoom out"), _id(preview, corners, _Step.DOTS, zoom - 1, corner))
    blocks: list[Block | None] = [
        text,
        dots_picture(tr, preview.jpeg, places, corners[corner]),
        Menu(tr("The nearest dot"), _id(preview, corners, _Step.DOTS, zoom, corner), choices),
        row(Button(tr("Done"), _id(preview, corners, _Step.SHOW)), wider if zoom else None),
    ]
    await ctx.reply(Message(blocks, ACCENT))


def _number(text: str, most: int, least: int = 0) -> int:
    if text not in map(str, range(least, most + 1)):
        raise Refusal(ControlUnknown())
    return int(text)


async def _move_corner(
    ctx: InteractionContext, preview: PhotoPreview, corners: Corners, given: tuple[str, ...]
) -> None:
    if len(given) < 2:
        raise Refusal(ControlUnknown())
    zoom, corner = _number(given[0], CLOSEST_ZOOM), _number(given[1], 3)
    if given[2:]:
        places = dots(preview.size, corners[corner], zoom)
        chosen = places[_number(given[2], len(places), least=1)]
        corners, zoom = (*corners[:corner], chosen, *corners[corner + 1 :]), zoom + 1
    if zoom > CLOSEST_ZOOM:
        await show_preview(ctx, preview, corners)
    else:
        await _show_dots(ctx, preview, corners, zoom, corner)


def _resized(preview: PhotoPreview, typed: str) -> PhotoPreview:
    """The preview with another count of squares. Its id is new, which closes older screens."""
    counts = re.findall(r"[-0-9.]+", typed)
    size = size_of(*counts) if len(counts) == 2 else size_of(None, None)
    game_map = Map.model_validate(preview.game_map.model_dump() | {"photo": size})
    return PhotoPreview(game_map, preview.jpeg, preview.size)


@Ad1666Control.MAP_PHOTO.handler
async def take_step(
    ctx: InteractionContext, preview_id: str, listed: str, name: str, *given: str
) -> None:
    previews, step = ctx.services.of(PhotoPreviews), member_named(_Step, name)
    preview = previews.get(ctx.caller, preview_id)
    if not _CORNERS.fullmatch(listed):
        raise Refusal(ControlUnknown())
    numbers = list(map(int, listed.split(",")))
    corners, size = tuple(zip(numbers[::2], numbers[1::2], strict=True)), preview.game_map.photo
    match step:
        case _Step.SAVE:
            await save_map(ctx, preview.game_map, await _straightened(ctx, preview, corners))
            previews.drop(ctx.caller, preview)
        case _Step.CANCEL:
            previews.drop(ctx.caller, preview)
            await ctx.reply(Message([ctx.tr("Nothing has changed.")], ACCENT))
        case _Step.DOTS:
            await _move_corner(ctx, preview, corners, given)
        case _Step.ASK_SIZE if size:
            title, label = ctx.tr("Columns and rows"), ctx.tr("Squares across, then down")
            control = _id(preview, corners, _Step.SET_SIZE)
            await ctx.ask_to_type(
                Dialog(title, label, control, 12, f"{size.columns} x {size.rows}")
            )
        case _Step.SET_SIZE if size:
            previews.hold(ctx.caller, preview := _resized(preview, " ".join(given)))
            await show_preview(ctx, preview, corners)
        case _:
            await show_preview(ctx, preview, corners)

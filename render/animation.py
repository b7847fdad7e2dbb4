"""Pictures one after another as a GIF, which Discord and a browser both play."""

from collections.abc import Sequence
from dataclasses import dataclass
from io import BytesIO

from PIL import GifImagePlugin, Image, ImageChops

# One is left over, with which a frame leaves the pixels that have not changed.
_COLOURS = _UNCHANGED = 255
_LEAVE_IN_PLACE, _END_OF_FILE = 1, b";"
_PALETTE_SAMPLES = 5


@dataclass(frozen=True, slots=True)
class Frame:
    """Picture files to be shown one under another, and for how long."""

    parts: Sequence[bytes]
    milliseconds: int


def _size(frame: Frame) -> tuple[int, int]:
    sizes = [Image.open(BytesIO(part)).size for part in frame.parts]
    return max(width for width, _ in sizes), sum(height for _, height in sizes)


def _stacked(frame: Frame, size: tuple[int, int], background: str) -> Image.Image:
    image, top = Image.new("RGB", size, background), 0
    for part in map(Image.open, map(BytesIO, frame.parts)):
        image.paste(part.convert("RGB"), ((size[0] - part.width) // 2, top))
        top += part.height
    return image


def _palette(frames: Sequence[Frame], size: tuple[int, int], background: str) -> Image.Image:
    """One palette for all frames, so that only what moves has to be stored again."""
    samples = [*frames[:: len(frames) // _PALETTE_SAMPLES + 1], frames[-1]]
    width, height = size[0] // 2, size[1] // 2
    sheet = Image.new("RGB", (width, height * len(samples)))
    for place, frame in enumerate(samples):
        half = _stacked(frame, size, background).resize((width, height), Image.Resampling.NEAREST)
        sheet.paste(half, (0, height * place))
    return sheet.quantize(_COLOURS, Image.Quantize.MAXCOVERAGE)


def _changes(before: Image.Image, after: Image.Image) -> Image.Image:
    """A frame that is transparent wherever the one before it has the same colour."""
    difference = Image.frombytes("L", after.size, ImageChops.difference(before, after).tobytes())
    changes = after.copy()
    changes.paste(_UNCHANGED, mask=difference.point([255] + [0] * 255))
    return changes


def _encoded(frames: Sequence[Frame], background: str) -> bytes:
    widths, heights = zip(*map(_size, frames), strict=True)
    size = max(widths), max(heights)
    palette = _palette(frames, size, background)
    # Frame by frame, since `Image.save` would hold them all at once, which takes 50 MiB.
    chunks: list[bytes] = []
    shown = None
    for frame in frames:
        stacked = _stacked(frame, size, background)
        image = stacked.quantize(palette=palette, dither=Image.Dither.NONE)
        if shown is None:
            # All 256 entries, so that the transparent one is among them.
            image.putpalette(bytes(palette.getpalette() or ()).ljust(3 * 256, b"\0"))
            chunks += GifImagePlugin.getheader(image.copy(), info={"loop": 0})[0]
        chunks += GifImagePlugin.getdata(
            image if shown is None else _changes(shown, image),
            duration=frame.milliseconds,
            transparency=_UNCHANGED,
            disposal=_LEAVE_IN_PLACE,
        )
        shown = image
    return b"".join([*chunks, _END_OF_FILE])


def gif(frames: Sequence[Frame], background: str, most_bytes: int) -> bytes:
    """A looping GIF. While it is too large, every other frame is dropped, but never the last."""
    while len(file := _encoded(frames, background)) > most_bytes and len(frames) > 1:
        frames = frames[::-2][::-1]
    return file

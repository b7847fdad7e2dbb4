"""Pictures one after another as a GIF, which Discord and a browser both play."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from io import BytesIO

from PIL import Image

# One is left over, with which a frame leaves the pixels that have not changed.
_COLOURS = 255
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


def _encoded(frames: Sequence[Frame], background: str) -> bytes:
    widths, heights = zip(*map(_size, frames), strict=True)
    size = max(widths), max(heights)
    palette = _palette(frames, size, background)
    images: Iterator[Image.Image] = (
        _stacked(frame, size, background).quantize(palette=palette, dither=Image.Dither.NONE)
        for frame in frames
    )
    durations = [frame.milliseconds for frame in frames]
    next(images).save(
        file := BytesIO(), "GIF", save_all=True, append_images=images, duration=durations, loop=0
    )
    return file.getvalue()


def gif(frames: Sequence[Frame], background: str, most_bytes: int) -> bytes:
    """A looping GIF. While it is too large, every other frame is dropped, but never the last."""
    while len(file := _encoded(frames, background)) > most_bytes and len(frames) > 1:
        frames = frames[::-2][::-1]
    return file

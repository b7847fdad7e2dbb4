"""Nim in words and a picture."""

from functools import partial
from typing import assert_never

from render.canvas import Canvas, Picture
from render.presenter import Choice, Presenter, Question
from rules.core.events import parse
from tests.nim.rules import HeapLaid, NimContent, NimEvent, NimView, StonesTaken


def draw_heap(stones):
    """Paint the heap. A worker process runs this, so it is a function of the module."""
    canvas = Canvas(400, 50, "white")
    for left in range(10, 10 + 35 * stones, 35):
        canvas.box((left, 10, left + 30, 40), fill="grey")
    return canvas.png()


class NimPresenter(Presenter[NimContent, NimView]):
    title = "Nim"
    accent = 0x808080

    def introduction(self, options):
        return self.tr("Whoever takes the last stone wins.")

    def setting(self, name, value):
        return Choice(value, self.tr("{count} stones", count=value))

    def event(self, event):
        match told := parse(NimEvent, event):
            case HeapLaid(stones=stones):
                return self.tr("The heap has {count} stones.", count=stones)
            case StonesTaken(seat=seat, count=count):
                return self.tr("{name} takes {count}.", name=self.players.bold(seat), count=count)
            case _:
                assert_never(told)

    def ending(self, result):
        return self.tr("The last stone is taken.")

    def table_text(self, view):
        return self.tr("Stones left: {count}", count=view.stones)

    def panel_text(self, view):
        return self.table_text(view)

    def table_picture(self, view):
        return Picture("heap.png", self.table_text(view), partial(draw_heap, view.stones))

    def verb(self, view, verb):
        # A move is a plain button only when it has one answer.
        return self.tr("Take the last stone")

    def question(self, view, form, field):
        choices = [Choice(n, self.tr("Take {count}", count=n)) for n in field.options]
        return Question(self.tr("How many?"), choices, layout="buttons")

"""The events that only a game by post tells, in words."""

from typing import assert_never

from content.translations import N_
from render.ad1666.board import card_tests, terms
from render.ad1666.board.intention_words import ORDER_STOPPED
from render.ad1666.scenario import side_sentences
from render.ad1666.scenario.event_names import EventNames
from render.ad1666.scenario.score import signed
from render.markup import (
    one_line,
    plain,
)
from rules.ad1666.model import board_events as events
from rules.ad1666.model.board_state import Obstacle
from rules.ad1666.model.event_parts import FigureTag

_LONGEST_TEXT = 300
_QUEUE_CANCELLED: dict[Obstacle, str] = {
    "enemy": N_("Your queue is cancelled: an enemy came near {figure}."),
    "taken": N_("Your queue is cancelled: {figure} can no longer take that square."),
}


def _typed(text: str) -> str:
    """What a player typed, made safe to show."""
    return plain(one_line(text, _LONGEST_TEXT))


def _walked(names: EventNames, event: events.Walked) -> str:
    way = plain(terms.way_text(names.tr, event.points, event.crossed))
    return f"{names.figure(event.figure)}: {event.start} → **{event.square}** ({way})"


def event_text(names: EventNames, event: events.BoardEvent) -> str:
    tr = names.tr
    match event:
        case events.TerrainLaid():
            return tr(
                side_sentences.LAID_TERRAIN[event.side],
                square=event.square,
                terrain=tr(terms.TERRAIN[event.terrain]),
            )
        case events.FigurePut():
            return tr(
                "{figure} is placed on **{square}**.",
                figure=names.figure(event.figure),
                square=event.square,
            )
        case events.ReservesHeldBack():
            return tr(side_sentences.HOLDS_RESERVES[event.side])
        case events.FirstGoCeded():
            return tr(side_sentences.CEDES[event.side])
        case events.Activated():
            return tr(
                "▶️ {figure} activates, on {square}.",
                figure=names.figure(event.figure),
                square=event.square,
            )
        case events.Charged():
            return tr(
                "{figure} charges {other}.",
                figure=names.figure(event.figure),
                other=names.figure(event.other),
            )
        case events.ActivationEnded():
            return tr("-# The activation ends.")
        case events.Walked():
            return _walked(names, event)
        case events.Jumped(has_no_way=True):
            return tr(
                "{figure}: {start} → **{square}**. ⚠️ The map shows no open way there.",
                figure=names.figure(event.figure),
                start=event.start,
                square=event.square,
            )
        case events.Jumped():
            return tr(
                "{figure}: {start} → **{square}**.",
                figure=names.figure(event.figure),
                start=event.start,
                square=event.square,
            )
        case events.AllowanceExceeded():
            return tr(
                "⚠️ That is more than the card's movement points ({count}).", count=event.count
            )
        case events.DoorChanged(figure=FigureTag() as figure, how="forced"):
            return tr(
                "{figure} forces the way at {edge}.",
                figure=names.figure(figure),
                edge=terms.edge_text(event.edge),
            )
        case events.DoorChanged(figure=FigureTag() as figure, how="opened"):
            return tr(
                "{figure} opens the door at {edge}.",
                figure=names.figure(figure),
                edge=terms.edge_text(event.edge),
            )
        case events.DoorChanged(figure=FigureTag() as figure, how="shut"):
            return tr(
                "{figure} shuts the door at {edge}.",
                figure=names.figure(figure),
                edge=terms.edge_text(event.edge),
            )
        case events.DoorChanged(figure=FigureTag() as figure, how="unlocked"):
            return tr(
                "{figure} unlocks and opens the door at {edge}.",
                figure=names.figure(figure),
                edge=terms.edge_text(event.edge),
            )
        case events.DoorChanged():
            return tr(
                "Now at {edge}: {became}.",
                edge=terms.edge_text(event.edge),
                became=tr(terms.EDGES[event.became]),
            )
        case events.WindowClimbed():
            return tr(
                "👁️ By the map, {figure} climbs through a window. If so, report that Peace ends.",
                figure=names.figure(event.figure),
            )
        case events.Spotted():
            return tr(
                "👁️ By the map, {other} can see {figure}. If you agree, report that Peace ends.",
                other=names.figure(event.other),
                figure=names.figure(event.figure),
            )
        case events.Narrated():
            return tr("> {text}", text=_typed(event.text))
        case events.HandsDealt():
            return tr(
                "Cards are dealt: {counts[0]} for red, {counts[1]} for blue.", counts=event.counts
            )
        case events.CardsDrawn():
            return tr("You draw: {played}.", played=terms.faces_text(tr, event.played))
        case events.HandSet():
            return tr(
                "These cards are set for the lesson, and not drawn: {played}.",
                played=terms.valued_cards(tr, names.content, event.played),
            )
        case events.ExtraCardDrawn():
            return tr("{player} draws one more card.", player=names.player(event.seat))
        case events.CardsThrownAway():
            return tr(
                "{player} discards: {played}.",
                player=names.player(event.seat),
                played=terms.faces_text(tr, event.played),
            )
        case events.TopCardFlipped():
            return tr(
                "{player} turns up the top card: **{played}**.",
                player=names.player(event.seat),
                played=terms.faces_text(tr, event.played),
            )
        case events.DeckShuffled():
            return tr("Reshuffled: {deck}.", deck=terms.deck_text(tr, event.deck))
        case events.MeleesNamed():
            return tr("⚔️ Melees this turn: {count}.", count=event.count)
        case events.CardTestCalled(other=FigureTag() as other):
            return tr(
                "🎴 {purpose}: {figure} against {other}.",
                purpose=tr(terms.PURPOSES[event.purpose]),
                figure=names.figure(event.figure),
                other=names.figure(other),
            )
        case events.CardTestCalled():
            return tr(
                "🎴 {purpose}: {figure}.",
                purpose=tr(terms.PURPOSES[event.purpose]),
                figure=names.figure(event.figure),
            )
        case events.CardLaidDown(source="hand"):
            return tr("-# {player} plays a card face down.", player=names.player(event.seat))
        case events.CardLaidDown(source="magic"):
            return tr(
                "-# {player} plays the top card of the magic deck.", player=names.player(event.seat)
            )
        case events.CardLaidDown():
            return tr(
                "-# {player} plays the top card of the deck.", player=names.player(event.seat)
            )
        case events.CardsShown():
            return card_tests.shown_text(names, event)
        case events.Reinforced(figure=FigureTag() as figure):
            return tr(
                "{player} reinforces {figure} with: **{played}**.",
                player=names.player(event.seat),
                figure=names.figure(figure),
                played=terms.faces_text(tr, event.played),
            )
        case events.Reinforced():
            return tr(
                "{player} reinforces with: **{played}**.",
                player=names.player(event.seat),
                played=terms.faces_text(tr, event.played),
            )
        case events.NotReinforced():
            return tr("-# {player} does not reinforce.", player=names.player(event.seat))
        case events.ModifierSet(figure=FigureTag() as figure):
            return tr(
                "{figure} has a modifier of {signed}.",
                figure=names.figure(figure),
                signed=signed(event.count),
            )
        case events.ModifierSet():
            return tr(side_sentences.HAS_MODIFIER[event.side], signed=signed(event.count))
        case events.ResultDeclared():
            return card_tests.declared_text(names, event)
        case events.CardTestDropped():
            return card_tests.dropped_text(names, event)
        case events.OrdersChanged():
            return tr("You change your standing orders.")
        case events.QueueCancelled():
            return tr(_QUEUE_CANCELLED[event.why], figure=names.figure(event.figure))
        case events.OrderStopped():
            return tr(ORDER_STOPPED[event.why], figure=names.figure(event.figure))
        case events.CounterSet():
            return tr(
                "{figure}, {text}: {count}.",
                figure=names.figure(event.figure),
                text=_typed(terms.counter_name(tr, event.text)),
                count=event.count,
            )
        case events.QueryAsked():
            return tr(
                "❓ {player} asks: “{text}”",
                player=names.player(event.seat),
                text=_typed(event.text),
            )
        case events.QueryAnswered():
            return tr(
                "💬 {player} answers: “{text}”",
                player=names.player(event.seat),
                text=_typed(event.text),
            )
        case events.QueryDropped():
            return tr("{player} closes the question.", player=names.player(event.seat))
        case events.BoardAmended():
            return tr(
                "✏️ {player} corrects the board: “{text}”",
                player=names.player(event.seat),
                text=_typed(event.text),
            )
        case events.ItemSquareCorrected():
            return tr(
                "On the ground at {square}: {item}.",
                square=event.square,
                item=names.item(event.item, face_down=event.token),
            )
        case events.ActivationCorrected(has_acted=True):
            return tr("{figure} counts as activated.", figure=names.figure(event.figure))
        case events.ActivationCorrected():
            return tr("{figure} has yet to activate.", figure=names.figure(event.figure))
        case events.ActingSideCorrected():
            return tr(side_sentences.ACTIVATES_NEXT[event.side])
        case _:
            assert_never(event)

"""The events that only Archenemy mode tells, in words."""

from typing import assert_never

from content.ad1666.scenario_schema import roman
from content.translations import N_
from render.ad1666.archenemy import summons
from render.ad1666.event_cards.card_text import OUTCOMES
from render.ad1666.scenario.event_names import EventNames
from render.markup import (
    bold,
)
from rules.ad1666.model import archenemy_events as events
from rules.ad1666.model.event_deck import complication

_DIRECTIONS: dict[events.Direction, str] = {
    "north": N_("top edge"),
    "east": N_("right edge"),
    "south": N_("bottom edge"),
    "west": N_("left edge"),
}


def event_text(names: EventNames, event: events.ArchenemyEvent) -> str:
    tr = names.tr
    match event:
        case events.ArchenemyNamed():
            return tr("{player} is the Archenemy.", player=names.player(event.seat))
        case events.LeaderNamed():
            return tr(
                "{player} leads the Team, and plays for its initiative.",
                player=names.player(event.seat),
            )
        case events.FirstChooserDrawn(side="blue"):
            return tr("By lot, the Team takes a faction first.")
        case events.FirstChooserDrawn():
            return tr("By lot, the Archenemy takes a faction first.")
        case events.EventHandDrawn():
            return tr(
                "The Archenemy draws event cards: {count}, and now holds {left}.",
                count=event.count,
                left=event.left,
            )
        case events.EventHandDiscarded():
            return tr(
                "The Archenemy discards down to nine: {hand}.",
                hand=summons.numbered_text(names.content.event_faces, event.hand),
            )
        case events.MinionSummoned():
            cards = summons.numbered_text(names.content.event_faces, event.hand)
            return tr(
                "The Archenemy summons {figure} ({combination}).",
                figure=names.figure(event.figure),
                combination=f"{tr(summons.KINDS[event.combination])} {cards}".strip(),
            )
        case events.ComplicationDrawn():
            return _complication(names, event)
        case events.ComplicationTested(passed=True):
            return tr("{figure} passes the test.", figure=names.figure(event.figure))
        case events.ComplicationTested():
            return tr("{figure} fails the test.", figure=names.figure(event.figure))
        case events.ComplicationApplied():
            return tr(OUTCOMES[event.outcome])
        case events.Wandered():
            return tr(
                "The card is: {face}. {figure} spends 2 movement points going toward the "
                "{direction}, and gets only a partial action.",
                face=names.face(event.card, event.suit),
                figure=names.figure(event.figure),
                direction=tr(_DIRECTIONS[event.direction]),
            )
        case events.NoThugCame():
            return tr("No Thug comes.")
        case events.RainChanged(falls=True):
            return tr("It begins to rain, and lasts until Drizzle is drawn again.")
        case events.RainChanged():
            return tr("The rain stops.")
        case events.WatchTokenAdded():
            return tr(
                "The watch is drawn elsewhere. Watch tokens: +1, making **{left}**.",
                left=event.left,
            )
        case _:
            assert_never(event)


def _complication(names: EventNames, event: events.ComplicationDrawn) -> str:
    tr, row = names.tr, complication(names.content.archenemy_scenario[event.scenario], event.card)
    target = names.figure(event.figure) if event.figure else tr("Nobody")
    drawn = bold(f"{roman(event.card)}, {tr.name(row.name)}")
    return tr("Complication, with {target} as its target: {drawn}", target=target, drawn=drawn)

"""Any stored event of a scenario or of Archenemy mode, in words."""

from render.ad1666.archenemy import events as archenemy_events
from render.ad1666.board import events as board_events
from render.ad1666.board import movement, results
from render.ad1666.draft import events as draft_events
from render.ad1666.mechanics import all_words
from render.ad1666.scenario import events as scenario_events
from render.ad1666.scenario.event_names import EventNames
from render.markup import lines, plain, small
from rules.ad1666.draft.events import DraftEvent
from rules.ad1666.model.archenemy_events import ArchenemyEvent
from rules.ad1666.model.board_events import BoardEvent
from rules.ad1666.model.fight_events import FightEvent
from rules.ad1666.model.movement_events import MovementEvent
from rules.ad1666.model.scenario_events import ScenarioEvent
from rules.core.events import StoredEvent, parse, types_by_kind


def worded(names: EventNames, stored: StoredEvent) -> str:
    """Word an event, without saying who reported it."""
    if stored.kind in types_by_kind(ScenarioEvent):
        return scenario_events.event_text(names, parse(ScenarioEvent, stored))
    if stored.kind in types_by_kind(BoardEvent):
        return board_events.event_text(names, parse(BoardEvent, stored))
    if stored.kind in types_by_kind(FightEvent):
        return results.event_text(names, parse(FightEvent, stored))
    if stored.kind in types_by_kind(MovementEvent):
        return movement.event_text(names, parse(MovementEvent, stored))
    if stored.kind in types_by_kind(ArchenemyEvent):
        return archenemy_events.event_text(names, parse(ArchenemyEvent, stored))
    if stored.kind in types_by_kind(DraftEvent):
        event = parse(DraftEvent, stored)
        return draft_events.event_text(names.content, names.tr, names.players, event)
    return all_words.event_text(names, stored)


def event_text(names: EventNames, stored: StoredEvent) -> str:
    """Word an event, and say who reported it if several people could have."""
    told = worded(names, stored)
    if stored.reporter is None or names.players.are_one_person:
        return told
    credit = names.tr("Reported by {player}.", player=plain(names.players.name(stored.reporter)))
    return lines(told, small(credit))

"""Which wounds and deaths a digest tells, so that it tells each of them once."""

from collections.abc import Sequence
from itertools import takewhile

from render.ad1666.games.events import worded
from render.ad1666.scenario.event_names import EventNames
from rules.ad1666.model.fight_events import CardTestSettled
from rules.ad1666.model.scenario_events import Killed, Wounded
from rules.core.events import StoredEvent, parse

KINDS = (Killed.kind, Wounded.kind)


def _victim(event: StoredEvent) -> str:
    return str(event.data["figure"])


def counts_after(events: Sequence[StoredEvent], index: int) -> list[StoredEvent]:
    """The count of wounds that the result at `index` leaves each victim with.

    One who takes a remedy at once is left out, since the remedy tells the count.
    """
    after = takewhile(lambda each: each.kind != CardTestSettled.kind, events[index + 1 :])
    wounds = [(parse(Wounded, each), each) for each in after if each.kind == Wounded.kind]
    found = []
    for hit in parse(CardTestSettled, events[index]).hits:
        own = [pair for pair in wounds if pair[0].figure == hit.victim]
        if own and own[-1][0].count >= own[0][0].count:
            found.append(own[0][1])
    return found


def lasting(events: Sequence[StoredEvent], later: Sequence[StoredEvent] = ()) -> list[StoredEvent]:
    """The deaths, and the counts of wounds that nothing here or `later` outdates, in order."""
    last = {_victim(each): each for each in (*events, *later) if each.kind in KINDS}
    harm = (each for each in events if each.kind in KINDS)
    return [each for each in harm if each.kind == Killed.kind or last[_victim(each)] is each]


def beyond_results(events: Sequence[StoredEvent]) -> list[StoredEvent]:
    """The lasting harm that no test's result tells."""
    settled = (index for index, each in enumerate(events) if each.kind == CardTestSettled.kind)
    told = {id(each) for index in settled for each in counts_after(events, index)}
    return [each for each in lasting(events) if id(each) not in told]


def worst_first(harm: Sequence[StoredEvent]) -> list[StoredEvent]:
    return sorted(harm, key=lambda each: each.kind != Killed.kind)


def harm_text(names: EventNames, event: StoredEvent) -> str:
    is_hurt = event.kind == Wounded.kind and event.data["count"]
    return f"🩸 {worded(names, event)}" if is_hurt else worded(names, event)

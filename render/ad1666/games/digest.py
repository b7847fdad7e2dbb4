"""The news of a refereed game in short: harm first, then a line for each activation or report."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise, takewhile

from render.ad1666.board import card_tests, results, terms
from render.ad1666.games.events import worded
from render.ad1666.scenario import briefing
from render.ad1666.scenario import events as scenario_words
from render.ad1666.scenario.event_names import EventNames
from render.markup import lines
from rules.ad1666.model import archenemy_events as archenemy
from rules.ad1666.model import board_events as board
from rules.ad1666.model import scenario_events as scenario
from rules.ad1666.model.fight_events import CardTestSettled
from rules.core.events import Event, StoredEvent, parse

# What the screen shows anyway (the turn, a hand, an open test), or only leads up to other news.
_LEFT_OUT = {
    each.kind
    for each in (
        archenemy.EventHandDrawn,
        board.ActivationEnded,
        board.CardLaidDown,
        board.CardsDrawn,
        board.CardsShown,
        board.CardTestCalled,
        board.HandsDealt,
        board.MeleesNamed,
        board.ModifierSet,
        board.NotReinforced,
        board.Reinforced,
        scenario.EventDeckReshuffled,
        scenario.ObjectiveDrawn,
        scenario.ScoreCounted,
        scenario.TurnBegun,
    )
}
# What has a line to itself. A narration is a quote, which would take in whatever followed it.
_ALONE = {
    board.Narrated.kind,
    board.ResultDeclared.kind,
    CardTestSettled.kind,
    scenario.PlayEnded.kind,
    scenario.RosterShown.kind,
}
# An activation that ends with its figure's death or departure has no event to say so.
_PAST_AN_ACTIVATION = (board.MeleesNamed.kind, scenario.TurnEnded.kind, scenario.PlayEnded.kind)
# What a quick start settles by itself, and the board then shows.
_QUICKLY_SET_UP = {
    board.FigurePut.kind,
    board.TerrainLaid.kind,
    scenario.FiguresChosen.kind,
    scenario.TokensDealt.kind,
}
_MOVES = (board.Walked.kind, board.Jumped.kind)
# A line takes no further sentence once it is this long.
_FULL_LINE = 120
_MOST_REPORTS = 3
_MOST_HEADLINES = 4
_LONGEST_ROSTERS = 200


def _of_kind(events: Sequence[StoredEvent], kind: type[Event]) -> list[StoredEvent]:
    return [each for each in events if each.kind == kind.kind]


def _wounds_from(events: Sequence[StoredEvent], index: int) -> list[StoredEvent]:
    """The first count of wounds of each figure that the result at `index` hits."""
    victims = [hit.victim for hit in parse(CardTestSettled, events[index]).hits]
    after = takewhile(lambda each: each.kind != CardTestSettled.kind, events[index + 1 :])
    counts = {
        parse(scenario.Wounded, each).figure: each
        for each in reversed(_of_kind(list(after), scenario.Wounded))
    }
    return [counts[victim] for victim in victims if victim in counts]


def _harm(names: EventNames, events: Sequence[StoredEvent]) -> list[str]:
    """The deaths, and then each living figure's last count of wounds, unless a result tells it."""
    settled = (index for index, each in enumerate(events) if each.kind == CardTestSettled.kind)
    in_results = {id(each) for index in settled for each in _wounds_from(events, index)}
    deaths = _of_kind(events, scenario.Killed)
    dead = [each.data["figure"] for each in deaths]
    wounds = {str(each.data["figure"]): each for each in _of_kind(events, scenario.Wounded)}
    untold = (each for each in wounds.values() if id(each) not in in_results)
    hurt = [each for each in untold if each.data["figure"] not in dead]
    return [worded(names, each) for each in deaths] + [
        f"🩸 {worded(names, each)}" if each.data["count"] else worded(names, each) for each in hurt
    ]


def _activation(names: EventNames, begun: board.Activated, later: Sequence[StoredEvent]) -> str:
    """Whom a figure charged, where it began its activation, and where its moves took it."""
    tr, figure = names.tr, names.figure(begun.figure)
    charges = [worded(names, each) for each in _of_kind(later, board.Charged)]
    squares = [each.data["square"] for each in later if each.kind in _MOVES]
    if not later:
        return tr("▶️ {figure} activates, on {square}.", figure=figure, square=begun.square)
    way = f": {begun.square} → **{squares[-1]}**" if squares else ""
    return f"▶️ {charges[-1].removesuffix('.') if charges else figure}{way}."


def _moves_of(events: Sequence[StoredEvent], start: int) -> list[int]:
    """The indexes of the charges and plain moves in the activation that begins at `start`."""
    found = []
    for index in range(start + 1, len(events)):
        event = events[index]
        if event.kind in (board.ActivationEnded.kind, board.Activated.kind):
            break
        is_move = event.kind in (*_MOVES, board.Charged.kind)
        is_own = is_move and event.data["figure"] == events[start].data["figure"]
        if is_own and not event.data.get("has_no_way"):
            found.append(index)
    return found


def _result(names: EventNames, event: board.ResultDeclared) -> str:
    played = (terms.faces_text(names.tr, each.played, "+") or "—" for each in event.stakes)
    return f"{card_tests.verdict_text(names, event)} ({' : '.join(played)})"


def _tokens(names: EventNames, events: Sequence[StoredEvent]) -> str:
    """Several discards of watch tokens as one."""
    discards = [parse(scenario.WatchTokensDiscarded, each) for each in events]
    total = replace(discards[-1], count=sum(each.count for each in discards))
    return scenario_words.event_text(names, total)


def _summaries(names: EventNames, events: Sequence[StoredEvent]) -> dict[str, str]:
    """Short words for each kind of set-up event that would be too long to tell in full."""
    tr, found = names.tr, {}
    if (placed := len(_of_kind(events, board.FigurePut))) > 1:
        found[board.FigurePut.kind] = tr.plural(
            "{n} figure is placed.", "{n} figures are placed.", placed
        )
    if (laid := len(_of_kind(events, board.TerrainLaid))) > 1:
        found[board.TerrainLaid.kind] = tr.plural(
            "{n} piece of terrain is laid.", "{n} pieces of terrain are laid.", laid
        )
    rosters = _of_kind(events, scenario.RosterShown)
    is_long = sum(len(worded(names, each)) for each in rosters) > _LONGEST_ROSTERS
    # The other side must hear of a band that overrules a house value.
    if is_long and not any(each.data["overruled"] for each in rosters):
        found[scenario.RosterShown.kind] = tr("The bands and their equipment are under **More…**.")
    for begun in _of_kind(events, scenario.PlayBegun):
        played = names.content.every_scenario[parse(scenario.PlayBegun, begun).scenario]
        found[begun.kind] = briefing.goals_in_short(tr, played)
    return found


def _plain_from_the_screen(events: Sequence[StoredEvent]) -> list[StoredEvent]:
    """The events that the picture, the status or the next sentence tells as well."""
    placings = _of_kind(events, board.FigurePut)
    # The sides deploy in turn, so each figure would have a line to itself.
    is_set_up = _of_kind(events, scenario.FiguresChosen) or _of_kind(events, scenario.PlayBegun)
    is_deployment = is_set_up or len(placings) == len(events)
    put = [each.data["figure"] for each in placings]
    appeared = [e for e in _of_kind(events, scenario.Appeared) if e.data["figure"] in put]
    last = [each for each in events if each.kind != board.CardTestCalled.kind][-1:]
    return [*(placings if is_deployment else ()), *appeared, *_of_kind(last, board.Activated)]


def _sentences(names: EventNames, events: Sequence[StoredEvent]) -> list[tuple[StoredEvent, str]]:
    """Each event that is worth telling and is not harm, with its words."""
    tokens = _of_kind(events, scenario.WatchTokensDiscarded)
    summaries = _summaries(names, events)
    merged = [*tokens[:-1], *_of_kind(events, scenario.TurnEnded)[:-1]]
    merged += [each for kind in summaries for each in [e for e in events if e.kind == kind][:-1]]
    if _of_kind(events, scenario.RosterShown):
        merged += _of_kind(events, scenario.RosterLocked)
    if _of_kind(events, scenario.PlayBegun):
        merged += _of_kind(events, scenario.ObjectiveHeld)
    merged += _plain_from_the_screen(events)
    told = []
    for index, event in enumerate(events):
        is_harm = event.kind in (scenario.Killed.kind, scenario.Wounded.kind)
        if is_harm or event.kind in _LEFT_OUT or any(event is each for each in merged):
            continue
        if event.kind == board.Activated.kind:
            moves = [events[each] for each in _moves_of(events, index)]
            merged += moves
            begun = parse(board.Activated, event)
            text = _activation(names, begun, moves)
            if _of_kind(events[index + 1 : index + 2], board.ActivationEnded):
                figure = names.figure(begun.figure)
                text = names.tr("▶️ {figure} stays on {square}.", figure=figure, square=begun.square)
        elif event.kind == board.ResultDeclared.kind:
            text = _result(names, parse(board.ResultDeclared, event))
        elif event.kind == CardTestSettled.kind:
            wounded = [parse(scenario.Wounded, each) for each in _wounds_from(events, index)]
            settled = parse(CardTestSettled, event)
            text = results.result_in_short(names.tr, names.content, settled, wounded)
        elif event.kind == scenario.WatchTokensDiscarded.kind:
            text = _tokens(names, tokens)
        else:
            text = summaries.get(event.kind) or worded(names, event)
        told.append((event, text))
    return told


def _latest(events: Sequence[StoredEvent]) -> Sequence[StoredEvent]:
    """The events that are still news.

    The score leads whatever came before it, and at a real table older reports have been seen.
    """
    if counted := _of_kind(events, scenario.ScoreCounted):
        return events[events.index(counted[-1]) :]
    reports = [index for index, each in enumerate(events) if each.reporter is not None]
    return events[reports[-_MOST_REPORTS:][0] :] if reports else events


def _reports(events: Sequence[StoredEvent]) -> list[Sequence[StoredEvent]]:
    """The events of each report from a real table. Moves by post stay together."""
    starts = [index for index, each in enumerate(events) if index and each.reporter is not None]
    return [events[start:end] for start, end in pairwise([0, *starts, len(events)])]


def _in_activations(events: Sequence[StoredEvent]) -> list[StoredEvent]:
    """The events that happen in the course of an activation."""
    found, is_active = [], False
    for event in events:
        if event.kind in (board.Activated.kind, board.ActivationEnded.kind):
            is_active = event.kind == board.Activated.kind
        elif is_active:
            found.append(event)
            is_active = event.kind not in _PAST_AN_ACTIVATION
    return found


def _in_short(names: EventNames, events: Sequence[StoredEvent]) -> str:
    told: list[str] = []
    is_closed, during = True, _in_activations(events)
    for event, text in _sentences(names, events):
        # An activation's line takes all that comes of it, however long that is.
        belongs = any(event is each for each in during)
        is_own_result = belongs and event.kind == CardTestSettled.kind
        is_alone = (event.kind in _ALONE and not is_own_result) or "\n" in text
        opens = event.reporter is not None or event.kind == board.Activated.kind
        if is_closed or is_alone or opens or (len(told[-1]) > _FULL_LINE and not belongs):
            told.append(text)
        else:
            told[-1] += f" {text}"
        is_closed = is_alone or not text.rstrip("*").endswith(".")
    return lines(*_harm(names, events), *told)


def digest(names: EventNames, events: Sequence[StoredEvent]) -> str:
    """Tell a run of one player's moves.

    Reports are told apart and in order, since players copy each one on their table.
    """
    if _of_kind(events, scenario.QuickStarted):
        set_up = list(takewhile(lambda each: each.kind != scenario.TurnBegun.kind, events))
        events = [*(e for e in set_up if e.kind not in _QUICKLY_SET_UP), *events[len(set_up) :]]
    latest = _latest(events)
    earlier = events[: len(events) - len(latest)]
    return lines(*_harm(names, earlier), *(_in_short(names, each) for each in _reports(latest)))


def headlines(names: EventNames, events: Sequence[StoredEvent]) -> str:
    """The goals, the end of Peace and the worst harm, from moves that there is no room to tell."""
    goals = _summaries(names, events).get(scenario.PlayBegun.kind)
    peace = names.tr("🔔 **Peace ends.**") if _of_kind(events, scenario.PeaceEnded) else None
    harm = [each for each in events if each.kind in (scenario.Killed.kind, scenario.Wounded.kind)]
    return lines(goals, peace, *_harm(names, harm)[:_MOST_HEADLINES])

"""The news of a refereed game in short and in order: a line for each activation or report."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise, takewhile

from render.ad1666.board import card_tests, results, terms
from render.ad1666.games import harm_news
from render.ad1666.games.events import worded
from render.ad1666.scenario import briefing
from render.ad1666.scenario import events as scenario_words
from render.ad1666.scenario.event_names import EventNames
from render.markup import lines
from rules.ad1666.model import archenemy_events as archenemy
from rules.ad1666.model import board_events as board
from rules.ad1666.model import scenario_events as scenario
from rules.ad1666.model.board_state import MELEE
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
# What begins the line of an activation, or of as much of it as is news.
_Opening = board.Activated | board.Charged | board.Walked
_OPENINGS = (board.Activated.kind, board.Charged.kind, board.Walked.kind)
# A line takes no further sentence once it is this long.
_FULL_LINE = 120
_MORALE = "morale"
_MOST_REPORTS = 3
_MOST_HEADLINES = 4
_LONGEST_ROSTERS = 200


def _of_kind(events: Sequence[StoredEvent], kind: type[Event]) -> list[StoredEvent]:
    return [each for each in events if each.kind == kind.kind]


def _is_reported(events: Sequence[StoredEvent]) -> bool:
    """Whether these come from a real table, where a report leads with its harm."""
    return any(each.reporter is not None for each in events)


def _harm(names: EventNames, events: Sequence[StoredEvent]) -> list[str]:
    harm = harm_news.worst_first(harm_news.lasting(events))
    return [harm_news.harm_text(names, each) for each in harm]


def _activation(names: EventNames, first: StoredEvent, moves: Sequence[StoredEvent]) -> str:
    """Whom a figure charged, where it set out, and where its moves took it.

    `first` is its activation or, if that was told on an earlier screen, the first of its moves.
    """
    figure = names.figure(parse(_Opening, first).figure)
    charges = [worded(names, each) for each in _of_kind(moves, board.Charged)]
    walks = [each.data for each in moves if each.kind in _MOVES]
    way = f": {walks[0]['start']} → **{walks[-1]['square']}**" if walks else ""
    return f"▶️ {charges[-1].removesuffix('.') if charges else figure}{way}."


def _in_place(names: EventNames, event: StoredEvent, following: Sequence[StoredEvent]) -> str:
    """An activation with no move."""
    if not _of_kind(following, board.ActivationEnded):
        return worded(names, event)
    begun = parse(board.Activated, event)
    figure = names.figure(begun.figure)
    return names.tr("▶️ {figure} stays on {square}.", figure=figure, square=begun.square)


def _moves_from(events: Sequence[StoredEvent], start: int) -> list[StoredEvent]:
    """The charges and plain moves of the figure at `start`, to the end of its activation."""
    ends = (board.ActivationEnded.kind, board.Activated.kind)
    rest = takewhile(lambda each: each.kind not in ends, events[start + 1 :])
    return [
        each
        for each in (events[start], *rest)
        if each.kind in (*_MOVES, board.Charged.kind)
        and each.data["figure"] == events[start].data["figure"]
        and not each.data.get("has_no_way")
    ]


def _has_several_melees(events: Sequence[StoredEvent]) -> bool:
    return sum(each.data["purpose"] == MELEE for each in _of_kind(events, CardTestSettled)) > 1


def _plain_from_the_outcome(events: Sequence[StoredEvent]) -> list[StoredEvent]:
    """Among several melees, the results that a death tells, and the Morale tests passed."""
    if not _has_several_melees(events):
        return []
    plain = []
    for event, following in zip(events, [*events[1:], None], strict=True):
        if event.kind == CardTestSettled.kind:
            result = parse(CardTestSettled, event)
            is_fatal = following is not None and following.kind == scenario.Killed.kind
            holds = result.purpose == _MORALE and result.verdict == "passed"
            plain += [event] if holds or (result.purpose == MELEE and is_fatal) else []
    return plain


def _settled(names: EventNames, events: Sequence[StoredEvent], index: int) -> str:
    """A test's result. Several melees and their Morale tests are told without their sums."""
    result = parse(CardTestSettled, events[index])
    wounded = [parse(scenario.Wounded, each) for each in harm_news.counts_after(events, index)]
    is_brief = result.purpose in (MELEE, _MORALE) and _has_several_melees(events)
    tell = results.result_in_brief if is_brief else results.result_in_short
    return tell(names.tr, names.content, result, wounded)


def _is_remedy(names: EventNames, event: StoredEvent, following: StoredEvent) -> bool:
    """Whether an event is a remedy's being taken, and the next is the count that it leaves."""
    if (event.kind, following.kind) != (scenario.EquipmentUsed.kind, scenario.Wounded.kind):
        return False
    card = names.content.equipment.get(event.data["equipment"])
    return card is not None and card.effect == "heal" and bool(following.data.get("health"))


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
    plain = [*(placings if is_deployment else ()), *appeared, *_of_kind(last, board.Activated)]
    if _of_kind(events, scenario.RosterShown):
        plain += _of_kind(events, scenario.RosterLocked)
    if _of_kind(events, scenario.PlayBegun):
        plain += _of_kind(events, scenario.ObjectiveHeld)
    return plain


def _sentences(names: EventNames, events: Sequence[StoredEvent]) -> list[tuple[StoredEvent, str]]:
    """Each event that is worth telling in its place, with its words."""
    tokens = _of_kind(events, scenario.WatchTokensDiscarded)
    summaries = _summaries(names, events)
    merged = [*tokens[:-1], *_of_kind(events, scenario.TurnEnded)[:-1]]
    merged += [each for kind in summaries for each in [e for e in events if e.kind == kind][:-1]]
    merged += [*_plain_from_the_screen(events), *_plain_from_the_outcome(events)]
    harm = [] if _is_reported(events) else harm_news.beyond_results(events)
    merged += [e for e in events if e.kind in harm_news.KINDS and not any(e is h for h in harm)]
    told = []
    for index, event in enumerate(events):
        if event.kind in _LEFT_OUT or any(event is each for each in merged):
            continue
        following = events[index + 1 : index + 2]
        if event.kind in harm_news.KINDS:
            text = harm_news.harm_text(names, event)
        elif following and _is_remedy(names, event, following[0]):
            merged += following
            state = results.wounds_in_all(names.tr, parse(scenario.Wounded, following[0]))
            text = f"{worded(names, event).removesuffix('.')} ({state})."
        elif event.kind in _OPENINGS:
            moves = _moves_from(events, index)
            merged += moves
            text = _activation(names, event, moves) if moves else _in_place(names, event, following)
        elif event.kind == board.ResultDeclared.kind:
            text = _result(names, parse(board.ResultDeclared, event))
        elif event.kind == CardTestSettled.kind:
            text = _settled(names, events, index)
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
        elif event.kind in _OPENINGS and not is_active:
            is_active = True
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
        opens = event.reporter is not None or (event.kind in _OPENINGS and not belongs)
        if is_closed or is_alone or opens or (len(told[-1]) > _FULL_LINE and not belongs):
            told.append(text)
        else:
            told[-1] += f" {text}"
        is_closed = is_alone or not text.rstrip("*").endswith(".")
    return lines(*(_harm(names, events) if _is_reported(events) else ()), *told)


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


def headlines(
    names: EventNames, events: Sequence[StoredEvent], later: Sequence[StoredEvent]
) -> str:
    """The goals, the end of Peace and the worst harm, from moves that there is no room to tell."""
    goals = _summaries(names, events).get(scenario.PlayBegun.kind)
    peace = names.tr("🔔 **Peace ends.**") if _of_kind(events, scenario.PeaceEnded) else None
    harm = harm_news.lasting(events, later)
    worst = harm_news.worst_first(harm)[:_MOST_HEADLINES]
    return lines(goals, peace, *(harm_news.harm_text(names, e) for e in harm if e in worst))

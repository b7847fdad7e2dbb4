"""A scenario on paper: its map and set-up, its goals and rules, and tracks to tick in play."""

from reportlab.lib.units import mm
from reportlab.platypus import Flowable, KeepTogether

from content.ad1666.archenemy_schema import ArchenemyScenario
from content.ad1666.scenario_schema import Side
from content.translations import N_, Translator
from render import paper
from render.ad1666.board import set_up_map
from render.ad1666.characters import SIDES, scenario_style
from render.ad1666.printing.archenemy_tables import archenemy_tables
from render.ad1666.printing.band_pages import figure_card
from render.ad1666.printing.map_drawing import map_with_legend
from render.ad1666.printing.printouts import ScenarioPrintout, neutrals_of
from render.ad1666.scenario import briefing
from render.markup import bold, bullets, dotted, house_legend, lines, marked, plain
from render.paper import Boxes, paragraphs, text
from rules.ad1666.play.starting_state import watch_tokens

_LABELS, _BOX = 34 * mm, 7.2 * mm
_POINTS, _SPARE_TURNS = 18, 8
# What a goal, or in a chase each figure that gets away, is worth at most; and a kill.
_GOAL, _KILL = 5, 2


def _track(count: int, spare: int = 0, *, is_round: bool = False) -> Boxes:
    return Boxes(count, spare, size=_BOX, is_round=is_round, is_numbered=True)


def _most_tokens(printout: ScenarioPrintout) -> int:
    """The watch tokens that the largest bands, or the largest Team, would begin with."""
    scenario, largest = printout.scenario, max(f.max_size for f in printout.content.factions)
    players = 1 + scenario.largest_team if isinstance(scenario, ArchenemyScenario) else 2
    return watch_tokens(scenario, [largest] * players) or 0


def _most_points(printout: ScenarioPrintout, side: Side) -> int:
    """How far a side's score can well go."""
    scenario = printout.scenario
    if scenario.scores_kills:
        largest = max(each.max_size for each in printout.content.factions)
        return _GOAL + _KILL * largest if scenario.is_battle else _POINTS
    if isinstance(scenario, ArchenemyScenario):
        team = int(printout.options.get("team", scenario.largest_team))
        runners = team * scenario.mini_band.heroes
    else:
        runners = scenario.slots["blue"].heroes if scenario.slots else 0
    return runners * (_GOAL if side == "blue" else _KILL)


def _tracks(tr: Translator, printout: ScenarioPrintout) -> Flowable:
    scenario, clock = printout.scenario, printout.scenario.clock
    tokens = printout.tokens or clock.tokens or 0
    most = printout.tokens or _most_tokens(printout)
    # A turn's end discards a token, but not in Peace, and a complication can put one back.
    may_run_on = scenario.peace or isinstance(scenario, ArchenemyScenario) or most > tokens
    tracks = {
        marked(tr("Turns"), scenario, "clock"): _track(clock.turns)
        if clock.turns
        else _track(tokens, max(most - tokens, _SPARE_TURNS) if may_run_on else 0)
    }
    if tokens:
        label = marked(tr("Watch tokens discarded"), scenario, "clock")
        tracks[label] = _track(tokens, most - tokens, is_round=True)
    for side, name in SIDES.items():
        spare = max(_most_points(printout, side) - _POINTS, 0)
        tracks[dotted(tr("Victory points"), tr(name))] = _track(_POINTS, spare)
    rows = [[text(plain(label), paper.SMALL), boxes] for label, boxes in tracks.items()]
    table = paper.table(rows, [_LABELS, paper.WIDTH - _LABELS], ("BOTTOMPADDING", 1.5 * mm))
    return KeepTogether([text(bold(tr("Turn track")), paper.HEADING), table])


def _map(tr: Translator, printout: ScenarioPrintout) -> list[Flowable]:
    if printout.game_map is None:
        return []
    board = set_up_map.empty_board(printout.content, printout.scenario, printout.game_map)
    caption = text(plain(set_up_map.caption(tr, printout.game_map)), paper.SMALL)
    return [*map_with_legend(tr, board, printout.photo), caption]


def _roles(tr: Translator, printout: ScenarioPrintout) -> str:
    """What sets the scenario's own figures apart, which in a game the bot sees to."""
    cards, parts = printout.content.character, printout.scenario.parts
    named = [
        (plain(tr.name(name)), part)
        for role, part in parts.items()
        if (name := cards[role].name if role in cards else part.name)
    ]
    told = {
        N_("Never Inconspicuous: {names}."): [n for n, part in named if part.marker == "never"],
        N_("No Morale test for serious wounds: {names}."): [n for n, p in named if p.steadfast],
    }
    return bullets(tr(text, names=", ".join(names)) for text, names in told.items() if names)


def _neutrals(tr: Translator, printout: ScenarioPrintout) -> list[Flowable]:
    figures = neutrals_of(tr, printout)
    if not figures:
        return []
    has_versions = len({each.character.id for each in figures}) > len({*printout.scenario.neutrals})
    drawing = tr("Where a neutral has several versions, draw one at random.")
    heading = bold(tr("Neutrals"))
    cards = [figure_card(tr, printout.content, each) for each in figures]
    told = paragraphs(lines(heading, drawing if has_versions and not printout.neutrals else None))
    return [KeepTogether([*told, cards[0]]), *cards[1:]]


def scenario_pdf(tr: Translator, printout: ScenarioPrintout) -> bytes:
    scenario, title = printout.scenario, printout.title(tr)
    story = tr.name(scenario.briefing.story) if scenario.briefing else None
    told = lines(
        bold(tr("Bands")),
        briefing.band_rules(tr, printout.content, scenario, printout.options),
        briefing.checklist(tr, scenario),
        briefing.goals(tr, scenario),
        briefing.special_rules(tr, scenario, has_tables=True),
        _roles(tr, printout),
    )
    contents = [
        paper.title(title),
        text(plain(dotted(scenario_style(tr, scenario), story)), paper.INTRODUCTION),
        *_map(tr, printout),
        *paragraphs(told),
        *archenemy_tables(tr, printout),
        _tracks(tr, printout),
        *_neutrals(tr, printout),
    ]
    small_print = dotted(
        tr("Our own summary, not the publisher's text."),
        house_legend(tr) if scenario.is_house("clock") or scenario.neutrals else None,
    )
    return paper.pdf(tr, title, small_print, contents)

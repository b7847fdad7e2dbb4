"""A scenario on paper: its map and set-up, its goals and rules, and tracks to tick in play."""

from reportlab.lib.units import mm
from reportlab.platypus import Flowable, KeepTogether

from content.ad1666.archenemy_schema import ArchenemyScenario
from content.ad1666.scenario_schema import Scenario
from content.translations import Translator
from render import paper
from render.ad1666.board import set_up_map
from render.ad1666.characters import SIDES, scenario_style
from render.ad1666.event_cards.card_text import card_range, complication_text
from render.ad1666.printing.map_drawing import map_with_legend
from render.ad1666.printing.printouts import ScenarioPrintout
from render.ad1666.scenario import briefing
from render.markup import bold, bullets, dotted, house_legend, lines, marked, plain
from render.paper import Boxes, paragraphs, text
from rules.ad1666.play.starting_state import watch_tokens

_LABELS, _BOX = 34 * mm, 7.2 * mm
_POINTS, _SPARE_TURNS = 18, 8


def _track(count: int, spare: int = 0, *, is_round: bool = False) -> Boxes:
    return Boxes(count, spare, size=_BOX, is_round=is_round, is_numbered=True)


def _most_tokens(printout: ScenarioPrintout) -> int:
    """The watch tokens that the largest bands, or the largest Team, would begin with."""
    scenario, largest = printout.scenario, max(f.max_size for f in printout.content.factions)
    players = 1 + scenario.largest_team if isinstance(scenario, ArchenemyScenario) else 2
    return watch_tokens(scenario, [largest] * players) or 0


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
    for side in SIDES.values():
        tracks[dotted(tr("Victory points"), tr(side))] = _track(_POINTS)
    rows = [[text(plain(label), paper.SMALL), boxes] for label, boxes in tracks.items()]
    table = paper.table(rows, [_LABELS, paper.WIDTH - _LABELS], ("BOTTOMPADDING", 1.5 * mm))
    return KeepTogether([text(bold(tr("Turn track")), paper.HEADING), table])


def _map(tr: Translator, printout: ScenarioPrintout) -> list[Flowable]:
    if printout.game_map is None:
        return []
    board = set_up_map.empty_board(printout.content, printout.scenario, printout.game_map)
    caption = text(plain(set_up_map.caption(tr, printout.game_map)), paper.SMALL)
    return [*map_with_legend(tr, board), caption]


def _complications(tr: Translator, scenario: Scenario) -> str:
    """The Archenemy's table in full, since paper cannot look a row up."""
    if not isinstance(scenario, ArchenemyScenario):
        return ""
    rows = (
        f"{bold(f'{card_range(row)} {tr.name(row.name)}')} · "
        + complication_text(tr, row).replace("\n- ", " ")
        for row in scenario.complications
    )
    return lines(bold(tr("Complications")), bullets(rows))


def scenario_pdf(tr: Translator, printout: ScenarioPrintout) -> bytes:
    scenario, title = printout.scenario, printout.title(tr)
    story = tr.name(scenario.briefing.story) if scenario.briefing else None
    told = lines(
        bold(tr("Bands")),
        briefing.band_rules(tr, printout.content, scenario, printout.options),
        briefing.checklist(tr, scenario),
        briefing.goals(tr, scenario),
        briefing.special_rules(tr, scenario),
        _complications(tr, scenario),
    )
    contents = [
        paper.title(title),
        text(plain(dotted(scenario_style(tr, scenario), story)), paper.INTRODUCTION),
        *_map(tr, printout),
        *paragraphs(told),
        _tracks(tr, printout),
    ]
    small_print = dotted(
        tr("Our own summary, not the publisher's text."),
        house_legend(tr) if scenario.is_house("clock") else None,
    )
    return paper.pdf(tr, title, small_print, contents)

"""The Archenemy's tables in full, since paper cannot look a row up."""

from reportlab.platypus import Flowable, KeepTogether

from content.ad1666.archenemy_schema import ArchenemyScenario
from content.translations import Translator
from render import paper
from render.ad1666.archenemy import summons
from render.ad1666.event_cards.card_text import card_range, complication_text
from render.ad1666.printing.printouts import ScenarioPrintout
from render.markup import bold, bullets, lines, plain
from render.paper import paragraphs, text
from rules.ad1666.archenemy import turn


def _cards(tr: Translator, printout: ScenarioPrintout, scenario: ArchenemyScenario) -> str:
    team = printout.options.get("team")
    told = [
        tr(
            "Each Team player draws {cards}, and may keep {limit}.",
            cards=turn.TEAM_CARDS,
            limit=turn.TEAM_HAND_LIMIT,
        )
    ]
    for size in [int(team)] if team else range(2, scenario.largest_team + 1):
        allowed = turn.allowance(scenario, size)
        told.append(
            tr(
                "Against {count} players the Archenemy draws {cards} and may keep {limit}. Event "
                "cards, from turn 2: {events}.",
                count=size,
                cards=allowed.cards,
                limit=allowed.hand_limit,
                events=allowed.event_cards,
            )
        )
    return lines(bold(tr("Cards each turn")), bullets(told))


def _complications(tr: Translator, printout: ScenarioPrintout, scenario: ArchenemyScenario) -> str:
    how = tr(
        "After initiative, the Archenemy names a Team figure and draws an event card. It cannot "
        "name the same one twice running, unless that is the last."
    )
    if exempt := printout.content.character.get(scenario.exempt or ""):
        how += f" {tr('Never the target: {name}.', name=plain(tr.name(exempt.name)))}"
    rows = (
        f"{bold(f'{card_range(row)} {tr.name(row.name)}')} · "
        + complication_text(tr, row).replace("\n- ", " ")
        for row in scenario.complications
    )
    return lines(bold(tr("Complications")), how, bullets(rows))


def _summoning(tr: Translator) -> Flowable:
    cells = [text(row) for row in summons.table_rows(tr)]
    half = len(cells) // 2
    table = paper.table(list(zip(cells[:half], cells[half:], strict=True)), [paper.WIDTH / 2] * 2)
    heading = text(bold(tr("Summoning")), paper.HEADING)
    return KeepTogether([heading, table, text(summons.table_rules(tr), paper.SMALL)])


def archenemy_tables(tr: Translator, printout: ScenarioPrintout) -> list[Flowable]:
    """The cards that each player draws, the complications, and what summons a minion."""
    if not isinstance(scenario := printout.scenario, ArchenemyScenario):
        return []
    told = lines(_cards(tr, printout, scenario), _complications(tr, printout, scenario))
    return [*paragraphs(told), _summoning(tr)]

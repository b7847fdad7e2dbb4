"""A set-up's choice of figures, told as a statement."""

from collections.abc import Sequence

from content.ad1666.scenario_schema import Part, Pick, Scenario
from render.ad1666.scenario.event_names import EventNames
from render.markup import plain
from rules.ad1666.model.event_parts import FigureTag

_ON_THE_BOARD = ("garrison", "guest", "lookout", "vanguard")


def pick_text(
    names: EventNames, scenario: Scenario, pick: Pick, figures: Sequence[FigureTag]
) -> str:
    """What the chosen figures do. Any other choice is told as its question, with the answer."""
    tr, part, count = names.tr, scenario.parts.get(pick.role, Part()), len(figures)
    who = ", ".join(map(names.figure, figures))
    if not figures:
        return f"{plain(tr.name(pick.question))} {tr('Nobody')}"
    if part.holds:
        is_token = any(each.face_down for each in scenario.items if each.kind == part.holds)
        item = names.item(part.holds, face_down=is_token)
        return tr.plural(
            "{who} begins with the {item}.",
            "{who} each begin with a {item}.",
            count,
            who=who,
            item=item,
        )
    if part.place == "reserve":
        return tr.plural("{who} waits in reserve.", "{who} wait in reserve.", count, who=who)
    if pick.role == "guard":
        return tr.plural("{who} stands guard.", "{who} stand guard.", count, who=who)
    if pick.role in _ON_THE_BOARD:
        return tr.plural("{who} begins on the board.", "{who} begin on the board.", count, who=who)
    if pick.role == "prisoner":
        return tr("{who} is the prisoner.", who=who)
    if pick.role == "jailer":
        return tr("{who} guards the prisoner.", who=who)
    return f"{plain(tr.name(pick.question))} {who}"

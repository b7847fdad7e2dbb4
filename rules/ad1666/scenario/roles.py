"""Giving figures the roles that a scenario has for them, and numbering namesakes."""

from collections import Counter

from rules.ad1666.model.play_state import Figure, Item
from rules.ad1666.model.referee import Referee
from rules.ad1666.model.scenario_events import Appeared


def give_role(referee: Referee, figure: Figure, role: str) -> None:
    """Give a figure a role, with all that its part brings."""
    if role not in figure.roles:
        figure.roles.append(role)
    if (part := referee.scenario.parts.get(role)) is None:
        return
    figure.place, figure.is_bound = part.place, part.bound
    if part.keeper:
        figure.keeper = referee.playing(part.keeper).id
    if part.marker == "given":
        figure.marker = figure.marker or "given"
    if part.holds and any(i.face_down for i in referee.scenario.items if i.kind == part.holds):
        key = f"{part.holds}-{len(referee.items(part.holds)) + 1}"
        referee.play.items.append(Item(key, part.holds, "held", figure.id, is_token=True))
    elif part.holds:
        item = referee.items(part.holds)[0]
        item.place, item.holder = "held", figure.id


def _is_disguised(referee: Referee, figure: Figure) -> bool:
    """Whether its equipment makes it Inconspicuous. At a real table the real card says."""
    effects = (referee.content.equipment[kit.card].effect for kit in figure.kit)
    return referee.play.board is not None and "disguise" in effects


def give_starting_roles(referee: Referee) -> None:
    for figure in referee.play.figures:
        is_hidden = referee.character(figure).inconspicuous or _is_disguised(referee, figure)
        if is_hidden and referee.may_have_marker(figure):
            figure.marker = "own"
        waiting = referee.scenario.reserves.get(figure.side) if figure.side else None
        if figure.roles:
            give_role(referee, figure, figure.roles[0])
        elif waiting and referee.is_among(figure, waiting):
            figure.place = "reserve"


def number_namesakes(figures: list[Figure]) -> None:
    namesakes = Counter((figure.character, figure.side) for figure in figures)
    seen: Counter[object] = Counter()
    for figure in figures:
        seen[key := (figure.character, figure.side)] += 1
        figure.number = seen[key] if namesakes[key] > 1 else 0


def bring_out_hidden_figures(referee: Referee) -> None:
    for figure in (each for each in referee.play.figures if each.place == "hidden"):
        figure.place = "board"
        referee.tell(Appeared(figure.tag))

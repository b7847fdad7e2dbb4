"""The choices and draws between the bands' being shown and the first turn."""

from dataclasses import dataclass

from content.ad1666.scenario_schema import EVENT_CARDS, Pick, Side
from rules.ad1666.reasons.scenario import ScenarioNotBegun
from rules.ad1666.scenario.cards import ask_suit
from rules.ad1666.scenario.mustering import cast, cast_everybody
from rules.ad1666.scenario.scene import Effect, Referee, Scene, tag
from rules.ad1666.scenario.situation import SIDES, Figure
from rules.core.asking import Ask, require

_OBJECTIVE, _HIDE, _PLACE = "objective", "hide", "place"


@dataclass(frozen=True, slots=True)
class Choice:
    """A pick that is due, with what the bands leave of its limits."""

    index: int
    pick: Pick
    among: list[Figure]
    least: int
    most: int


def _candidates(scene: Scene, pick: Pick) -> list[Figure]:
    if pick.neutral:
        return [figure for figure in scene.band(None) if pick.neutral in figure.roles]
    part, cast_by_name = scene.scenario.parts[pick.role], scene.scenario.joins.get(pick.side, ())
    spare = [
        figure
        for figure in scene.band(pick.side)
        if not {pick.role, *cast_by_name} & set(figure.roles)
        and (figure.place == "board" if part.patrols else figure.place != "hidden")
    ]
    fitting = [figure for figure in spare if scene.is_among(figure, pick.among)]
    # A small band may lack the rank, and the scenario still needs its bearer or prisoner.
    essential = part.holds or part.place == "hidden"
    return spare if essential and len(fitting) < pick.least else fitting


def _half_limits(scene: Scene, pick: Pick, candidates: int) -> tuple[int, int]:
    own = [figure for figure in scene.band(pick.side) if not figure.is_extra]
    wanted = len(own) // 2 - sum(pick.role in figure.roles for figure in own)
    if pick.among != "heroes":
        return wanted, wanted
    return max(wanted - (len(own) - candidates), 0), candidates // 2


def choice_due(scene: Scene, side: Side | None) -> Choice | None:
    for index, pick in enumerate(scene.scenario.picks):
        if pick.side == side and str(index) not in scene.now.steps_done:
            among = _candidates(scene, pick)
            least, most = pick.least, pick.most or len(among)
            if pick.half:
                least, most = _half_limits(scene, pick, len(among))
            most = min(most, len(among))
            return Choice(index, pick, among, min(least, most), most)
    return None


def _make(referee: Referee, choice: Choice, chosen: list[Figure]) -> None:
    referee.now.steps_done.append(str(choice.index))
    for figure in chosen:
        cast(referee, figure, choice.pick.role)
    if choice.most:
        told = {"scenario": referee.scenario.id, "pick": choice.index}
        referee.tell("chosen", figures=list(map(tag, chosen)), **told)
    unlikely = [figure for figure in chosen if not referee.character(figure).inconspicuous]
    if unlikely and choice.pick.among == "inconspicuous":
        referee.tell("overruled", seat=referee.seat)
        for figure in unlikely:
            figure.marker = "own"


def _make_forced_choices(referee: Referee) -> None:
    for side in SIDES:
        while (due := choice_due(referee, side)) and (due.least == len(due.among) or not due.most):
            _make(referee, due, due.among[: due.most])


def _hold_card(referee: Referee, card: int) -> None:
    objectives = referee.scenario.objectives
    index = next(n for n, each in enumerate(objectives) if each.cards[0] <= card <= each.cards[1])
    referee.known.objective, referee.known.card = index, card
    if _OBJECTIVE not in referee.now.steps_done:
        referee.now.steps_done.append(_OBJECTIVE)
        referee.tell("objective_held")
    told = {"scenario": referee.scenario.id, "objective": index, "card": card}
    referee.tell("objective", referee.seats_of("red"), **told)


def _draws_for_itself(scene: Scene) -> bool:
    """A game begun on paper has had its cards drawn there."""
    return not scene.now.real_cards and not scene.now.catching_up


def open_set_up(referee: Referee) -> None:
    cast_everybody(referee)
    if referee.scenario.objectives and _draws_for_itself(referee):
        _hold_card(referee, referee.sample_event_deck("objective", referee.seats_of("red")))
    _make_forced_choices(referee)


def sides_owing(scene: Scene) -> list[Side]:
    done = scene.now.steps_done
    return [
        side
        for side in SIDES
        if choice_due(scene, side)
        or (side == "red" and scene.scenario.objectives and _OBJECTIVE not in done)
        or (side == scene.token_owner and _HIDE not in done)
    ]


def choose(scene: Scene, ask: Ask) -> Effect:
    due = choice_due(scene, scene.side)
    require(scene.now.stage == "set_up" and due)
    assert due is not None
    keys = [figure.id for figure in due.among]
    if due.least == due.most == 1:
        chosen: tuple[str, ...] = (ask.one("chosen", keys),)
    else:
        chosen = ask.some("chosen", keys, due.least, due.most, ticked=())

    def effect(referee: Referee) -> None:
        _make(referee, due, [figure for figure in due.among if figure.id in chosen])
        _make_forced_choices(referee)

    return effect


def enter_objective(scene: Scene, ask: Ask) -> Effect:
    """Red may enter it again until the game begins."""
    require(scene.now.stage == "set_up" and scene.side == "red" and scene.scenario.objectives)
    require(not _draws_for_itself(scene))
    card = ask.number("card", range(1, EVENT_CARDS + 1))
    return lambda referee: _hold_card(referee, card)


def hide(scene: Scene, ask: Ask) -> Effect:
    require(scene.now.stage == "set_up" and scene.side and scene.side == scene.token_owner)
    require(choice_due(scene, scene.side) is None)
    tokens = {item.holder or "": item for item in scene.now.items if item.is_token}
    holder = ask.one("true_holder", tokens, always=True)

    def effect(referee: Referee) -> None:
        referee.known.true_item = tokens[holder].id
        if _HIDE not in referee.now.steps_done:
            referee.now.steps_done.append(_HIDE)
            referee.tell("tokens_placed")
        audience = referee.seats_of(referee.side or "blue")
        referee.tell("true_token", audience, figure=scene.figure[holder], item=tokens[holder].kind)

    return effect


def _needs_placing(scene: Scene) -> bool:
    now = scene.now
    return _PLACE in scene.scenario.deeds and _PLACE not in now.steps_done and not now.catching_up


def place(scene: Scene, ask: Ask) -> Effect:
    require(scene.now.stage == "set_up" and _needs_placing(scene) and not sides_owing(scene))
    draw = ask_suit(scene, ask)

    def effect(referee: Referee) -> None:
        referee.now.steps_done.append(_PLACE)
        card, suit = draw(referee)
        referee.tell("placed", figure=referee.band(None)[0], card=card, suit=suit)

    return effect


def require_ready(scene: Scene) -> None:
    require(scene.now.stage == "set_up")
    require(not sides_owing(scene) and not _needs_placing(scene), ScenarioNotBegun())

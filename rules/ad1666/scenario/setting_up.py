"""The choices and draws between the bands' being shown and the first turn."""

from dataclasses import dataclass

from content.ad1666.scenario_schema import EVENT_CARDS, Pick, Side
from rules.ad1666.model.context import PlayContext
from rules.ad1666.model.play_state import SIDES, Figure
from rules.ad1666.model.referee import Effect, Referee
from rules.ad1666.model.scenario_events import (
    FiguresChosen,
    HouseValueOverruled,
    ObjectiveDrawn,
    ObjectiveHeld,
    TokensDealt,
    TrueTokenChosen,
)
from rules.ad1666.scenario.roles import give_role, give_starting_roles
from rules.core.asking import Ask, require

_OBJECTIVE, _HIDE = "objective", "hide"


@dataclass(frozen=True, slots=True)
class SetUpChoice:
    """A pick that is due, with what the bands leave of its limits."""

    index: int
    pick: Pick
    among: list[Figure]
    least: int
    most: int


def _candidates(context: PlayContext, pick: Pick) -> list[Figure]:
    if pick.neutral:
        return [figure for figure in context.band(None) if pick.neutral in figure.roles]
    part, cast_by_name = (
        context.scenario.parts[pick.role],
        context.scenario.joins.get(pick.side, ()),
    )
    spare = [
        figure
        for figure in context.band(pick.side)
        if not {pick.role, *cast_by_name} & set(figure.roles)
        and (figure.place == "board" if part.patrols else figure.place != "hidden")
    ]
    fitting = [figure for figure in spare if context.is_among(figure, pick.among)]
    # A small band may lack the rank, and the scenario still needs its bearer or prisoner.
    essential = part.holds or part.place == "hidden"
    return spare if essential and len(fitting) < pick.least else fitting


def _half_limits(context: PlayContext, pick: Pick, candidates: int) -> tuple[int, int]:
    own = [figure for figure in context.band(pick.side) if not figure.is_extra]
    wanted = len(own) // 2 - sum(pick.role in figure.roles for figure in own)
    if pick.among != "heroes":
        return wanted, wanted
    return max(wanted - (len(own) - candidates), 0), candidates // 2


def choice_due(context: PlayContext, side: Side | None) -> SetUpChoice | None:
    for index, pick in enumerate(context.scenario.picks):
        if pick.side == side and str(index) not in context.play.steps_done:
            among = _candidates(context, pick)
            least, most = pick.least, pick.most or len(among)
            if pick.half:
                least, most = _half_limits(context, pick, len(among))
            most = min(most, len(among))
            return SetUpChoice(index, pick, among, min(least, most), most)
    return None


def make_choice(referee: Referee, choice: SetUpChoice, chosen: list[Figure]) -> None:
    referee.play.steps_done.append(str(choice.index))
    for figure in chosen:
        give_role(referee, figure, choice.pick.role)
    if choice.most:
        referee.tell(
            FiguresChosen(
                figures=tuple(figure.tag for figure in chosen),
                scenario=referee.scenario.id,
                pick=choice.index,
            )
        )
    unlikely = [figure for figure in chosen if not referee.character(figure).inconspicuous]
    if unlikely and choice.pick.among == "inconspicuous":
        referee.tell(HouseValueOverruled(referee.seat))
        for figure in unlikely:
            figure.marker = "own"


def _make_forced_choices(referee: Referee) -> None:
    for side in SIDES:
        while (due := choice_due(referee, side)) and (due.least == len(due.among) or not due.most):
            make_choice(referee, due, due.among[: due.most])


def _hold_card(referee: Referee, card: int) -> None:
    objectives = referee.scenario.objectives
    index = next(n for n, each in enumerate(objectives) if each.cards[0] <= card <= each.cards[1])
    referee.known.objective, referee.known.card = index, card
    if _OBJECTIVE not in referee.play.steps_done:
        referee.play.steps_done.append(_OBJECTIVE)
        referee.tell(ObjectiveHeld())
    referee.tell(
        ObjectiveDrawn(scenario=referee.scenario.id, objective=index, card=card),
        referee.seats_of("red"),
    )


def _draws_for_itself(context: PlayContext) -> bool:
    """Whether the bot draws red's objective. A game begun on paper has had it drawn there."""
    return not context.play.real_cards and not context.play.catching_up


def open_set_up(referee: Referee) -> None:
    give_starting_roles(referee)
    if referee.scenario.objectives and _draws_for_itself(referee):
        _hold_card(referee, referee.sample_event_deck("objective", referee.seats_of("red")))
    _make_forced_choices(referee)


def sides_owing(context: PlayContext) -> list[Side]:
    """The sides that have a set-up choice left to make."""
    done = context.play.steps_done
    return [
        side
        for side in SIDES
        if choice_due(context, side)
        or (side == "red" and context.scenario.objectives and _OBJECTIVE not in done)
        or (side == context.token_owner and _HIDE not in done)
    ]


def choose(context: PlayContext, ask: Ask) -> Effect:
    due = choice_due(context, context.side)
    require(context.play.stage == "set_up" and due)
    assert due is not None
    keys = [figure.id for figure in due.among]
    if due.least == due.most == 1:
        chosen: tuple[str, ...] = (ask.one("chosen", keys),)
    else:
        chosen = ask.some("chosen", keys, due.least, due.most, ticked=())

    def effect(referee: Referee) -> None:
        make_choice(referee, due, [figure for figure in due.among if figure.id in chosen])
        _make_forced_choices(referee)

    return effect


def enter_objective(context: PlayContext, ask: Ask) -> Effect:
    """Enter the real card for red's objective, as often as red likes until the game begins."""
    require(
        context.play.stage == "set_up" and context.side == "red" and context.scenario.objectives
    )
    require(not _draws_for_itself(context))
    card = ask.number("card", range(1, EVENT_CARDS + 1))
    return lambda referee: _hold_card(referee, card)


def hide(context: PlayContext, ask: Ask) -> Effect:
    """Choose in secret which face-down token is the true one."""
    require(context.play.stage == "set_up" and context.side and context.side == context.token_owner)
    require(choice_due(context, context.side) is None)
    tokens = {item.holder or "": item for item in context.play.items if item.is_token}
    holder = ask.one("true_holder", tokens, always=True)

    def effect(referee: Referee) -> None:
        referee.known.true_item = tokens[holder].id
        if _HIDE not in referee.play.steps_done:
            referee.play.steps_done.append(_HIDE)
            referee.tell(TokensDealt())
        audience = referee.seats_of(referee.side or "blue")
        referee.tell(
            TrueTokenChosen(figure=context.figure[holder].tag, item=tokens[holder].kind), audience
        )

    return effect

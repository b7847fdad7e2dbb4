"""The set-up of a quick start, which the bot makes for both players.

Nothing here reads a secret, and the one secret that it sets is drawn by lot. So what everybody
sees of the set-up says nothing of red's objective or of the true token.
"""

from rules.ad1666.board import casting, deployment, phases, placing
from rules.ad1666.model.board import BoardReferee
from rules.ad1666.model.play_state import Figure
from rules.ad1666.model.scenario_events import QuickStarted
from rules.ad1666.scenario import setting_up
from rules.core.asking import Ask


def _usual_figures(referee: BoardReferee, choice: setting_up.SetUpChoice) -> list[Figure]:
    """Neutrals are alike to the side that picks them, so they are drawn."""
    if choice.pick.neutral:
        drawn = referee.journal.deal("role", (each.id for each in choice.among), choice.most)
        return [figure for figure in choice.among if figure.id in drawn]
    return casting.cast(referee, choice)


def _make_choices(referee: BoardReferee) -> None:
    side = referee.my_side
    while choice := setting_up.choice_due(referee, side):
        setting_up.make_choice(referee, choice, _usual_figures(referee, choice))
    if side == referee.token_owner:
        holders = (item.holder or "" for item in referee.play.items if item.is_token)
        holder = referee.journal.draw("true_token", holders, referee.seats_of(side))
        setting_up.hide(referee, Ask({"true_holder": holder}))(referee)


def _lay_piece(referee: BoardReferee) -> None:
    kind = referee.state.terrain_left[referee.my_side][0]
    spots = {"-".join(spot): spot for spot in placing.good_spots(referee, referee.my_side, kind)}
    deployment.lay(referee, kind, spots[referee.journal.draw("terrain", spots)])


def set_up(referee: BoardReferee) -> None:
    """Make every choice and go on to turn 1. A photo marks no squares, so there players place."""
    for_side = {
        side: BoardReferee(referee.content, referee.play, seat, referee.known, referee.journal)
        for seat, side in enumerate(referee.play.sides)
    }
    referee.tell(QuickStarted())
    for side in setting_up.sides_owing(referee):
        _make_choices(for_side[side])
    phases.advance(referee)
    if referee.ground.is_photo:
        return
    while laying := deployment.laying_side(referee):
        _lay_piece(for_side[laying])
    phases.advance(referee)
    while referee.play.stage == "set_up" and (due := deployment.due(referee)):
        deployment.place(referee, *placing.next_placing(referee, due))
        phases.advance(referee)

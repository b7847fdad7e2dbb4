"""The computer in play: it does what each scenario asks, from its own view, and says why."""

from copy import deepcopy

import pytest

from content.ad1666.map_schema import Map
from content.ad1666.schema import Ad1666Content
from rules.ad1666.board import approaches
from rules.ad1666.fight.cards import whole_deck
from rules.ad1666.games import computer_games, simulation
from rules.ad1666.mechanics import fuse
from rules.ad1666.model.ground import distance
from rules.ad1666.players import choosing
from rules.ad1666.players.why import Why
from tests.support.open_field import field
from tests.support.rigged_matches import RiggedArchenemyMatch, RiggedMatch
from tests.support.scenarios import CONTENT, SEATS, content_with
from tests.support.soaks import sample


def choice(match, seat, level="normal", state=None):
    view = match.game.seat_view(match.game.view(state or match.state, seat))
    return choosing.choose(match.game.content, view, level, b"")


def step(match, side):
    made = choice(match, SEATS[side])
    match.game.apply(match.state, SEATS[side], made.action, match.journal)
    return made


def activation(match, side, name, square=None):
    """The computer's choices in one figure's activation."""
    match.give_go_to(side).stand(**{name: square} if square else {}).play(side, "activate", name)
    made = []
    while match.board_state.active and match.awaited == (SEATS[side],):
        made.append(step(match, side))
    return made


def verbs(made):
    return [each.action.verb for each in made]


def battle(scenario, rule):
    match = RiggedMatch(scenario)
    rules = [each.rule for each in match.context.scenario.objectives]
    match.state.secrets.objective = rules.index(rule)
    return match


def test_it_searches_the_grave_that_it_stands_on():
    made = activation(RiggedMatch("hieny-cmentarne"), "red", "porthos", "L7")
    assert (made[0].action.verb, made[0].why) == ("search", Why.SEARCH)


def test_it_picks_up_the_prize():
    match = field(porthos="E6", boss="N1")
    letter = match.play_state.items[0]
    letter.place, letter.holder, match.board_state.lying[letter.id] = "ground", None, "G6"
    activation(match, "red", "porthos")
    assert letter.holder == match.figure("porthos").id


def test_it_carries_the_prize_off_without_a_wasted_step():
    match = field()
    assert verbs(activation(match, "blue", "boss", "C6")) == ["move", "leave"]
    assert match.play_state.items[0].taken_by == "blue"


def test_it_hems_in_the_enemy_who_has_the_prize():
    match = field(boss="G6", porthos="H6", dartagnan="G9")
    activation(match, "red", "dartagnan")
    assert match.at("dartagnan") == "F6"


def test_it_goes_round_a_doorway_that_a_melee_blocks():
    walls, near = {"wall": "A6:C6s E6:G6s"}, {"boss": "D6", "porthos": "D7", "dartagnan": "D8"}
    match = field(edges=walls, **near)
    activation(match, "red", "dartagnan")
    assert int(match.at("dartagnan")[1:]) <= 6


@pytest.mark.parametrize(("name", "forces"), [("porthos", True), ("musketeer", False)])
def test_only_the_strong_try_a_barred_door_where_there_is_a_way_round(name, forces):
    match = field(edges={"wall": "B6:L6s", "barred-door": "A6s"}, boss="A2", **{name: "A7"})
    assert ("door" in verbs(activation(match, "red", name))) is forces


def test_it_withdraws_once_its_objective_cannot_be_undone():
    match = battle("krew-na-ulicach", "assassinate")
    match.figure("courtesan").place = "dead"
    del match.board_state.at[match.figure("courtesan").id]
    assert activation(match, "red", "porthos", "H21")[-1].why is Why.KEEP_THE_LEAD
    assert match.figure("porthos").place == "left"


@pytest.mark.parametrize("has_scored", [True, False])
def test_the_team_withdraws_from_the_gallows_once_it_leads(has_scored):
    match = RiggedArchenemyMatch("kontrakt-alchemika").next_event_card(24)
    match.play("red", "complicate", "dartagnan")
    if has_scored:
        root = match.context.items("root")[0]
        root.place, root.taken_by = "off", "blue"
    activation(match, "blue", "dartagnan", "H14")
    assert (match.figure("dartagnan").place == "left") == has_scored


def test_it_takes_the_envoy_through_the_doors():
    match = RiggedMatch("eskorta")
    ground = match.board.ground
    doors = ground.marked("doors")
    near = next(each for each in sorted(ground.beside(doors[0])) if each not in doors)
    activation(match, "blue", "burgher", near)
    assert match.figure("burgher").way == "doors"


def test_the_envoy_does_not_join_a_melee_when_time_is_short():
    match = RiggedMatch("eskorta").stand(porthos="C13", boss="D13", fence="B13").to_actions()
    match.play_state.turn = 6
    activation(match, "blue", "burgher", "A13")
    assert int(match.at("burgher")[1:]) < 10


def test_an_escort_takes_on_whoever_threatens_the_envoy():
    match = RiggedMatch("eskorta").stand(burgher="H7", musketeer="H4", fence="G6")
    activation(match, "blue", "fence")
    assert distance(match.at("fence"), "H4") == 1


def test_a_guard_goes_for_whoever_comes_to_free_the_prisoner():
    match = RiggedMatch("uwolnic-wilhelma").to_actions()
    match.play_state.in_peace = False
    match.figure("porthos").marker = None
    guard = next(each for each in match.board.placed if each.side == "blue")
    activation(match.stand(porthos="F8"), "blue", guard.character, "F10")
    assert distance(match.board_state.at[guard.id], "F8") == 1


def test_a_fugitive_flees_by_the_marked_edge():
    match = RiggedMatch("poscig")
    activation(match, "blue", "boss", "H3")
    assert match.figure("boss").way == "marked"


def test_the_letter_cannot_leave_the_tavern_in_its_bearers_first_activation():
    match = RiggedMatch("morderstwo-w-tawernie").to_actions()
    (bearer,) = (each for each in match.board.placed if match.board.held_by(each))
    for red in match.board.band("red"):
        del match.board_state.at[red.id]
    within = approaches.with_a_step_left(match.board, bearer)
    assert "G11" in within
    assert not any(map(match.board.ground.is_on_rim, within))


def test_it_lights_the_fuse_and_then_leaves_the_cellar():
    match = battle("krew-na-ulicach", "blow_up")
    assert "light_fuse" in verbs(activation(match, "red", "porthos", "J3"))
    assert fuse.TURNS_LEFT.get(match.context) == fuse.FUSE_LENGTH
    activation(match, "red", "dartagnan", "K2")
    assert match.at("dartagnan") not in fuse.CELLAR.squares(match.board)


def test_it_leaves_the_fuse_alone_when_it_has_another_objective():
    match = battle("krew-na-ulicach", "kidnap")
    assert "light_fuse" not in verbs(activation(match, "red", "porthos", "J3"))


@pytest.mark.parametrize(("rule", "is_shot"), [("kidnap", False), ("assassinate", True)])
def test_it_does_not_shoot_a_dying_hero_whom_it_wants_alive(rule, is_shot):
    match = battle("krew-na-ulicach", rule).stand(boss="A17")
    match.figure("boss").wounds = 5
    made = activation(match, "red", "musketeer", "A19")
    assert ("shoot" in verbs(made)) is is_shot


def twin_for(match, seat):
    """The same game, but for every secret that this seat has not been shown."""
    twin, known = deepcopy(match.state), match.game.view(match.state, seat)
    secrets, known, play = twin.secrets, known.board(match.game.content).known, twin.play
    if secrets.objective is not None and known.objective is None:
        secrets.objective = (secrets.objective + 1) % len(match.context.scenario.objectives)
    if secrets.true_item and known.true_item is None:
        tokens = (each.id for each in play.items if each.is_token)
        secrets.true_item = next(each for each in tokens if each != secrets.true_item)
    theirs, side = secrets.private[1 - seat], play.sides[1 - seat]
    seen = {*theirs.hand, *theirs.face_down.values(), *play.board.discards.get(side, ())}
    unseen = [each for each in whole_deck(match.game.content, side) if each not in seen]
    theirs.hand = [*unseen, *theirs.hand][: len(theirs.hand)]
    return twin


@pytest.mark.parametrize("scenario", ["zasadzka", "poscig", "krew-na-ulicach"])
def test_secrets_that_it_was_not_shown_change_nothing(scenario):
    match, differing = RiggedMatch(scenario), 0
    for _ in range(40):
        seat = match.awaited[0]
        twin = twin_for(match, seat)
        differing += twin.secrets != match.state.secrets
        assert choice(match, seat, state=twin) == step(match, ("red", "blue")[seat])
    assert differing > 20


# A room with a barred door, in a yard. The bearer begins inside.
_YARD = Map(
    id="yard",
    name="yard",
    scenarios=["morderstwo-w-tawernie"],
    grid="\n".join(["+", *[" ." * 9, ""] * 9]) + "+",
    edges={"wall": "C2:G2s C6:D6s F6:G6s B3:B6e G3:G6e", "barred-door": "E6s"},
    marks={"bearer": "E4", "blue": "A1:H1", "red": "A9:I9"},
)


def test_it_wins_with_a_servers_own_characters_on_its_own_map():
    giant = {"fight": 5, "strength": 4, "health": 9, "movement": 3}
    content = content_with(**{each.id: giant for each in CONTENT.characters if each.rank == "hero"})
    values = {name: getattr(content, name) for name in Ad1666Content.model_fields}
    game = simulation.game_for(Ad1666Content(**values | {"maps": (_YARD,)}), _YARD.scenarios[0])
    players = {"red": "idle", "blue": "normal"}
    players = {side: computer_games.computer(game, level) for side, level in players.items()}
    outcome = computer_games.play(game, _YARD.scenarios[0], players, 0, 0)
    assert (outcome.winner, outcome.met_main_goal) == ("blue", ("blue",))


@pytest.mark.parametrize("scenario", sample([s.id for s in CONTENT.standalone_scenarios], every=9))
def test_every_choice_in_play_is_legal_and_has_a_reason(scenario):
    game, reasons = simulation.game_for(CONTENT, scenario), set()

    def player(view, seed):
        seen = game.seat_view(view)
        made = choosing.choose(CONTENT, seen, "normal", seed)
        if seen.board and seen.board.play.stage == "play":
            reasons.add((made.action.verb, made.why))
        return made.action

    assert computer_games.play(game, scenario, {"red": player, "blue": player}, 0, 0).result
    assert reasons
    assert not [verb for verb, why in reasons if why is Why.BY_CHANCE]

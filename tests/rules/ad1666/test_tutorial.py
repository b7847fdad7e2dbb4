"""Learn to play: the guide has something true to say after any move, and the game always ends."""

import random
import re

import pytest

from content.ad1666.tutorial import tutorial_content
from content.languages import Language
from content.translations import translator
from render.ad1666.games.tutorial import TutorialPresenter
from render.players import Players
from rules.ad1666.games.tutorial import TutorialGame
from rules.ad1666.model.fight_events import CardTestSettled
from rules.ad1666.tutorial import guide
from rules.core import forms, lobby
from rules.core.contract import SetUp
from rules.core.forms import Form
from rules.core.journal import Journal
from tests.support import subjects
from tests.support.soaks import sample
from tests.support.tester import RandomPlay, random_action

GAME, TR = TutorialGame(tutorial_content()), translator(Language.EN)
PRESENTER = TutorialPresenter(GAME.content, TR, Players(TR, "AB"))


class Lesson:
    def __init__(self, seed):
        self.journal, self.told = Journal(str(seed).encode()), []
        self.state = GAME.set_up(SetUp(2, lobby.options(GAME, {})), self.journal)

    def guided(self, view):
        """The move made by taking the first choice of each question that the hint leads to."""
        verb = guide.hint(view.board(GAME.content), view.practised).verb
        assert verb in [prompt.verb for prompt in GAME.prompts(view)]
        said, form = [PRESENTER.panel_text(view)], forms.fill(GAME, view, Form(verb), None)
        while isinstance(form, Form):
            field = GAME.next_field(view, verb, form.answers)
            question = PRESENTER.question(view, form, field)
            unlisted = {choice.value for choice in question.choices} ^ set(field.options)
            assert all(each.startswith("shoot.") for each in unlisted), "only a long shot may be"
            said.append(question.note)
            form = forms.fill(GAME, view, form, question.choices[0].value)
        self.told.append("\n".join(said))
        assert "👉" in self.told[-1]
        return form

    def play(self, instead=lambda view: None, until=lambda: False):
        """Follow the guide, but for the moves that `instead` gives."""
        while GAME.result(self.state) is None and not until():
            assert self.state.play.turn <= 12
            seat = GAME.awaited(self.state)[0]
            view = GAME.view(self.state, seat)
            if seat:
                action = GAME.computer_move(view, "easy", bytes(len(self.journal.told)))
            else:
                guided = self.guided(view)
                action = instead(view) or guided
            GAME.apply(self.state, seat, action, self.journal)
        return GAME.result(self.state)


def test_the_house_values_still_suit_the_lesson():
    lesson = Lesson(0)
    lesson.play(until=lambda: "melee" in lesson.state.practised)
    named = " / ".join(told.rpartition("👉")[2] for told in lesson.told)
    wanted = "Aramis/Toward/barred/10♤/top card/Aramis/shoot/total/Charge/A♡.*2♡"
    assert re.search(wanted.replace("/", "[^/]*/[^/]*"), named), (
        "Learn to play rests on the house values of Aramis, Porthos, the Thug and the Henchman. "
        "Aramis must need both actions to near the door, Porthos must force it with the 10, the "
        "shot must leave the two hearts, and Porthos must then reach the Thug. Fit tutorial.yaml "
        f"and OPENING_HAND to the new values. The guide now says: {named}"
    )


@pytest.mark.parametrize("seed", sample(range(100), every=10))
def test_following_the_guide_tries_everything_and_wins(seed):
    lesson = Lesson(seed)
    result = lesson.play()
    own = {
        (event.purpose, len(each.played) > 1)
        for event in lesson.journal.told
        if isinstance(event, CardTestSettled)
        for each in event.sums
        if each.side == "red"
    }
    assert own >= {("forcing", False), ("shot", False), ("melee", True)}
    assert (result.ending, result.winners) == ("carried_off", (0,))


@pytest.mark.parametrize("seed", sample(range(100), every=20))
@pytest.mark.parametrize("share", [0.3, 1])
def test_the_guide_outlasts_any_other_moves(seed, share):
    rng = random.Random(seed)
    assert Lesson(seed).play(lambda view: rng.random() < share and random_action(GAME, view, rng))


def after_the_door():
    lesson = Lesson(0)
    lesson.play(until=lambda: "door" in lesson.state.practised)
    return lesson, {figure.character: figure for figure in lesson.state.play.figures}


def test_the_fight_is_passed_over_if_the_letter_already_lies_there():
    lesson, _ = after_the_door()
    (letter,), board = lesson.state.play.items, lesson.state.play.board
    letter.place, letter.holder, board.lying[letter.id] = "ground", None, "J3"
    already = len(lesson.told)
    assert lesson.play().winners == (0,)
    # The first screen asks for the initiative.
    told = lesson.told[already + 1]
    assert "The shot is passed over" in told
    assert "The melee is passed over" in told
    assert "Step 5 of 6" in told


def test_it_ends_at_once_when_the_learner_has_nobody_left():
    lesson, figures = after_the_door()
    figures["aramis"].place = figures["porthos"].place = "dead"
    result = lesson.play()
    assert (result.ending, result.winners, lesson.state.play.turn <= 2) == ("run_out", (1,), True)


def test_random_play_on_both_sides_keeps_the_contract():
    assert RandomPlay(subjects.tutorial(), seed=1).to_the_end().state.play.stage == "over"

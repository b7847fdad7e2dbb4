"""Going back through a form, and its review."""

import random
from dataclasses import replace

import pytest

from rules.core import asking, forms
from rules.core.forms import ENOUGH, Form
from rules.core.prompts import Action, OneOf, Prompt, SomeOf, Text


class Prompter:
    """One move, whose view is the procedure that asks for it."""

    def __init__(self, prompt):
        self.prompt = prompt

    def prompts(self, procedure):
        return [self.prompt]

    def next_field(self, procedure, verb, answers):
        return asking.next_field(procedure, None, answers)


def dinner(_, ask):
    dish = ask.one("dish", ("soup", "stew"))
    if not ask.has("spoon"):
        # As in Imperium, which offers a lone option and leaves it to the form to take.
        raise asking.Unanswered(OneOf("spoon", ("tin",)))
    ask.one("size", ("large",) if dish == "stew" else ("small", "large"))
    ask.some("sides", ("bread", "beans", "beans"), most=2)
    ask.text("note", 10)


def after(prompt, *taps, procedure=dinner):
    prompter = Prompter(prompt)
    form = forms.step_forward(prompter, procedure, Form(prompt.verb), None)
    for tap in taps:
        if tap == "back":
            form = forms.step_back(prompter, procedure, form)
        else:
            form = forms.step_forward(prompter, procedure, form, tap)
    return form


FOLDED, REVIEWED = Prompt("eat", folded=True), Prompt("eat", folded=True, has_review=True)


@pytest.mark.parametrize(
    ("taps", "same_as"),
    [
        (["soup", "small"], ["soup"]),
        (["soup"], []),
        (["stew"], []),
        (["stew", "bread"], ["stew"]),
        (["stew", "bread", ENOUGH], ["stew", "bread"]),
        (["stew", "beans", "beans"], ["stew", "beans"]),
        (["stew", ENOUGH], ["stew"]),
    ],
)
def test_back_takes_back_one_tap_with_the_answers_that_it_forced(taps, same_as):
    assert after(FOLDED, *taps, "back") == after(FOLDED, *same_as)


def test_back_leaves_the_form_from_its_first_question_or_for_one_on_the_panel():
    assert after(FOLDED, "back") is None
    assert after(Prompt("eat"), "soup", "back") is None
    assert after(Prompt("eat", under_more=True), "soup", "back") == Form("eat")


def test_a_review_waits_and_lists_only_what_was_asked():
    form = after(REVIEWED, "stew", ENOUGH, "hot")
    answered = forms.answered_questions(Prompter(REVIEWED), dinner, form)
    assert [each.answer for each in answered] == ["stew", (), "hot"]
    assert after(FOLDED, "stew", ENOUGH, "hot") == Action("eat", form.answers)


def test_an_answer_that_is_not_offered_goes_to_the_rules_and_not_to_the_review():
    assert isinstance(after(REVIEWED, "cake"), Action)


def test_a_review_outlasts_others_moves_until_an_answer_has_gone():
    def offering(*dishes):
        return lambda _, ask: ask.one("dish", dishes, always=True)

    form = after(REVIEWED, "soup", procedure=offering("soup", "stew"))
    assert forms.carried_over(Prompter(REVIEWED), offering("soup"), form) == form
    assert forms.carried_over(Prompter(REVIEWED), offering("stew"), form) is None


def random_procedure(seed):
    """Up to six fields of every kind, each of which depends on all the answers before it."""

    def procedure(_, ask):
        answers = []
        for name in "abcdef"[: random.Random(seed).randint(1, 6)]:
            rng = random.Random(f"{seed} {answers}")
            options = tuple("vwxyz"[: rng.randint(1, 5)])
            match rng.choice(["one", "always", "forced", "picks", "ticks", "text"]):
                case "forced" if not ask.has(name):
                    raise asking.Unanswered(OneOf(name, ("v",)))
                case "forced":
                    answer = "v"
                case "one" | "always" as kind:
                    answer = ask.one(name, options, always=kind == "always")
                case "picks":
                    answer = ask.some(name, (*options, "v"), rng.randint(0, 1), rng.randint(1, 4))
                case "ticks":
                    answer = ask.some(name, options, ticked=())
                case _:
                    answer = ask.text(name, 5)
            answers.append(answer)

    return procedure


def random_tap(rng, form, field):
    if isinstance(field, Text):
        return rng.choice(["", "hi", ENOUGH[:5]])
    if isinstance(field, SomeOf) and field.is_tick_list:
        return tuple(option for option in field.options if rng.random() < 0.5)
    return rng.choice(form.open_options(field))


@pytest.mark.parametrize("has_review", [False, True])
def test_any_series_of_answers_and_backs_gives_the_action_of_the_direct_answers(has_review):
    prompt, backs = replace(FOLDED, has_review=has_review), 0
    prompter = Prompter(prompt)
    for seed in range(300):
        rng, procedure, standing = random.Random(seed), random_procedure(seed), []
        form = after(prompt, procedure=procedure)
        while isinstance(form, Form):
            field = prompter.next_field(procedure, "eat", form.answers)
            if rng.random() < 0.35:
                form, backs = forms.step_back(prompter, procedure, form), backs + 1
                assert (form is None) == (not standing), seed
                form, standing = form or after(prompt, procedure=procedure), standing[:-1]
                assert form == after(prompt, *standing, procedure=procedure), seed
            elif field is None:
                form = Action(form.verb, form.answers)
            else:
                standing.append(random_tap(rng, form, field))
                form = forms.step_forward(prompter, procedure, form, standing[-1])
        assert form == after(FOLDED, *standing, procedure=procedure), seed
    assert backs > 300

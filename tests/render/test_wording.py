"""Whatever the rules can say has words, in every language, and users' text stays text."""

import random
from dataclasses import fields
from itertools import product

import pytest

from bot import registry
from content.ad1666.shipped import shipped_ad1666
from content.languages import Language
from content.translations import translator
from render.markup import bullets, lines, one_line, plain
from render.players import Players
from render.refusals import reason_text
from rules.core import forms, lobby
from rules.core.contract import SetUp
from rules.core.forms import Form
from rules.core.journal import Journal
from rules.core.prompts import Text
from rules.core.refusal import Reason
from tests.support.imperium import EVERY_VERB
from tests.support.soaks import sample
from tests.support.subjects import SUBJECTS
from tests.support.tester import RandomPlay


@pytest.mark.parametrize("language", Language)
def test_every_refusal_can_be_worded_from_its_own_fields(language):
    registry.plugins()
    kinds = Reason.__subclasses__()
    assert len({kind.code for kind in kinds}) == len(kinds) > 200
    for kind in kinds:
        text = reason_text(translator(language), kind(*[1] * len(fields(kind))))
        assert text
        assert "{" not in text


WORDED = {
    "draft": (SUBJECTS["draft"](), {}),
    "auction": (SUBJECTS["draft"](), {"method": "auction", "scenario": "uwolnic-wilhelma"}),
    "duel": (SUBJECTS["imperium"](), {}),
    "co-op": (SUBJECTS["imperium"](EVERY_VERB), {"mode": "coop", "life": "8"}),
}


@pytest.mark.parametrize("language", sample(Language, every=3))
@pytest.mark.parametrize("table", WORDED)
def test_a_random_game_is_worded_in_full(table, language):
    (subject, chosen), tr = WORDED[table], translator(language)
    game, texts = subject.game, []
    presenter = registry.kinds()[game.kind].presenter(game.content, tr, Players(tr, "ABCD"))

    def word(state):
        texts.append(presenter.text_form(game.view(state, None)))
        for view in (game.view(state, seat) for seat in range(2)):
            texts.extend(
                filter(None, [presenter.panel_text(view), *presenter.lessons(view).values()])
            )
            if game.offers_suggestion(view, {}) and (suggestion := game.suggestion(view)):
                texts.append(presenter.action(view, suggestion.action))
            for prompt in game.prompts(view):
                field = game.next_field(view, prompt.verb, {})
                if field is None:
                    texts.append(presenter.verb(view, prompt.verb))
                    continue
                choices = presenter.question(view, Form(prompt.verb), field).choices
                assert {choice.value for choice in choices if choice.enabled} == set(field.options)
                assert all(len(choice.description) <= 100 for choice in choices), choices

    played = RandomPlay(subject, list(Language).index(language), chosen, word).to_the_end()
    texts += [*map(presenter.event, played.events), presenter.ending(game.result(played.state))]
    texts += [reason_text(tr, reason) for reason in played.reasons]
    assert all(text and "{" not in text for text in texts)


SCENARIOS = [each.id for each in shipped_ad1666().standalone_scenarios]


@pytest.mark.parametrize(
    ("scenario", "play"),
    [
        *sample(product(SCENARIOS, ["table"]), every=3),
        *sample(product(SCENARIOS, ["post"]), every=9),
    ],
)
def test_every_question_of_a_random_scenario_is_worded(scenario, play):
    kind = "scenario" if scenario in shipped_ad1666().scenario else "archenemy"
    rng, game = random.Random(scenario), SUBJECTS[kind]().game
    tr = translator(rng.choice(list(Language)))
    presenter = registry.kinds()[game.kind].presenter(game.content, tr, Players(tr, "ABC"))
    chosen = {"scenario": scenario, "method": "deal", "cards": rng.choice(["bot", "real"])}
    journal, texts, share = Journal(b"seed"), [], 0.3 if play == "table" else 0.03
    options = lobby.options(game, chosen | {"play": play, "decides": "players"})
    state = game.set_up(SetUp(game.seat_count(options), options), journal)
    while game.result(state) is None:
        correcting = game.corrections(game.view(state, None)) and rng.random() < share
        seat = None if correcting else rng.choice(game.awaited(state))
        view = game.view(state, seat)
        prompts = game.corrections(view) if correcting else game.prompts(view)
        weights = [6 if view.is_by_post and not each.minor else 1 for each in prompts]
        (prompt,) = rng.choices(prompts, weights)
        verb, first = prompt.verb, game.next_field(view, prompt.verb, {})
        texts += [presenter.text_form(view), presenter.page(view, "score")[0]]
        texts += filter(None, [presenter.table_text(view)])
        is_button = prompt.folded or first is None or isinstance(first, Text)
        texts += [presenter.verb(view, verb)] if is_button else []
        texts += [] if correcting else [presenter.panel_text(view)]
        form = forms.fill(game, view, Form(verb), None)
        while isinstance(form, Form):
            field = game.next_field(view, verb, form.answers)
            question = presenter.question(view, form, field)
            listed = [choice.value for choice in question.choices]
            # A long shot is not listed among the intentions.
            assert listed == [o for o in field.options if o in listed or not o.startswith("shoot.")]
            texts += [question.text, *(choice.label for choice in question.choices)]
            form = forms.fill(game, view, form, rng.choice(form.open_options(field) or ["boss"]))
        game.correct(state, form, journal) if correcting else game.apply(state, seat, form, journal)
    texts += [*map(presenter.event, journal.events), presenter.ending(game.result(state))]
    texts += [
        presenter.page(game.view(state, 0), key)[0]
        for key in presenter.pages(game.view(state, 0), 0)
    ]
    assert all(text and "{" not in text for text in texts)


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("**bold** _it_ ||hid||", r"\*\*bold\*\* \_it\_ \|\|hid\|\|"),
        ("@everyone <@1>", "@\u200beveryone \\<@\u200b1\\>"),
        ("[a](https://example.com)", "\\[a\\](https:\u200b//example.com)"),
        ("# big\n> quote", r"\# big \> quote"),
        ("1. first", r"1\. first"),
        ("\u202eabc\u200f\x00", "abc"),
        ("{player} Żółć", "{player} Żółć"),
    ],
)
def test_typed_text_shows_as_written(typed, shown):
    assert plain(one_line(typed)) == shown


def test_players_can_always_be_told_apart():
    players = Players(translator(Language.PL), ["Twin", "Twin", "\u3164"])
    assert [players.name(seat) for seat in range(3)] == ["Twin 1", "Twin 2", "Gracz 3"]


def test_a_line_after_a_list_is_not_part_of_its_last_item():
    assert lines(lines("a", bullets("bc"), None, "d"), "e") == "a\n- b\n- c\n\nd\ne"


def test_a_namesakes_number_does_not_run_into_one_that_ends_the_name():
    players = Players(translator(Language.EN), ["Wolf", "Wolf 7", "Wolf", "Wolf 7", "Fox 3"])
    named = [players.name(seat) for seat in range(5)]
    assert named == ["Wolf 1", "Wolf 7 (1)", "Wolf 2", "Wolf 7 (2)", "Fox 3"]

import re
import string

import pytest

from content.languages import Language
from content.translations import catalogue, translator
from tools.messages import TRANSLATED, source_messages

SOURCE = source_messages()


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def placeholders(text):
    return {name for _, name, _, _ in string.Formatter().parse(text) if name is not None}


@pytest.mark.parametrize("language", TRANSLATED)
def test_the_catalogue_holds_exactly_the_sources_messages(language):
    keys = [{(m.context, m.id) for m in each if m.id} for each in (catalogue(language), SOURCE)]
    assert keys[0] == keys[1], "run `make translations`"


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_message_is_translated_with_its_placeholders_and_markup(language):
    translations = catalogue(language)
    for message in filter(lambda each: each.id, translations):
        originals, translated = forms(message.id), forms(message.string)
        assert not message.fuzzy, message.id
        assert len(translated) == (translations.num_plurals if message.pluralizable else 1)
        for text in translated:
            assert text, f"missing: {message.id}"
            assert placeholders(text) in map(placeholders, originals), message.id
            marks = [re.findall(r"\*\*|`|^#+ |^- ", each) for each in (text, originals[0])]
            assert sorted(marks[0]) == sorted(marks[1]), message.id


@pytest.mark.parametrize(
    ("language", "count", "text"),
    [
        (Language.PL, 1, "W talii jest 1 karta."),
        (Language.PL, 12, "W talii jest 12 kart."),
        (Language.PL, 23, "W talii są 23 karty."),
        (Language.PT, 0, "Há 0 cartas no baralho."),
        (Language.PT, 1, "Há 1 carta no baralho."),
    ],
)
def test_plurals(language, count, text):
    one, many = "{n} card is in the deck.", "{n} cards are in the deck."
    assert translator(language).plural(one, many, count) == text

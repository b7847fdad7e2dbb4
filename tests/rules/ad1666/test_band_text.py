"""A band's text form, as people type and paste it."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from content.languages import Language
from content.translations import translator
from render.ad1666.bands.band_text import as_text
from rules.ad1666.bands import text_form
from rules.ad1666.bands.spec import BandMember
from rules.ad1666.bands.workshop import Design, Workshop
from rules.core.refusal import Refusal
from tests.support.scenarios import CONTENT, content_with, roster

WORKSHOP = Workshop(CONTENT)
MEMBERS = st.builds(
    BandMember,
    st.sampled_from(list(CONTENT.character)),
    st.lists(st.sampled_from(list(CONTENT.equipment)), max_size=2).map(tuple),
)
DESIGNS = st.builds(
    Design,
    st.sampled_from(list(CONTENT.faction)),
    st.sampled_from(list(CONTENT.scenario)),
    st.sampled_from(["red", "blue"]),
    st.integers(20, 200),
    st.lists(MEMBERS, min_size=1, max_size=12).map(tuple),
)


@given(DESIGNS, st.sampled_from(list(Language)), st.sampled_from(["\n", "\r\n", " "]))
def test_a_copied_band_is_the_same_band(design, language, line_end):
    band = WORKSHOP.band(design)
    text = as_text(translator(language), band).replace("\n", line_end)
    copy = WORKSHOP.band(WORKSHOP.read(WORKSHOP.blank(), text))
    assert (copy.spec, sorted(map(repr, copy.roster))) == (
        band.spec,
        sorted(map(repr, band.roster)),
    )


@pytest.mark.parametrize(
    "text",
    [
        "Zagłoba + Disguise; 2x Dragoon",
        "\ufeffzagloba+przebranie\r\n\r\ndragon ×2\r\n",
        "- ZAGŁOBA\u00a0+ Disfarce\n- 2 × Dragão",
        "1. Zagloba + disguise\n2. Dragoon\n3. Dragoon",
        "**Zagłoba + Disguise**, 2 Dragoons.",
        "Zagłoba + Disguise\tDragoon x2",
        "Zagłoba + Disguize; 2 dragonów",
        "• Zagłobba + Disguises\r• 2xDragoon",
        "Zagło\u200bba ＋ Disguise； ２x Dragoon",
    ],
)
def test_however_it_was_typed(text):
    assert text_form.read(CONTENT, text).roster == roster("zagloba+disguise dragoon dragoon")


def test_every_error_is_given_together():
    with pytest.raises(Refusal) as refused:
        text_form.read(CONTENT, "Wolodek; Qqqq; Boss + Zzzz; 99x Thug")
    codes = [each.code.removeprefix("band.") for each in refused.value.reasons]
    assert codes == ["misspelt", "unread", "unread", "too_many"]


def test_the_members_imply_the_faction():
    assert WORKSHOP.read(WORKSHOP.blank(), "Antonio; Ibrahim").faction == "sublime-porte"


@pytest.mark.parametrize(
    "text", ["3x King's Musketeers", "3 Musketeers", "Muszkieterowie; 3 muszkieterów Króla"]
)
def test_a_plural_with_a_number_is_never_the_faction(text):
    assert text_form.read(CONTENT, text).roster == roster("musketeer " * 3)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("King's Musketeer Athos", "band.misspelt"),
        ("Wołodyjowski 2", "band.misspelt"),
        ("2x Podbipięta x3", "band.misspelt"),
        ("Thief IV", "band.misspelt"),
        ("toni", "band.misspelt"),
        ("Dragoon, 2", "band.stray_number"),
        ("2\tDragoon", "band.stray_number"),
        ("Zagłoba; Dragoons", "band.how_many"),
        ("Athos; Musketeers", "band.how_many"),
        ("Zagłoba, Disguise", "band.loose_card"),
        ("Zagłoba + 5x Potion", "band.kit_full"),
        ("Red; Blue; Boss", "band.said_twice"),
        ("35 gold; Boss; 45 gold", "band.said_twice"),
        ("Viennese Mafia; Boss; Sublime Porte", "band.said_twice"),
    ],
)
def test_text_that_is_partly_understood_is_refused(text, code):
    with pytest.raises(Refusal, match=code):
        text_form.read(CONTENT, text)


@pytest.mark.parametrize(
    ("text", "meant"),
    [("Urwis I", "urchin"), ("Złodziej II", "thief-2"), ("2 Henchmen", "henchman henchman")],
)
def test_versions_and_plurals(text, meant):
    assert text_form.read(CONTENT, text).roster == roster(meant)


def test_an_owners_name_may_hold_a_comma_or_begin_with_a_number():
    content = content_with(kmicic={"name": "Kmicic, Babinicz"}, basia={"name": "7 Swords"})
    assert text_form.read(content, "Kmicic, Babinicz, 7 Swords").roster == roster("kmicic basia")

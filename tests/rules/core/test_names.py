import pytest

from content import shipped
from rules.core import names
from rules.core.refusal import Refusal

SCENARIOS = shipped.ad1666().scenarios + shipped.ad1666().archenemy_scenarios


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("dorwac-malego", "dorwac-malego"),
        ("DORWAĆ  MAŁEGO ", "dorwac-malego"),
        ("rzez w lesie", "rzez-w-lesie"),
        ("Eskorta", "eskorta"),
        ("eskorta posla", "eskorta-posla"),
        ("a escolta do emissario", "eskorta-posla"),
        ("kidnapping", "porwanie"),
        ("wielka ucieczak", "wielka-ucieczka"),
    ],
)
def test_names_are_found_in_any_language(typed, meant):
    assert names.find(typed, SCENARIOS).id == meant


@pytest.mark.parametrize(
    ("typed", "code"),
    [("escolta", "ambiguous"), ("chess", "unknown"), ("", "unknown"), ("?", "unknown")],
)
def test_a_name_is_never_guessed(typed, code):
    with pytest.raises(Refusal, match=f"name.{code}"):
        names.find(typed, SCENARIOS)

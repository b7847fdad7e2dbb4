"""Contents share the entries that they have in common, and nothing else."""

import json

import pytest

from content.ad1666.schema import Ad1666Content
from content.ad1666.shipped import shipped_ad1666
from content.imperium.shipped import shipped_imperium
from content.pinned import body_of, read_pinned


@pytest.mark.parametrize("shipped", [shipped_ad1666, shipped_imperium])
def test_content_is_read_as_it_was_written_with_or_without_known_entries(shipped):
    kind, body = type(shipped()), shipped().canonical()
    first, second = read_pinned(kind, body), read_pinned(kind, body)
    assert first == second == kind.model_validate_json(body)
    assert second.canonical() == body_of(second) == body


def test_a_changed_entry_belongs_to_its_own_content_alone():
    data = json.loads(body := shipped_ad1666().canonical())
    plain = read_pinned(Ad1666Content, body)
    data["characters"][0]["name"]["en"] = "Our own"
    changed = read_pinned(Ad1666Content, json.dumps(data))
    assert changed.characters[0].name.en == "Our own"
    assert changed.characters[1] is plain.characters[1]
    assert changed.maps[0] is plain.maps[0]
    assert read_pinned(Ad1666Content, body).characters == shipped_ad1666().characters


@pytest.mark.parametrize("body", ["", "[]", '{"maps": [1]}', '{"unknown": [{}]}'])
def test_damaged_content_is_refused(body):
    with pytest.raises(ValueError, match=r"validation error|EOF"):
        read_pinned(Ad1666Content, body)

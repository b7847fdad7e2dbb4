import json
from dataclasses import asdict
from hashlib import sha256
from unicodedata import normalize

from render.json_files import json_file
from render.replays import digest_of
from rules.ad1666.campaign.facts import Drafted


def test_a_file_written_in_pieces_is_what_one_call_writes():
    fact = Drafted(1, {2: ("żołnierz",)})

    def whole(each):
        return {'a "key"': [{"long": [each] * 101, "short": [each, None]}], "by": {1: 2}, "no": {}}

    assert json_file(whole(fact)) == json.dumps(whole(asdict(fact)), ensure_ascii=False).encode()


def test_an_iterator_is_written_as_a_list():
    assert json_file({"rows": ({"n": n} for n in range(2))}) == b'{"rows": [{"n": 0}, {"n": 1}]}'


def test_a_digest_made_in_pieces_is_that_of_the_whole_text():
    body = {"z": [{"b": "e\u0301", "a": 1}] * 101, "a": [{"y": None, "x": ["\u0301"]}]}
    text = json.dumps(body, sort_keys=True, separators=(",", ":"), ensure_ascii=False)
    assert digest_of(body) == sha256(normalize("NFC", text).encode()).hexdigest()

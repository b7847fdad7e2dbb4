import json
from dataclasses import asdict

from render.json_files import json_file
from rules.ad1666.campaign.facts import Drafted


def test_a_file_written_in_pieces_is_what_one_call_writes():
    fact = Drafted(1, {2: ("żołnierz",)})

    def whole(each):
        return {'a "key"': [{"long": [each] * 101, "short": [each, None]}], "by": {1: 2}, "no": {}}

    assert json_file(whole(fact)) == json.dumps(whole(asdict(fact)), ensure_ascii=False).encode()

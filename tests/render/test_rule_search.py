"""/rules against ordinary phrases, each with the topics that would answer it, if any.

A language model wrote the phrases, and not players. The `tuned` ones were used in writing the
search. The `aside` ones were written with them, by the author of the synonyms, and first run when
the search was finished. The `late` ones were written after that, and are the fairest test. Do not
add synonyms for the sake of those two sets, or their figures will mean nothing.
"""

import csv
from collections import Counter
from pathlib import Path

import pytest

from bot import registry
from render.rule_search import search

PHRASES = Path(__file__).parents[1] / "fixtures/rule_phrases.csv"


def outcome(topics, phrase, answers):
    found = search(topics, phrase)
    offered = [topic.id for topic in found.topics[:4]]
    if found.is_sure:
        return "right" if offered[0] in answers else f"wrong as if sure: {phrase}"
    if not answers:
        return "no rule"
    return "offered" if set(offered) & set(answers) else "missed"


@pytest.mark.parametrize(
    ("part", "least_right", "most_missed"), [("tuned", 42, 0), ("aside", 19, 0), ("late", 4, 4)]
)
def test_a_phrase_finds_its_rule_and_never_a_wrong_one_as_if_sure(part, least_right, most_missed):
    topics = []
    for plugin in registry.plugins().values():
        topics += plugin.rule_summaries() + plugin.rule_topics(plugin.shipped_content())
    rows = csv.DictReader(PHRASES.read_text(encoding="utf-8").splitlines())
    outcomes = Counter(
        outcome(topics, row["phrase"], row["topics"].split()) for row in rows if row["set"] == part
    )
    assert set(outcomes) <= {"right", "offered", "missed", "no rule"}
    assert outcomes["right"] >= least_right
    assert outcomes["missed"] <= most_missed

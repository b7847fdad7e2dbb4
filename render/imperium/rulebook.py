"""Imperium's topics in /rules."""

from functools import cache

from content.imperium.shipped import PACKAGE, TITLE
from content.rule_summaries import load_summaries
from render.rulebook import Topic, summary_topic

_FOR_BEGINNERS = ("imperium-turn", "imperium-attack")


@cache
def summaries() -> list[Topic]:
    return [
        summary_topic(each, TITLE, is_for_beginners=each.id in _FOR_BEGINNERS)
        for each in load_summaries(PACKAGE)
    ]

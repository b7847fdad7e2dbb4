"""Anno Domini 1666's topics in /rules."""

from dataclasses import replace
from functools import cache, lru_cache, partial

from content.ad1666.archenemy_schema import ArchenemyScenario
from content.ad1666.scenario_schema import Scenario
from content.ad1666.schema import Ad1666Content
from content.ad1666.shipped import PACKAGE, TITLE
from content.rule_summaries import load_summaries
from content.translations import Translator
from render.ad1666 import house_rules
from render.ad1666.archenemy import summons
from render.ad1666.event_cards.card_text import card_range, complication_text
from render.ad1666.scenario.briefing import briefing
from render.markup import bold, lines, small
from render.rulebook import Topic, in_every_language, name_as_title, summary_topic

_FOR_BEGINNERS = ("draft", "bands", "watch", "scoring", "by-post", "combat", "campaigns")


@cache
def summaries() -> list[Topic]:
    topics = [
        summary_topic(
            each,
            TITLE,
            is_for_beginners=each.id in _FOR_BEGINNERS,
            table=summons.table_text if each.id == "summoning" else None,
        )
        for each in load_summaries(PACKAGE)
    ]
    pages = house_rules.TOPIC_IDS
    return [replace(each, leads_to=pages) if each.id == "combat" else each for each in topics]


def _complications(scenario: ArchenemyScenario) -> Topic:
    def title(tr: Translator) -> str:
        return f"{tr('Complication')}: {tr.name(scenario.name)}"

    def text(tr: Translator) -> str:
        rows = scenario.complications
        return lines(
            *(
                lines(bold(f"{card_range(r)}: {tr.name(r.name)}"), complication_text(tr, r))
                for r in rows
            ),
            _with_rulings(tr),
        )

    also = tuple(name for row in scenario.complications for name in row.name.model_dump().values())
    return Topic(f"table.{scenario.id}", TITLE, title, text, in_every_language(title), also)


def _with_rulings(tr: Translator) -> str:
    return small(tr("Where the book is silent or misprinted, this follows our rulings."))


def _scenario_text(content: Ad1666Content, scenario: Scenario, tr: Translator) -> str:
    return lines(briefing(tr, content, scenario), _with_rulings(tr))


def _worded_topics(content: Ad1666Content) -> list[Topic]:
    scenarios = []
    for each in content.standalone_scenarios:
        title, text = name_as_title(each.name), partial(_scenario_text, content, each)
        scenarios.append(Topic(f"scenario.{each.id}", TITLE, title, text, in_every_language(title)))
    return [
        *house_rules.topics(content),
        *scenarios,
        *map(_complications, content.archenemy_scenarios),
    ]


@lru_cache(maxsize=16)
def _searchable_topics(canonical: str) -> list[Topic]:
    """Kept by the content's JSON, because wording them at every keystroke would be too slow."""
    topics = _worded_topics(Ad1666Content.model_validate_json(canonical))
    return [replace(each, body=" ".join(in_every_language(each.text))) for each in topics]


def content_topics(content: Ad1666Content) -> list[Topic]:
    """The house rules, scenarios and complications, worded from the content to follow a pack."""
    return _searchable_topics(content.canonical())

"""Everything that /rules can show, and finding it by a word or two.

Tables and scenarios are worded from the content, so they follow a server's own pack.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial

from rapidfuzz import fuzz, process

from content import shipped
from content.ad1666.scenario_schema import Scenario
from content.ad1666.schema import Ad1666Content, ArchenemyScenario
from content.folding import fold
from content.languages import Language
from content.rule_summaries import Summary
from content.schema import Name
from content.translations import Translator, translator
from render.ad1666.archenemy import summons
from render.ad1666.event_cards.card_text import card_range, complication_text
from render.ad1666.scenario.briefing import briefing
from render.markup import bold, lines, plain, small
from render.packs import GAMES

FIRST_STEPS = ("draft", "bands", "watch", "scoring", "by-post", "imperium-turn", "imperium-attack")
_LEAST_ALIKE = 76

Wording = Callable[[Translator], str]


@dataclass(frozen=True, slots=True)
class Topic:
    id: str
    game: str
    # Not markdown.
    title: Wording
    text: Wording
    # Folded, in all three languages.
    titles: tuple[str, ...]
    also: tuple[str, ...] = ()
    body: frozenset[str] = frozenset()


def _spelt(title: Wording) -> tuple[str, ...]:
    return tuple(fold(title(translator(language))) for language in Language)


def _said(name: Name, tr: Translator) -> str:
    return tr.name(name)


def _summary_text(summary: Summary, tr: Translator) -> str:
    ruling = summary.ruling and tr("**Our ruling:** {text}", text=plain(tr.name(summary.ruling)))
    table = summons.table_text(tr) if summary.id == "summoning" else None
    return lines(plain(tr.name(summary.text)), table, ruling or None)


@lru_cache(maxsize=1)
def _summaries() -> list[Topic]:
    found = []
    for each in shipped.summaries():
        texts = (
            *each.text.model_dump().values(),
            *(each.ruling.model_dump().values() if each.ruling else ()),
        )
        title, body = partial(_said, each.name), frozenset(fold(" ".join(texts)).split())
        also = tuple(map(fold, each.also.split(",")))
        found.append(
            Topic(
                each.id,
                GAMES[each.game],
                title,
                partial(_summary_text, each),
                _spelt(title),
                also,
                body,
            )
        )
    return found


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

    also = tuple(
        fold(name) for row in scenario.complications for name in row.name.model_dump().values()
    )
    return Topic(f"table.{scenario.id}", GAMES["ad1666"], title, text, _spelt(title), also)


def _with_rulings(tr: Translator) -> str:
    return small(tr("Where the book is silent or misprinted, this follows our rulings."))


def _scenario_text(content: Ad1666Content, scenario: Scenario, tr: Translator) -> str:
    return lines(briefing(tr, content, scenario), _with_rulings(tr))


def topics(ad1666: Ad1666Content) -> list[Topic]:
    scenarios = []
    for each in ad1666.standalone_scenarios:
        title, text = partial(_said, each.name), partial(_scenario_text, ad1666, each)
        scenarios.append(Topic(f"scenario.{each.id}", GAMES["ad1666"], title, text, _spelt(title)))
    return [*_summaries(), *scenarios, *map(_complications, ad1666.archenemy_scenarios)]


def _likeness(query: str, phrases: tuple[str, ...]) -> float:
    """A whole phrase counts most, then one of its words, then the start of a word."""
    words = [word for phrase in phrases for word in phrase.split()]
    whole = max((fuzz.ratio(query, phrase) for phrase in phrases), default=0)

    def of_word(typed: str) -> float:
        best = process.extractOne(typed, words, scorer=fuzz.ratio)
        return max(best[1] if best else 0, 90 * any(word.startswith(typed) for word in words))

    parts = [of_word(each) for each in query.split() if len(each) > 2 or each == query] or [0]
    return max(whole, 0.95 * sum(parts) / len(parts))


def search(among: list[Topic], typed: str) -> list[Topic]:
    """Best first."""
    if not (query := fold(typed)):
        return [] if typed else among

    def score(topic: Topic) -> float:
        in_body = _LEAST_ALIKE * (len(query) > 3 and topic.body.issuperset(query.split()))
        return max(_likeness(query, topic.titles), _likeness(query, topic.also) - 2, in_body)

    scored = sorted(((score(topic), topic) for topic in among), key=lambda pair: -pair[0])
    return [topic for points, topic in scored if points >= _LEAST_ALIKE]

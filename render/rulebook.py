"""The topics of /rules, and finding one by a word or two."""

from collections.abc import Callable
from dataclasses import dataclass

from rapidfuzz import fuzz, process

from content.folding import fold
from content.languages import Language
from content.rule_summaries import Summary
from content.schema import Name
from content.translations import Translator, translator
from render.markup import lines, plain

_LEAST_ALIKE = 76

Wording = Callable[[Translator], str]


@dataclass(frozen=True, slots=True)
class Topic:
    """One page of /rules."""

    id: str
    # The title of its game.
    game: str
    # Not markdown.
    title: Wording
    text: Wording
    # Folded, in all three languages.
    titles: tuple[str, ...]
    also: tuple[str, ...] = ()
    body: frozenset[str] = frozenset()
    # It is offered when nothing was typed or found.
    is_for_beginners: bool = False


def spellings_of(title: Wording) -> tuple[str, ...]:
    """A title in every language, folded, for `Topic.titles`."""
    return tuple(fold(title(translator(language))) for language in Language)


def name_as_title(name: Name) -> Wording:
    return lambda tr: tr.name(name)


def summary_topic(
    summary: Summary, game: str, *, is_for_beginners: bool, table: Wording | None = None
) -> Topic:
    """The topic for a rule's summary. `table` is shown between its text and our ruling."""

    def text(tr: Translator) -> str:
        ruling = summary.ruling and tr(
            "**Our ruling:** {text}", text=plain(tr.name(summary.ruling))
        )
        return lines(plain(tr.name(summary.text)), table(tr) if table else None, ruling or None)

    texts = (
        *summary.text.model_dump().values(),
        *(summary.ruling.model_dump().values() if summary.ruling else ()),
    )
    title, body = name_as_title(summary.name), frozenset(fold(" ".join(texts)).split())
    also = tuple(map(fold, summary.also.split(",")))
    return Topic(summary.id, game, title, text, spellings_of(title), also, body, is_for_beginners)


def _likeness(query: str, phrases: tuple[str, ...]) -> float:
    """Score a query out of 100. A whole phrase counts most, then a word, then a word's start."""
    words = [word for phrase in phrases for word in phrase.split()]
    whole = max((fuzz.ratio(query, phrase) for phrase in phrases), default=0)

    def of_word(typed: str) -> float:
        best = process.extractOne(typed, words, scorer=fuzz.ratio)
        as_a_start = 90 if any(word.startswith(typed) for word in words) else 0
        return max(best[1] if best else 0, as_a_start)

    parts = [of_word(each) for each in query.split() if len(each) > 2 or each == query] or [0]
    return max(whole, 0.95 * sum(parts) / len(parts))


def search(among: list[Topic], typed: str) -> list[Topic]:
    """The topics that fit what was typed, best first."""
    if not (query := fold(typed)):
        return [] if typed else among

    def score(topic: Topic) -> float:
        in_body = _LEAST_ALIKE if len(query) > 3 and topic.body.issuperset(query.split()) else 0
        return max(_likeness(query, topic.titles), _likeness(query, topic.also) - 2, in_body)

    scored = sorted(((score(topic), topic) for topic in among), key=lambda pair: -pair[0])
    return [topic for points, topic in scored if points >= _LEAST_ALIKE]

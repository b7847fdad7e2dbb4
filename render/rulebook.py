"""The topics of /rules. `rule_search` finds them."""

from collections.abc import Callable
from dataclasses import dataclass

from content.languages import Language
from content.rule_summaries import Summary
from content.schema import Name
from content.translations import Translator, translator
from render.markup import lines, one_line, plain

Wording = Callable[[Translator], str]


@dataclass(frozen=True, slots=True)
class Topic:
    """One page of /rules."""

    id: str
    # The title of its game, or whose rule it is.
    source: str
    # Not markdown.
    title: Wording
    text: Wording
    # What it is found by, in all three languages: its title, other names for it, and its text.
    titles: tuple[str, ...]
    also: tuple[str, ...] = ()
    body: str = ""
    # It is offered when nothing was typed or found.
    is_for_beginners: bool = False
    # The ids of the topics that its menu begins with.
    leads_to: tuple[str, ...] = ()


def in_every_language(wording: Wording) -> tuple[str, ...]:
    return tuple(wording(translator(language)) for language in Language)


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
    title, also = name_as_title(summary.name), tuple(summary.also.split(","))
    titles = in_every_language(title)
    return Topic(summary.id, game, title, text, titles, also, " ".join(texts), is_for_beginners)


def own_topic(tr: Translator, topic_id: str, title: str, text: str) -> Topic:
    """The topic for an entry that organisers wrote. Their text shows as they typed it."""
    shown = "\n".join(plain(one_line(line, len(text))) for line in text.splitlines())
    source = tr("This server's own rule")
    return Topic(topic_id, source, lambda _: title, lambda _: shown, (title,), body=text)

"""Records and ratings in words."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence

from content.translations import Translator
from render.markup import bold, dotted, lines, one_line, plain, small, tally, won_drawn_lost
from rules.core import ratings
from rules.core.outcome import Outcome
from rules.core.ratings import RecordedGame

_MOST_LISTED = 10


def _by(groups: Mapping[str, Counter[Outcome]], name: Callable[[str], str]) -> str:
    """Won, drawn and lost for each group, the most played first."""
    merged: dict[str, Counter[Outcome]] = {}
    for key, outcomes in groups.items():
        merged.setdefault(name(key), Counter()).update(outcomes)
    most_played = sorted(merged.items(), key=lambda pair: -pair[1].total())
    return plain(
        dotted(*(f"{label} {won_drawn_lost(outcomes)}" for label, outcomes in most_played))
    )


def stats_text(
    tr: Translator,
    title: str,
    history: Sequence[RecordedGame],
    member: int | None,
    names: Mapping[int, str],
    labels: Mapping[str, str],
) -> str:
    """One game's records, for a member or with None for the server.

    `labels` has the names of factions and variants, by id.
    """

    def name(key: str) -> str:
        return labels.get(key, key)

    own = [played for played in history if member is None or member in played.members]
    if not own:
        return f"{bold(title)}: {tr('no finished games yet.')}"
    record, rated = ratings.record(own, member), ratings.ratings(history)
    ranked = sorted(rated, key=rated.__getitem__, reverse=True)
    if member is None:
        best = (
            f"{n}. {one_line(names[key], 32) or tr('Somebody')} ({rated[key]:.1f})"
            for n, key in enumerate(ranked[:_MOST_LISTED], 1)
        )
        standing = plain(dotted(*best))
    elif member in rated:
        standing = tr(
            "{rating}, place {place} of {count}",
            rating=f"{rated[member]:.1f}",
            place=ranked.index(member) + 1,
            count=len(ranked),
        )
    else:
        standing = ""
    games = tr("games: {count}", count=len(own))
    return lines(
        dotted(bold(title), games, won_drawn_lost(record.total) if member else None),
        tr("Rating: {rating}", rating=standing or tr("no rated games yet")),
        (record.by_faction and small(_by(record.by_faction, name))) or None,
        small(
            _by(record.by_variant, name)
            if member
            else plain(tally(name(played.variant) for played in own))
        ),
    )

"""Records and ranks in words. A rating can be negative, so only the rank that it gives is shown."""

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


def _ranking_text(tr: Translator, history: Sequence[RecordedGame], names: Mapping[int, str]) -> str:
    """The server's best players, and then those who have played too little for a rank."""

    def name(key: int) -> str:
        return one_line(names[key], 32) or tr("Somebody")

    def first_few(listed: list[str]) -> list[str]:
        return listed[:_MOST_LISTED] + (["…"] if listed[_MOST_LISTED:] else [])

    ranks, games = ratings.ranks(history), ratings.rated_games(history)
    ranked = first_few([f"{rank}. {name(key)}" for key, rank in ranks.items()])
    others = ", ".join(first_few([name(key) for key, _ in games.most_common() if key not in ranks]))
    ranking = dotted(*ranked, tr("not yet ranked: {names}", names=others) if others else None)
    return tr("Ranking: {ranking}", ranking=plain(ranking) or tr("no rated games yet"))


def _rank_text(tr: Translator, history: Sequence[RecordedGame], member: int) -> str:
    """One member's rank, or how far they are from having one."""
    ranks = ratings.ranks(history)
    if member not in ranks:
        return tr.plural(
            "Ranked after {n} more rated game.",
            "Ranked after {n} more rated games.",
            ratings.GAMES_FOR_A_RANK - ratings.rated_games(history)[member],
        )
    rank, count = ranks[member], len(ranks)
    if list(ranks.values()).count(rank) > 1:
        return tr("Rank {rank} of {count}, shared.", rank=rank, count=count)
    return tr("Rank {rank} of {count}.", rank=rank, count=count)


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
    record = ratings.record(own, member)
    games = tr("games: {count}", count=len(own))
    return lines(
        dotted(bold(title), games, won_drawn_lost(record.total) if member else None),
        _ranking_text(tr, history, names) if member is None else _rank_text(tr, history, member),
        (record.by_faction and small(_by(record.by_faction, name))) or None,
        small(
            _by(record.by_variant, name)
            if member
            else plain(tally(name(played.variant) for played in own))
        ),
    )

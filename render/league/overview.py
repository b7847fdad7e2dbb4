"""The words of an organiser's round screens: who is holding up what, and the next pairings."""

from collections.abc import Callable, Collection, Sequence

from content.translations import Translator
from render.league.rounds import DUTIES, duty_text
from render.markup import bold, bullets, dotted, lines, plain, small
from render.pace import dated, relative
from rules.league.overview import HoldUp, Overview, Preview, Remedy
from rules.league.rounds import Nudged, Pair

# With more hold-ups than this, each one's times are left to its own page.
_MOST_IN_FULL = 6
_MOST_OPEN_NAMED = 4


class RoundWords:
    """Words a round for one reader. Methods that end in `_label` give no markdown."""

    def __init__(self, tr: Translator, name: Callable[[int], str], now: int) -> None:
        self._tr, self.name, self._now = tr, name, now

    def pair_label(self, players: Sequence[int]) -> str:
        return " – ".join(map(self.name, players))

    def _date(self, due: int | None) -> str | None:
        if due is None:
            return None
        if due < self._now:
            return "⏰ " + self._tr("was due {time}", time=relative(due))
        return self._tr("until {time}", time=dated(due))

    def _parties(self, held: HoldUp) -> str:
        """A hold-up's players, with those whom it waits for in bold."""
        named = (
            bold(self.name(key)) if key in held.owing else plain(self.name(key))
            for key in held.players
        )
        if held.kind == "ruling" and held.players[2:]:
            return self._tr("any other player")
        return (", " if held.kind == "ruling" else " – ").join(named)

    def _since(self, held: HoldUp) -> str | None:
        if held.game:
            return self._tr("game #{game}", game=held.game)
        if held.meeting:
            return dated(held.meeting)
        is_asked = held.kind not in ("draft", "game", "time", "disputed")
        return self._tr("asked {time}", time=relative(held.since)) if is_asked else None

    def _listed(self, overview: Overview) -> str:
        """The hold-ups, under a heading for each kind."""
        usual = overview.round.due if overview.round else None
        is_full = len(overview.hold_ups) <= _MOST_IN_FULL

        def row(held: HoldUp) -> str:
            date = self._date(held.due) if held.due != usual else None
            return dotted(self._parties(held), *((self._since(held), date) if is_full else ()))

        groups = ((k, [h for h in overview.hold_ups if h.kind == k]) for k in DUTIES)
        return lines(
            *(lines(duty_text(self._tr, k), bullets(map(row, held))) for k, held in groups if held)
        )

    def overview(self, overview: Overview) -> str:
        tr, last, held = self._tr, overview.round, overview.hold_ups
        title = tr("Round {number}", number=last.number) if last else tr("No round is paired yet")
        late = plain(", ".join(map(self.name, overview.latecomers)))
        bye = last and last.bye and tr("Bye: {player}", player=plain(self.name(last.bye)))
        is_idle = not (held or last or overview.can_pair)
        return lines(
            dotted(bold(title), self._date(last.due) if last and held else None),
            self._listed(overview) or tr("Nobody is holding anything up."),
            tr("A round needs two players who are free.") if is_idle else None,
            small(dotted(bye or None, late and tr("Joined late: {players}", players=late))),
        )

    def hold_up(self, held: HoldUp) -> str:
        """One hold-up, as its own page begins."""
        return lines(
            self._parties(held),
            dotted(duty_text(self._tr, held.kind), self._since(held), self._date(held.due)),
        )

    def remedy_label(self, held: HoldUp, remedy: Remedy) -> str:
        tr, player = self._tr, self.name(remedy.players[0])
        if remedy.kind == "confirm":
            return tr("Agree to it") if held.kind == "ruling" else tr("Count the result")
        if remedy.kind == "decline":
            return tr("No rematch") if held.kind == "rematch" else tr("No decider")
        return tr("Both forfeit") if remedy.players[1:] else tr("{player} forfeits", player=player)

    def nudge(self, fact: Nudged) -> str:
        """What each nudged player owes."""
        owing = {k: [self.name(key) for key in fact.owed if fact.owed[key] == k] for k in DUTIES}
        told = (f"{duty_text(self._tr, k)}: {', '.join(owing[k])}" for k in DUTIES if owing[k])
        return lines(*map(plain, told))

    def _table(self, number: int | None, pair: Pair, met: Collection[frozenset[int]]) -> str:
        first, second = pair
        if second is None:
            return self._tr("Bye: {player}", player=plain(self.name(first)))
        again = self._tr("met before") if frozenset((first, second)) in met else None
        mark = "-" if number is None else f"`{number}`"
        return dotted(f"{mark} {plain(self.pair_label((first, second)))}", again)

    def _still_open(self, pairs: Sequence[tuple[int, int]]) -> str | None:
        if not pairs:
            return None
        named = [self.pair_label(pair) for pair in pairs[:_MOST_OPEN_NAMED]]
        named += ["…"] if pairs[_MOST_OPEN_NAMED:] else []
        return "⚠️ " + self._tr.plural(
            "**{n} pair is still playing,** and would miss this round: {pairs}",
            "**{n} pairs are still playing,** and would miss this round: {pairs}",
            len(pairs),
            pairs=plain(", ".join(named)),
        )

    def pairings(
        self,
        number: int,
        pairs: Sequence[Pair],
        due: int | None,
        met: Collection[frozenset[int]] = (),
        *,
        numbered: bool = True,
    ) -> str:
        """A round's date and its pairs. Those in `met` are marked as having met before."""
        tr = self._tr
        until = tr("until {time}", time=dated(due)) if due else tr("No date")
        return lines(
            dotted(bold(tr("Round {number}", number=number)), until),
            *(self._table(n if numbered else None, pair, met) for n, pair in enumerate(pairs, 1)),
        )

    def changed_by_hand(self, organiser: str, replaced: Sequence[Pair]) -> str | None:
        """Who changed a round's pairings, and the drawn pairs that they broke up."""
        if not replaced:
            return None
        told = self._tr("{name} changed the pairings by hand. The draw had:", name=plain(organiser))
        drawn = (self._table(None, pair, ()).removeprefix("- ") for pair in replaced)
        return f"✍️ {told} {'; '.join(drawn)}"

    def preview(self, preview: Preview, pairs: Sequence[Pair], seconds: int | None) -> str:
        """The pairings as they would be written, under a warning of any who are still playing."""
        due = self._now + seconds if seconds else None
        pairings = self.pairings(preview.number, pairs, due, preview.met)
        return lines(self._still_open(preview.still_open), pairings)

"""The names of a tournament's moves, their questions, and their reviews."""

from collections.abc import Callable

from content.translations import N_
from render.markup import bold, bullets, dotted, lines, one_line, plain
from render.presenter import Choice, Question
from render.refusals import cause_text
from render.tournament.names import TournamentNames
from render.tournament.sheet import proposal_text, without_list_text
from rules.core.forms import Form
from rules.core.prompts import Action, Field
from rules.tournament import facts
from rules.tournament.context import Change, TournamentContext
from rules.tournament.playing import NEITHER
from rules.tournament.state import Table

_VERBS = {
    "answer": N_("Confirm"),
    "consent": N_("Confirm"),
    "start": N_("Start the tournament"),
    "pair": N_("Pair round {number}"),
    "join": N_("Sign up"),
    "saved": N_("Hand in a saved band"),
    "list": N_("Paste a band list"),
    "score": N_("Enter our score"),
    "launch": N_("Play it with the bot"),
    "rule": N_("Enter or correct a table's score"),
    "guests": N_("Add guests"),
    "guest_list": N_("Hand in a guest's list"),
    "remove": N_("Take a player out"),
    "bring_back": N_("Bring a player back"),
    "finish": N_("End the tournament now"),
    "leave": N_("Drop out"),
}
_TYPED = {
    "guests": N_("Their names, with commas between"),
    "list": N_("The faction and the band, as text"),
}


class TournamentQuestions:
    """Words one member's moves. `way` words one of the game's ways to play."""

    def __init__(
        self, names: TournamentNames, context: TournamentContext, way: Callable[[str], Choice]
    ) -> None:
        self._names, self._context, self._way = names, context, way
        self._tr, self._state = names.tr, names.state

    def label(self, verb: str) -> str:
        return self._tr(_VERBS[verb], number=len(self._state.rounds) + 1)

    def question(self, form: Form, field: Field) -> Question:
        tr, names = self._tr, self._names

        def choices(label: Callable[[str], str]) -> list[Choice]:
            return [Choice(value, label(value)) for value in field.options]

        match field.name.split():
            case [name, table, *seat]:
                return self._about_table(name, self._state.tables[int(table)], field, *seat)
            case ["answer"]:
                return self._answer(field)
            case ["consent"]:
                return self._consent(field)
            case ["table"]:
                tables = (self._state.tables[int(key)] for key in field.options)
                return Question(tr("Which table?"), list(map(self._table_choice, tables)))
            case ["player"]:
                return Question(tr("Which player?"), choices(lambda key: names.full[int(key)]))
            case ["saved"]:
                return Question(tr("Which band?"), choices(self._saved_name))
            case ["way"]:
                return Question(tr("How will you play?"), list(map(self._way, field.options)))
            case [name] if name in _TYPED:
                return Question(tr(_TYPED[name]), [])
        return self._overrule(form, field)

    def _overrule(self, form: Form, field: Field) -> Question:
        tr, context, action = self._tr, self._context, Action(form.verb, form.answers)
        is_saved = "saved" in form.answers
        listed = context.saved[action.one("saved")].text if is_saved else action.one("list")
        doubts = bullets(cause_text(tr, each) for each in context.rules.check_list(listed)[1])
        text = tr("That rests on a house value. Hand it in only if your real cards allow it.")
        anyway = [Choice(field.options[0], tr("Hand it in anyway"))]
        return Question(text, anyway, "buttons", note=doubts)

    def _saved_name(self, key: str) -> str:
        number = list(self._context.saved).index(key) + 1
        return one_line(self._context.saved[key].name) or self._tr("Band {number}", number=number)

    def _table_choice(self, table: Table) -> Choice:
        names = self._names
        waiting = self._tr("to be confirmed") if table.claim else None
        label = f"{table.number}. {names.match(table, table.score)}"
        return Choice(str(table.id), label, dotted(names.table(table), waiting))

    def _claim_text(self, table: Table) -> str:
        names, claim = self._names, table.claim
        assert claim is not None
        score = bold(names.match(table, claim.fact.score))
        return self._tr("{name} entered {score}.", name=names.bold(claim.fact.player), score=score)

    def _two_buttons(self, table: Table, field: Field, *labels: str) -> Question:
        buttons = [Choice(*each) for each in zip(field.options, labels, strict=True)]
        note = self._claim_text(table)
        return Question(self._tr("Is that right?"), buttons, "buttons", note=note, leads=True)

    def _answer(self, field: Field) -> Question:
        table = self._context.to_answer
        assert table is not None
        return self._two_buttons(table, field, self._tr("Confirm"), self._tr("That is wrong"))

    def _consent(self, field: Field) -> Question:
        tr, proposal = self._tr, self._context.proposal_to_answer
        assert proposal is not None
        labels = tr("I agree"), tr("I object")
        buttons = [Choice(*each) for each in zip(field.options, labels, strict=True)]
        note = proposal_text(self._names, proposal)
        return Question(tr("Do you agree?"), buttons, "buttons", note=note)

    def _about_table(self, name: str, table: Table, field: Field, seat: str = "") -> Question:
        tr, players = self._tr, [self._names.short[key] for key in table.players]
        if name == "waiting":
            return self._two_buttons(table, field, tr("Count it"), tr("Enter another score"))
        if name == "points":
            text = f"{players[int(seat)]}: {self._names.points_name}"
            return Question(text, [Choice(value, value) for value in field.options])
        nobody = tr("It is a draw")
        winners = [Choice(v, nobody if v == NEITHER else players[int(v)]) for v in field.options]
        return Question(tr("Did either win the tie?"), winners, "buttons")

    def review(self, change: Change) -> str:
        """What confirming a move would do."""
        tr, names, state = self._tr, self._names, self._state
        match change:
            case [facts.Claimed(table=key, score=score) | facts.Scored(table=key, score=score)]:
                return self._score_review(state.tables[key], score, change)
            case [facts.Answered(table=key)]:
                return self._claim_text(state.tables[key])
            case [facts.Dropped(player=player)]:
                forfeits = tr("Their game in this round is forfeited, unless it has a score.")
                told = tr("{name} will be paired no more.", name=names.bold(player))
                return lines(told, forfeits if state.open_table_of(player) else None)
            case [facts.Proposed() as proposed]:
                waits = tr("You play too, so this waits for another player or organiser to agree.")
                return lines(self.review([proposed.ruling]), waits)
            case [facts.Finished()]:
                return tr("The standings become final. Unfinished games do not count.")
        told = tr(
            "Players: {players}. Rounds: {rounds}. The first is drawn by lot now.",
            players=len(state.ready),
            rounds=state.planned_rounds,
        )
        locks = tr("The lists are locked, and shown to all.") if state.terms.has_lists else None
        return lines(told, locks, without_list_text(names))

    def _score_review(self, table: Table, score: facts.Score, change: list[facts.Fact]) -> str:
        tr, names = self._tr, self._names
        old = table.score and plain(names.match(table, table.score))
        return lines(
            f"{names.table(table)}: {bold(names.match(table, score))}",
            tr("It replaces {score}.", score=old) if old else None,
            tr("It counts once it is confirmed.") if isinstance(change[0], facts.Claimed) else None,
        )

"""An organiser's corrections to a game, running or finished. Each is posted under their name."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from typing import Any

from bot.caller import Caller
from bot.forms import MemberFormSubject
from bot.games.action_recorder import ActionRecorder
from bot.games.game_service import GameService
from bot.games.loaded_game import LoadedGame
from bot.store.database import Transaction
from bot.store.forms import FormKey, StoredForm
from bot.store.member import Member
from rules.core import table_events
from rules.core.contract import Game
from rules.core.forms import Prompter
from rules.core.log import CORRECT
from rules.core.prompts import Action, Answers, Field, Prompt
from rules.core.reasons import CorrectionNotAllowed, GameOver, NothingToCorrect
from rules.core.refusal import Refusal

CORRECTION_FORM = "correction"


@dataclass(frozen=True, slots=True)
class _CorrectionPrompter:
    """Offers a game's corrections in place of its moves, with their first question in sight."""

    rules: Game[Any, Any, Any]

    def prompts(self, view: Any) -> list[Prompt]:
        return [replace(prompt, folded=False) for prompt in self.rules.corrections(view)]

    def next_field(self, view: Any, verb: str, answers: Answers) -> Field | None:
        if all(prompt.verb != verb for prompt in self.prompts(view)):
            return None
        return self.rules.next_field(view, verb, answers)


class CorrectionSubject(MemberFormSubject):
    """A game as an organiser corrects it. They see only what a spectator may."""

    def __init__(self, loaded: LoadedGame, member: Member, stored: StoredForm) -> None:
        super().__init__(FormKey(CORRECTION_FORM, loaded.game.id), member, stored)
        self.loaded = loaded
        # Whether the tap in hand has made a correction, which is then the log's newest entry.
        self.has_corrected = False
        self.carry_form_over()

    @property
    def prompter(self) -> Prompter:
        return _CorrectionPrompter(self.loaded.rules)

    @property
    def view(self) -> Any:
        return self.loaded.view(None)

    @property
    def revision(self) -> int:
        """Every move counts too, so that nobody corrects a position which they have not seen."""
        return self.stored.revision + self.loaded.game.moves

    async def carry_out(self, tx: Transaction, action: Action) -> None:
        loaded = self.loaded
        recorder = ActionRecorder(tx, loaded, self.member, None)
        recorder.journal.tell(table_events.Corrected(member=self.member.id))
        loaded.rules.correct(loaded.state, action, recorder.journal)
        # Its battle report may no longer be true, so it can have another.
        loaded.game.is_reported = False
        await recorder.store_state(Action(CORRECT, action.answers))
        self.has_corrected = True


async def _subject(
    tx: Transaction, caller: Caller, loaded: LoadedGame, member: Member
) -> CorrectionSubject:
    """The game to be corrected, if the caller may correct it and there is anything to correct."""
    if not caller.is_organiser(await tx.server.settings()):
        raise Refusal(CorrectionNotAllowed())
    loaded.require_begun()
    # A concession or an abort is the table's doing, and the game's own state knows nothing of it.
    is_settled = loaded.game.status.has_ended and loaded.game.claim is None
    if is_settled and loaded.rules.result(loaded.state) is None:
        raise Refusal(GameOver())
    if not loaded.rules.corrections(loaded.view(None)):
        raise Refusal(NothingToCorrect())
    stored = await tx.forms.get(FormKey(CORRECTION_FORM, loaded.game.id), member.id)
    return CorrectionSubject(loaded, member, stored)


class Corrections(GameService):
    """The `FormService` of corrections."""

    async def load_subject(self, caller: Caller, key: FormKey) -> CorrectionSubject:
        async with self._database.read(caller.guild_id) as tx:
            loaded = await LoadedGame.load_for(tx, caller, key.subject_id)
            member = await tx.server.known_or_new(caller.user_id, caller.name)
            return await _subject(tx, caller, loaded, member)

    @asynccontextmanager
    async def changing_subject(
        self, caller: Caller, key: FormKey
    ) -> AsyncIterator[tuple[Transaction, CorrectionSubject]]:
        async with self._changing(caller, key.subject_id) as change:
            yield change.tx, await _subject(change.tx, caller, change.loaded, change.member)

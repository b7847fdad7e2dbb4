"""The ids of a form's controls, such as `tw1:form:seat.12.1:answer:40:buy`.

After the control's name come the form's key, the step, the revision for which the control was made,
and the move's verb. An id holds at most the one answer that its own button gives.
"""

from dataclasses import dataclass
from enum import StrEnum

from bot.store.forms import FormKey
from cogs.ui.controls import Control


class FormStep(StrEnum):
    """What a form's control does. These values are in posted ids, so none may change."""

    ANSWER = "answer"
    TICK = "tick"
    FILL = "fill"
    BEGIN_STAMPED = "begin"
    OPEN_DIALOG = "write"
    TURN_PAGE = "page"
    BACK = "back"
    CONFIRM = "confirm"


@dataclass(frozen=True, slots=True)
class FormIds:
    """Makes the ids for one form at one revision."""

    key: FormKey
    revision: int

    def of(self, step: FormStep, *arguments: int | str) -> str:
        key = f"{self.key.kind}.{self.key.subject_id}.{self.key.seat}"
        return Control.FORM.id(key, step, self.revision, *arguments)


def parse_key(text: str) -> FormKey:
    """Read the key in a control's id. Raises ValueError for one that was never made here."""
    kind, subject_id, seat = text.split(".")
    return FormKey(kind, int(subject_id), int(seat))

"""A broken rule, and whether it rests on a house value."""

from dataclasses import dataclass

from rules.core.refusal import Reason


@dataclass(frozen=True, slots=True)
class RuleFault:
    """Why a band or a figure is not allowed. Players may overrule one that is not firm."""

    reason: Reason
    # It would stand whatever the house values turn out to be.
    firm: bool

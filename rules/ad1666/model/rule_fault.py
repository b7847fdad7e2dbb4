"""A broken rule, and whether it rests on a house value."""

from dataclasses import dataclass

from rules.core.refusal import Reason


@dataclass(frozen=True, slots=True)
class RuleFault:
    reason: Reason
    # It would stand whatever the house values turn out to be.
    firm: bool

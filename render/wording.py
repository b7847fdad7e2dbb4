"""Finding the words for a refusal, whichever game's it is."""

from functools import singledispatch

from rules.core.refusal import Reason

# The untranslated message for a cause, alone or with one for the way out.
Wording = str | tuple[str, str]


@singledispatch
def wording_of(reason: Reason) -> Wording:
    """Each `reasons.py` under `render` registers the wording of its own union of reasons."""
    raise NotImplementedError(reason.code)

"""What players are told about sealed and published seeds, and the record that they can check."""

import json
from collections.abc import Sequence

from content.translations import Translator
from render.text.markup import lines, small
from render.text.refusals import refusal_text
from rules.core.draws import Draw, commitment, faults

RECORD_FORMAT = 1


def sealed(tr: Translator, seed: bytes) -> str:
    return small(tr("Hash of the sealed seed: `{hash}`", hash=commitment(seed)))


def published(tr: Translator, seed: bytes) -> str:
    return small(tr("The seed was `{seed}`", seed=seed.hex()))


def verdict(
    tr: Translator, seed: bytes, posted_hash: str, draws: Sequence[Draw], count: int
) -> str:
    if found := faults(seed, posted_hash, draws, count):
        return lines(tr("**The draws do not check out.**"), refusal_text(tr, found))
    return tr.plural(
        "Checked: the seed fits its hash, and the {n} draw follows from it.",
        "Checked: the seed fits its hash, and all {n} draws follow from it.",
        count,
    )


def limit_of_proof(tr: Translator) -> str:
    return small(tr("This shows that no draw was altered, not that the bot's host did not look."))


def listed_draws(draws: Sequence[Draw]) -> list[dict[str, object]]:
    return [
        {"position": d.position, "purpose": d.purpose, "candidates": d.candidates, "drawn": d.drawn}
        for d in draws
    ]


def record(seed: bytes, draws: Sequence[Draw]) -> bytes:
    """The draws as JSON, for checking without the bot. Only for a seed that is out of use."""
    body = {"format": RECORD_FORMAT, "hash": commitment(seed), "seed": seed.hex()}
    return json.dumps(body | {"draws": listed_draws(draws)}).encode()

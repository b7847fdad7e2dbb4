"""What players are told about sealed and published seeds, and the record that they can check."""

from collections.abc import Sequence

from content.translations import N_, Translator
from render.json_files import json_file
from render.markup import lines, small
from render.refusals import refusal_text
from rules.core.draws import Draw, LaterSeed, commitment, faults

RECORD_FORMAT = 1


def sealed(tr: Translator, seed: bytes, later: Sequence[LaterSeed] = ()) -> str:
    """The small print that gives the hash of a seed which is still secret."""
    first = small(tr("Hash of the sealed seed: `{hash}`", hash=commitment(seed)))
    return lines(first, *(small(reseeded(tr, commitment(each.seed))) for each in later))


def reseeded(tr: Translator, new_hash: str) -> str:
    return tr(
        "The host has restored a backup. Draws go on from a fresh seed, whose hash is `{hash}`.",
        hash=new_hash,
    )


def published(tr: Translator, seed: bytes, later: Sequence[LaterSeed] = ()) -> str:
    """The small print that gives a seed once it is out of use."""
    told = N_("From draw {position} on, the seed was `{seed}`")
    return lines(
        small(tr("The seed was `{seed}`", seed=seed.hex())),
        *(small(tr(told, position=each.position, seed=each.hex)) for each in later),
    )


def verdict(
    tr: Translator, seed: bytes, later: Sequence[LaterSeed], draws: Sequence[Draw], count: int
) -> str:
    """Check a game's draws against its seed, and say whether they follow from it."""
    if found := faults(seed, commitment(seed), draws, count, later):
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


def listed_later_seeds(later: Sequence[LaterSeed]) -> dict[str, object]:
    """The key that a file has only if a restore has changed the seed."""
    listed = [{"position": e.position, "hash": commitment(e.seed), "seed": e.hex} for e in later]
    return {"later_seeds": listed} if listed else {}


def record(seed: bytes, later: Sequence[LaterSeed], draws: Sequence[Draw]) -> bytes:
    """The draws as JSON, for checking without the bot. Only for a seed that is out of use."""
    body = {"format": RECORD_FORMAT, "hash": commitment(seed), "seed": seed.hex()}
    return json_file(body | listed_later_seeds(later) | {"draws": listed_draws(draws)})

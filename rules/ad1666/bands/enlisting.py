"""Matching a band's members to a campaign's soldiers, each in the form it was promoted to."""

from dataclasses import replace

from content.ad1666.schema import Ad1666Content
from rules.ad1666.bands.spec import BandMember, BandSpec, Roster
from rules.ad1666.model.carry_over import RosterEntry
from rules.ad1666.model.copies import numbered, plain_key


def enlisted(content: Ad1666Content, spec: BandSpec, roster: Roster) -> Roster:
    """The roster with a campaign's soldier for each member.

    A member that was pasted or suggested becomes the most experienced copy that is free.
    """
    if (carry_over := spec.carry_over) is None:
        return roster
    soldiers = {key: carry_over.soldiers.get(key, RosterEntry()) for key in numbered(spec.pool)}
    spare = [key for key in soldiers if key not in {member.soldier for member in roster}]

    def enlist(member: BandMember) -> BandMember:
        character, key = content.character[member.character], member.soldier
        wanted = character.id if character.promotion else None
        if not key and (copies := [k for k in spare if plain_key(k) == character.base]):
            key = max(
                copies, key=lambda k: (soldiers[k].promoted_to == wanted, soldiers[k].experience)
            )
            spare.remove(key)
        form = soldiers[key].promoted_to if key in soldiers else None
        return replace(
            member, soldier=key, character=form or (character.base if wanted else character.id)
        )

    return tuple(member if member.free else enlist(member) for member in roster)

"""A complication's sidestep, in words. The rest is in `render/ad1666/archenemy/`."""

from content.translations import N_
from render.ad1666.mechanics.base import MechanicWords


class Words(MechanicWords):
    verbs = {"sidestep": N_("Dodge")}
    square_questions = {"sidestep.to": N_("To which square does your figure dodge?")}

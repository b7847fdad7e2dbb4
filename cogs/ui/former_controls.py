"""The ids that a release posted and this one no longer makes, with what each stands for now.

Posted ids stay in Discord for good. One that is listed here is rewritten before it is routed, so
no handler knows of it.
"""

from dataclasses import dataclass

# A form's step that brings up its current screen: no control was ever made for this revision.
STALE_STEP = "back:-1"


@dataclass(frozen=True, slots=True)
class FormerControl:
    """How to rewrite one former control's id."""

    # The present id, without the format's version. Each `{}` takes one of the former arguments.
    template: str
    # Whether the other arguments, and what was chosen or typed, still mean what they did.
    keeps_rest: bool = True

    def rewrite(self, arguments: list[str]) -> list[str] | None:
        """The present name and arguments, or None if too few were given."""
        taken = self.template.count("{}")
        if len(arguments) < taken:
            return None
        rest = arguments[taken:] if self.keeps_rest else []
        return [*self.template.format(*arguments).split(":"), *rest]


# By their former names. Each game adds its own.
FORMER_CONTROLS = {
    "answer": FormerControl("form:seat.{}.{}:answer"),
    "report": FormerControl("form:seat.{}.{}:begin"),
    "tick": FormerControl("form:seat.{}.{}:tick:{}:{}:0"),
    "write": FormerControl("form:seat.{}.{}:write"),
    "page": FormerControl("form:seat.{}.{}:page"),
    "back": FormerControl("form:seat.{}.{}:back"),
}

"""Events: what the rules tell the players, as types and in the form that logs store."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any, ClassVar, ParamSpec, TypeVar, cast, dataclass_transform, get_args

from typing_extensions import TypeForm

from rules.core.adapters import adapter
from rules.core.draws import Audience
from rules.core.values import Value

# The keys that the journal may store beside an event's own fields.
NOTIFY = "notify"
REPORTER = "by"


@dataclass_transform(frozen_default=True)
class Event(Value):
    """Something that happened, as data. It is worded in the reader's language when shown.

    A subclass is a frozen dataclass. It can be told only once it is listed in its game's union,
    and then mypy asks for its wording.

    Logs store its kind and its fields by name, so neither is ever renamed or removed, and a new
    field needs a default. A field that holds its default is not stored.
    """

    # Its name in logs and replay files. Two games may use the same one.
    kind: ClassVar[str]

    def __init_subclass__(cls, kind: str | None = None) -> None:
        """A subclass with no kind only holds the fields that several events share."""
        if kind is not None:
            cls.kind = kind
        cls._make_dataclass()


EventT = TypeVar("EventT", bound=Event)
_Fields = ParamSpec("_Fields")


def reused(event_type: Callable[_Fields, EventT]) -> Callable[_Fields, EventT]:
    """Make events of one type, handing out a recent equal one again. That is far quicker."""
    return cast("Callable[_Fields, EventT]", lru_cache(maxsize=512)(event_type))


@dataclass(frozen=True, slots=True)
class StoredEvent:
    """An event as logs and replay files hold it. `parse` gives it its type again."""

    kind: str
    data: dict[str, Any]
    audience: Audience = None

    def is_known_to(self, seat: int | None) -> bool:
        return self.audience is None or seat in self.audience

    @property
    def notify(self) -> Sequence[int]:
        """The seats to ping about it, whether or not they are to move."""
        seats: Sequence[int] = self.data.get(NOTIFY, ())
        return seats

    @property
    def reporter(self) -> int | None:
        """The seat that reported it, in a game where any player may report what happened."""
        return self.data.get(REPORTER)


def stored_fields(event: Event) -> dict[str, Any]:
    """An event's fields as the JSON values that a log holds."""
    fields: dict[str, Any] = adapter(type(event)).dump_python(
        event, mode="json", by_alias=True, exclude_defaults=True
    )
    return fields


@cache
def types_by_kind(union: object) -> dict[str, type[Event]]:
    """Index a union of events by their kinds."""
    types = get_args(union) or (union,)
    by_kind = {each.kind: each for each in cast("tuple[type[Event], ...]", types)}
    assert len(by_kind) == len(types), "two events of one game have the same kind"
    return by_kind


def parse(union: TypeForm[EventT], stored: StoredEvent) -> EventT:
    """Read a stored event as one of a game's types.

    Raises KeyError if its kind is not in the union, and ValueError if its data is damaged.
    """
    event_type = types_by_kind(cast("Hashable", union))[stored.kind]
    event: EventT = adapter(event_type).validate_python(stored.data)
    return event

"""What a game offers to `tablewarden simulate`."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar

from content.schema import Content


@dataclass(frozen=True, slots=True)
class Simulation:
    """The options that every simulation has."""

    subject: str
    games: int
    seed: int
    as_json: bool
    # From `--pack`, in place of the shipped content.
    content: Content | None


class Simulator(ABC):
    """Plays one game many times, and prints a report."""

    takes_a_pack: ClassVar[bool] = False
    # Those of its options that another game's subject refuses. The rest are ignored there.
    exclusive_options: ClassVar[tuple[str, ...]] = ()

    @abstractmethod
    def subjects(self) -> list[str]:
        """The values of SUBJECT that it plays."""

    @property
    @abstractmethod
    def run(self) -> Callable[..., None]:
        """A function of a `Simulation`. Its keyword-only parameters become options."""

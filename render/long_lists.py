"""Choices that are too many to word all at once, such as every line of a ledger."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import overload

from render.presenter import Choice


@dataclass(frozen=True, slots=True)
class LongList(Sequence[Choice]):
    """Choices that are all enabled, each worded only when it is looked at."""

    values: Sequence[str]
    word: Callable[[str], Choice]

    def __len__(self) -> int:
        return len(self.values)

    @overload
    def __getitem__(self, at: int) -> Choice: ...

    @overload
    def __getitem__(self, at: slice) -> list[Choice]: ...

    def __getitem__(self, at: int | slice) -> Choice | list[Choice]:
        if isinstance(at, slice):
            return [self.word(value) for value in self.values[at]]
        return self.word(self.values[at])


def enabled(choices: Sequence[Choice]) -> Sequence[Choice]:
    return choices if isinstance(choices, LongList) else [each for each in choices if each.enabled]


def labels_of(choices: Sequence[Choice], values: Sequence[str]) -> list[str]:
    """The labels of some values. One that is not among the choices stands for itself."""
    if isinstance(choices, LongList):
        choices = [choices.word(value) for value in values if value in choices.values]
    labels = {choice.value: choice.label for choice in choices}
    return [labels.get(value, value) for value in values]

"""Divides a long random test's cases between `make test` and `make soak`."""

import pytest


def sample(cases, *, every):
    """Leave the first case, and every nth after it, to `make test`. The others are soaks."""
    return [
        pytest.param(*(case if isinstance(case, tuple) else [case]), marks=_marks(number % every))
        for number, case in enumerate(cases)
    ]


def _marks(is_soak):
    return [pytest.mark.soak] if is_soak else []

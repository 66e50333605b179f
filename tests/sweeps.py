"""A sweep is too slow for each change. `pytest -m sweep` runs them, as `.ci/run` does."""

import pytest


def sampled(cases, *kept):
    """For `parametrize`: the cases at these positions run every time, and the others only with the sweeps."""
    return [
        pytest.param(*(case if isinstance(case, tuple) else [case]), marks=() if index in kept else pytest.mark.sweep)
        for index, case in enumerate(cases)
    ]

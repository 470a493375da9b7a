"""Lets a big grid of cases run in full only with `-m long`."""

import pytest


def quick_only(cases, *quick):
    """Return the cases for `parametrize`, with all but the `quick` ones marked long."""
    cases = list(cases)
    assert all(case in cases for case in quick)
    return [
        pytest.param(*(case if isinstance(case, tuple) else (case,)), marks=() if case in quick else pytest.mark.long)
        for case in cases
    ]

"""Repeats of one behaviour, of which the default run keeps the first."""

import pytest


def one_by_default(first, *others):
    """A case for several arguments is a list."""

    def values(case):
        return case if isinstance(case, list) else [case]

    later = (pytest.param(*values(case), marks=pytest.mark.exhaustive) for case in others)
    return [pytest.param(*values(first)), *later]

from contextlib import contextmanager

import pytest


@contextmanager
def refused(reason):
    """Expect a refusal of this type, with these values."""
    with pytest.raises(type(reason)) as raised:
        yield
    assert raised.value == reason

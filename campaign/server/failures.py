import sys
from collections.abc import Iterator
from contextlib import contextmanager

from django.core.management import CommandError
from django.db import DatabaseError, OperationalError

from campaign.environment import SettingError


@contextmanager
def told_in_one_line() -> Iterator[None]:
    """End a command with one line, not a traceback, for what its user can put right."""
    try:
        yield
    except (CommandError, SettingError) as error:
        sys.exit(f"brink: {error}")
    except DatabaseError as error:
        # A damaged SQLite file raises the base class. The other subclasses are our own mistakes.
        if type(error) not in (DatabaseError, OperationalError):
            raise
        sys.exit(f"brink: Cannot use the database: {str(error).splitlines()[0]}")

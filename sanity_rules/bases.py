"""What each system's own values derive from.

They have no fields. Code that serves every system passes them along, and cannot look inside.
"""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class BaseSheet:
    """A character's sheet. With no arguments, a blank one."""


@dataclass(frozen=True, slots=True)
class BaseOptions:
    """A campaign's house rules. With no arguments, the defaults."""


@dataclass(frozen=True, slots=True)
class BaseRating:
    """How hard a horror strikes. Its fields are the bestiary's columns for its system."""


@dataclass(frozen=True, slots=True)
class BaseView:
    """A sheet with its derived figures, as pages show it. Its secrets are marked."""

from enum import StrEnum


class GunClass(StrEnum):
    """A gun's class sets its budget, and how it handles."""

    PISTOL = "pistol"
    RIFLE = "rifle"
    HEAVY = "heavy"

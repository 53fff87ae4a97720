from enum import StrEnum


class Side(StrEnum):
    """A half of the sheet. Each value names the field that holds its track."""

    BODY = "body"  # hit points and death saves
    MIND = "mind"  # Stress Points and Breakdown saves

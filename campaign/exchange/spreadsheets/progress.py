from collections.abc import Iterable, Iterator
from typing import TypeVar

from campaign.jobs.progress import report_progress

T = TypeVar("T")

Span = tuple[float, float]  # the share of a job that is done before a step, and after it


def tracked(items: Iterable[T], span: Span, total: int) -> Iterator[T]:
    """The items, reporting progress through the span. `total` may be an estimate."""
    start, end = span
    for done, item in enumerate(items):
        report_progress(start + (end - start) * min(done / max(total, 1), 1))
        yield item

"""A long list, a part at a time. Nothing is counted, so a part costs the same in any casebook."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from django.db.models import Model, QuerySet
from django.http import HttpRequest

from campaign.campaigns.inputs import whole_number

M = TypeVar("M", bound=Model)

PART = 50


@dataclass(frozen=True)
class Part(Generic[M]):
    rows: list[M]
    previous: str  # the query string of the part before, if there is one
    next: str


def part_of(request: HttpRequest, rows: QuerySet[M], name: str = "part") -> Part[M]:
    number = max(whole_number(request.GET.get(name)), 1)
    found = list(rows[(number - 1) * PART : number * PART + 1])

    def query(number: int) -> str:
        asked = request.GET.copy()
        asked[name] = str(number)
        return asked.urlencode()

    previous = query(number - 1) if number > 1 else ""
    return Part(found[:PART], previous, query(number + 1) if len(found) > PART else "")

"""What the benchmark knows of the campaigns that it plays."""

import re
from typing import TypedDict


class Party(TypedDict):
    """The ids and sessions of one campaign, as `tests.seating` gives them."""

    campaign: int
    home: str
    user: int
    characters: list[int]
    storyteller: str
    players: list[str]


class HeavyData(TypedDict):
    """A campaign for each kind of heavy job, and the files that they upload."""

    neighbour: Party  # who only rolls
    long_story: Party
    long_downtime: Party
    edited: Party
    first_edit: int  # too much has built on it for it to be undone
    oldest_undoable: int
    large: Party
    curator: Party
    pictures: list[str]
    workbook: str
    vault: str


class Page(TypedDict):
    """One address of a route, as one role finds it."""

    route: str
    case: str  # the same in any database, unlike the path
    path: str
    session: str
    status: int
    queries: int
    is_download: bool
    starts_job: bool


class Survey(TypedDict):
    pages: list[Page]
    changes: list[str]  # the routes that only take a POST
    jobs: list[str]  # routes that start one
    untimed: dict[str, str]  # any other route with no page, and why


UNIQUE = "Zyxt"  # the name of one horror and one page, however many there are

# Each system's everyday roll, as its sheet posts it.
ROLLS = {
    "sanity": {"action": "sanity.ordinary_roll", "attribute": "Wits", "ability": "Alertness"},
    "stress": {"action": "stress.check", "name": "Perception"},
    "virtue": {"action": "storyteller.ordinary_roll", "attribute": "Wits", "ability": "Alertness"},
    "warhawks": {"action": "warhawks.stat_roll", "stat": "reflexes"},
    "warp": {"action": "warp.trait_roll", "trait": "central"},
}
# The traits of a roll that the Storyteller calls for.
TRAITS = {
    "sanity": ["Perception", "Alertness"],
    "stress": ["Perception"],
    "virtue": ["Perception", "Alertness"],
    "warhawks": ["reflexes"],
    "warp": ["Notice"],
}


def sheet_of(party: Party, place: int = 0) -> str:
    return f"{party['home']}characters/{party['characters'][place]}/"


def newest_entry(page: str) -> int:
    return max(map(int, re.findall(r'id="entry-(\d+)"', page)), default=0)

"""Six in the Boat, a mystery for one evening. Its pages are a vault, imported like any other."""

import tomllib
from functools import cache
from pathlib import Path

from django.db.models import Q

from campaign.bestiary import stats
from campaign.campaigns.access import Seat
from campaign.casebook.models import Kind
from campaign.prep import pins
from campaign.vaults.importing import import_vault
from campaign.vaults.reading import Vault, read_folder

FOLDER = Path(__file__).parent
TITLE = "Six in the Boat"
CONTENT_NOTES = "Drowning, the loss of a child, memories that cannot be trusted, and suicide."


@cache
def vault() -> Vault:
    return read_folder(FOLDER / "vault")


def add_mystery(seat: Seat) -> None:
    """All of it is secret. Its horrors come first, for its links to find."""
    for columns in tomllib.loads((FOLDER / "horrors.toml").read_text("utf-8"))["horror"]:
        columns["stats"] = stats.text_of(seat.system, columns.get("stats", {}))
        seat.campaign.entities.create(**columns)
    import_vault(seat, vault())
    tonight = Q(kind=Kind.SCENE) | Q(title=TITLE)
    pins.pin_all(seat, seat.campaign.pages.filter(tonight))


def begin_with_mystery(seat: Seat, **signal: object) -> None:
    campaign = seat.campaign
    campaign.story_name, campaign.content_notes = campaign.story_name or TITLE, CONTENT_NOTES
    campaign.save(update_fields=["story_name", "content_notes"])
    add_mystery(seat)

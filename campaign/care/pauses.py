"""Whether someone has asked for a pause.

A pause is a small file, not a row. So it waits for no lock, and is in no backup or campaign file.
The file holds only a random token, which tells one request for a pause from the next.
"""

import secrets
from pathlib import Path

from django.conf import settings

from campaign import live


def current(campaign_id: int) -> str:
    """The token of the campaign's pause, or "" if there is none."""
    try:
        return _file(campaign_id).read_text()
    except FileNotFoundError:
        return ""


def ask(campaign_id: int) -> None:
    _publish(campaign_id, secrets.token_hex(8))


def end(campaign_id: int, token: str) -> None:
    """If someone has asked again since `token`, the pause goes on."""
    if token == current(campaign_id):
        _publish(campaign_id, "")


def store(campaign_id: int, token: str) -> None:
    """Write this machine's file. With PostgreSQL, every worker does so as it hears the notice."""
    file = _file(campaign_id)
    if not token:
        file.unlink(missing_ok=True)
        return
    file.parent.mkdir(exist_ok=True)
    draft = file.with_suffix(f".{secrets.token_hex(4)}")
    draft.write_text(token)
    draft.replace(file)


def _publish(campaign_id: int, token: str) -> None:
    store(campaign_id, token)
    live.announce_pause(campaign_id, token)


def _file(campaign_id: int) -> Path:
    folder: Path = settings.DATA_DIR / "pauses"
    return folder / str(campaign_id)

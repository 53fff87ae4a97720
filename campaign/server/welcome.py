"""What `brink serve` prints as it starts."""

import io
import sys

import segno
from django.conf import settings
from django.db import connection

from campaign.accounts import links
from campaign.accounts.models import OneTimeLink, User


def text(url: str, *, lan: bool, demo: bool) -> str:
    storage = "PostgreSQL" if connection.vendor == "postgresql" else settings.DATA_DIR
    paragraphs = [f"Brink is running at {url}/ (Ctrl+C stops it)\nYour data is kept in {storage}"]
    if lan:
        paragraphs.append(_for_phones())
    if settings.TUNNEL_URL:
        paragraphs.append(
            f"Friends elsewhere open {settings.TUNNEL_URL}/ while the tunnel leads to {url}\n"
            "Anyone new needs an invitation, from the People page of your campaign."
        )
    if not User.objects.filter(is_owner=True).exists():
        link = links.issue(OneTimeLink.Purpose.OWNER)
        paragraphs.append(f"Create your account with this link, which works once:\n{url}{link}")
    if demo:
        paragraphs.append(_demo_links(url))
    return "\n" + "\n\n".join(paragraphs) + "\n"


def _for_phones() -> str:
    if not settings.LAN_URLS:
        return "This computer is on no network, so phones cannot reach it. Join one and restart."
    first, *others = settings.LAN_URLS
    drawing = io.StringIO()
    # Half-height blocks make a code that fits the window, but not every terminal can print them.
    compact = sys.stdout.encoding.lower().startswith("utf")
    segno.make_qr(f"{first}/").terminal(drawing, compact=compact, border=2)
    lines = [f"Phones on this network open {first}/", drawing.getvalue().rstrip("\n")]
    if others:
        lines.append(f"If that does not open, try {' or '.join(others)}")
    return "\n".join(lines)


def _demo_links(url: str) -> str:
    from campaign.demo.install import install

    storyteller, player = install()
    phone_url = settings.LAN_URLS[0] if settings.LAN_URLS and not settings.PUBLIC_URL else url
    return (
        "Each of these signs in to the example campaign once. "
        "To be both, open one in a private window.\n"
        f"Storyteller: {url}{links.issue(OneTimeLink.Purpose.SIGN_IN, storyteller)}\n"
        f"Player: {phone_url}{links.issue(OneTimeLink.Purpose.SIGN_IN, player)}"
    )

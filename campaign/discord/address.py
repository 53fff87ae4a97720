"""Reading a webhook's address as people paste it. No refusal repeats it, since it is a secret."""

import re
import unicodedata
from dataclasses import dataclass, field
from urllib.parse import parse_qs, urlsplit

from django.utils.translation import gettext as _

from campaign.words.refusals import Refusal

MAX_ADDRESS = 500
ID = re.compile(r"[0-9]{1,20}")  # a snowflake

_HOST = re.compile(r"(?:(?:www|ptb|canary)\.)?discord(?:app)?\.com(?::443)?")
_PATH = re.compile(
    r"/api(?:/v[0-9]{1,2})?/webhooks/(?P<id>[0-9]{17,20})/(?P<token>[\w-]{60,200})/?", re.ASCII
)


@dataclass(frozen=True)
class Address:
    """Its host is not kept. Whatever was pasted, requests go to `protocol.HOST` alone."""

    id: str
    token: str = field(repr=False)
    thread_id: str = ""


def parse(pasted: str) -> Address:
    if len(pasted) > MAX_ADDRESS:
        raise Refusal(_("That is too long to be a webhook's address."))
    text = "".join(filter(_is_visible, pasted)).strip("<>\"'`“”")
    if not text:
        raise Refusal(_("Paste the webhook's address first."))
    not_discords = Refusal(_("That is not Discord's address. A webhook's is at discord.com."))
    try:
        url = urlsplit(text if "://" in text else f"https://{text}")
    except ValueError:
        raise not_discords from None
    if not _HOST.fullmatch(url.netloc.lower()):
        raise not_discords
    if url.scheme != "https":
        raise Refusal(_("A webhook's address begins with https://."))
    if "/webhooks/" not in url.path:
        raise Refusal(
            _(
                "That is a link to Discord, but not to a webhook. "
                "In the channel's settings, open Integrations, and copy a webhook's URL."
            )
        )
    if not (path := _PATH.fullmatch(url.path)):
        raise Refusal(_("That address is cut short, or has something after it. Copy it again."))
    return Address(path["id"], path["token"], _thread_in(url.query))


def _is_visible(character: str) -> bool:
    return not character.isspace() and unicodedata.category(character) != "Cf"


def _thread_in(query: str) -> str:
    options = parse_qs(query, keep_blank_values=True)
    if options.keys() - {"thread_id", "wait"}:
        raise Refusal(_("Only thread_id may follow the question mark in a webhook's address."))
    threads = options.get("thread_id", [])
    if len(threads) > 1 or not all(map(ID.fullmatch, threads)):
        raise Refusal(_("After thread_id= comes one number, the thread's ID."))
    return threads[0] if threads else ""

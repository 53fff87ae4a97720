"""The manual's rules reference, read inside a campaign. It is in English for every reader."""

from functools import cache
from itertools import pairwise

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import translation
from django.utils.text import slugify
from markdown_it import MarkdownIt
from markupsafe import Markup

from campaign.campaigns.access import Seat, seated
from campaign.campaigns.pages import page
from campaign.words.gentle import soften
from campaign.words.translation import Text


@seated
def rules(request: HttpRequest, seat: Seat) -> HttpResponse:
    text = _rendered(seat.campaign.system_key, seat.campaign.gentle_words)
    contents: dict[str, Text] = {}
    for topic in seat.presenter.about.topics.values():
        contents.setdefault(topic.anchor, topic.label)
    return page(request, seat, "campaigns/rules.html", text=text, contents=contents)


@cache
def _rendered(system_key: str, gentle: bool) -> Markup:
    source = (settings.ASSETS_DIR / "docs" / "rules" / f"{system_key}.md").read_text("utf-8")
    markdown = MarkdownIt("js-default")  # tables on, raw HTML off
    tokens = markdown.parse(source)
    for token, following in pairwise(tokens):
        if token.type == "heading_open":
            token.attrSet("id", slugify(following.content))
        elif token.type == "table_open":
            token.attrSet("tabindex", 0)  # so that a keyboard can scroll a wide one
    html = markdown.renderer.render(tokens, markdown.options, {})
    with translation.override("en"):
        return Markup(soften(html) if gentle else html)

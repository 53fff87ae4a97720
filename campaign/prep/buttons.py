"""A Storyteller's text, in which horrors, written rolls and handouts are buttons."""

from collections.abc import Iterator, Mapping
from functools import partial

from django.template.loader import render_to_string
from markupsafe import Markup, escape

from campaign.bestiary.models import Entity, Status
from campaign.campaigns.access import Seat
from campaign.casebook.models import Kind, Page
from campaign.casebook.rendering import PageText
from campaign.casebook.resolving import Target
from campaign.play.written_rolls import find_rolls
from sanity_rules.action import Kind as HorrorKind

HANDED_OUT = (Kind.HANDOUT, Kind.CLUE)
MET_IN_A_SCENE = (Kind.PLACE, Kind.PERSON)


def storytellers_text(seat: Seat, page: Page) -> Markup:
    """It is empty for a player."""
    text = PageText(seat, page, secret=True)
    html = text.html(partial(_link, seat, page), lambda words: Markup().join(_rolls(seat, words)))
    horrors = dict.fromkeys(each for each in text.targets.values() if isinstance(each, Entity))
    if beings := [each for each in horrors if each.kind == HorrorKind.BEING]:
        html += _render("prep/foes.html", {"seat": seat, "beings": beings})
    return html


def horrors_of(seat: Seat, page: Page) -> list[Entity]:
    """Those that it links to, in the order of its texts, the Storyteller's first."""
    texts = (PageText(seat, page, secret=secret) for secret in (True, False))
    targets = (target for text in texts for target in text.targets.values())
    return list(dict.fromkeys(each for each in targets if isinstance(each, Entity)))


def links_to_horrors(page: Page) -> bool:
    return page.links.filter(entity__isnull=False).exclude(entity__status=Status.DELETED).exists()


def _link(seat: Seat, source: Page, target: Target, link: Markup) -> Markup:
    if isinstance(target, Entity):
        context = {"seat": seat, "horror": target, "words": link.striptags()}
        return _render("prep/horror_button.html", context)
    if not isinstance(target, Page):
        return link
    link = Markup('<span data-beside="%s">%s</span>') % (seat.url("prep:beside", target.key), link)
    kinds = HANDED_OUT + MET_IN_A_SCENE if source.kind == Kind.SCENE else HANDED_OUT
    if target.kind not in kinds or target.by_player:
        return link
    return link + " " + _render("prep/show_button.html", {"seat": seat, "page": target})


def _render(template: str, context: Mapping[str, object]) -> Markup:
    return Markup(render_to_string(template, context).strip())


def _rolls(seat: Seat, words: str) -> Iterator[Markup]:
    done = 0
    for roll in find_rolls(seat, words):
        yield escape(words[done : roll.start])
        written = words[roll.start : roll.end]
        yield Markup('<a class="cue roll" href="%s">%s</a>') % (roll.address, written)
        done = roll.end
    yield escape(words[done:])

"""Drawing a campaign's pages, in the words that it has chosen."""

from functools import cache
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.template import engines
from django.template.backends.jinja2 import Jinja2, Template
from jinja2 import Environment

from campaign.campaigns.access import Seat
from campaign.campaigns.wording import GentleLoader


@cache
def _backend() -> Jinja2:
    return next(engine for engine in engines.all() if isinstance(engine, Jinja2))


@cache
def environment(gentle: bool) -> Environment:
    plain: Environment = _backend().env
    assert plain.loader
    return plain.overlay(loader=GentleLoader(plain.loader)) if gentle else plain


def page(request: HttpRequest, seat: Seat, template: str, **context: Any) -> HttpResponse:
    compiled = environment(seat.campaign.gentle_words).get_template(template)
    context |= {"seat": seat, "campaign": seat.campaign}
    return HttpResponse(Template(compiled, _backend()).render(context, request))

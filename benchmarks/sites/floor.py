"""The floor: a signed-in Django view that reads one row and draws a tiny template."""

import time
from pathlib import Path

from django.contrib.auth.decorators import login_required
from django.contrib.staticfiles import finders
from django.http import HttpRequest, HttpResponse
from django.template import engines
from django.urls import include, path

from campaign.campaigns.models import Member

TEMPLATE = engines["django"].from_string("<!doctype html><title>Floor</title><p>{{ row.role }}")
LINE = engines["django"].from_string('<p id="line-{{ now }}">{{ row.role }} at {{ now }}</p>')
BARE_PAGE = engines["django"].from_string("""<!doctype html><title>Floor</title>
<meta name="viewport" content="width=device-width, initial-scale=1"><script>{{ htmx|safe }}</script>
<form hx-post="" hx-target="p" hx-swap="outerHTML">{% csrf_token %}<button>Roll</button></form>
<p></p>""")


@login_required
def floor(request: HttpRequest) -> HttpResponse:
    return HttpResponse(TEMPLATE.render({"row": Member.objects.get(pk=1)}, request))


@login_required
def bare_htmx(request: HttpRequest) -> HttpResponse:
    """The floor of a tap: a button that posts, and swaps one line."""
    if request.method == "POST":
        return HttpResponse(LINE.render({"row": Member.objects.get(pk=1), "now": time.time_ns()}))
    htmx = Path(str(finders.find("django_htmx/htmx-2.min.js"))).read_text()
    return HttpResponse(BARE_PAGE.render({"htmx": htmx}, request))


# `brink serve` looks up some of Brink's routes as it starts.
urlpatterns = [
    path("floor/", floor),
    path("floor/htmx/", bare_htmx),
    path("", include("campaign.urls")),
]

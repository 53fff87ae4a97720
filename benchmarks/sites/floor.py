"""The floor: a signed-in Django view that reads one row and draws a tiny template."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.template import engines
from django.urls import include, path

from campaign.campaigns.models import Member

TEMPLATE = engines["django"].from_string("<!doctype html><title>Floor</title><p>{{ row.role }}")


@login_required
def floor(request: HttpRequest) -> HttpResponse:
    return HttpResponse(TEMPLATE.render({"row": Member.objects.get(pk=1)}, request))


# `brink serve` looks up some of Brink's routes as it starts.
urlpatterns = [path("floor/", floor), path("", include("campaign.urls"))]

"""Brink, and one more route, which empties its caches of odds."""

from django.http import HttpRequest, HttpResponse
from django.urls import include, path

from benchmarks.caches import forget_odds


def forget(request: HttpRequest) -> HttpResponse:
    forget_odds()
    return HttpResponse()


urlpatterns = [path("forget/", forget), path("", include("campaign.urls"))]

"""Drawing a campaign's pages, in the words that it has chosen."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaign.campaigns.access import Seat
from campaign.words.translation import wording


def page(request: HttpRequest, seat: Seat, template: str, **context: object) -> HttpResponse:
    with wording(gentle=seat.campaign.gentle_words):
        return render(request, template, context | {"seat": seat, "campaign": seat.campaign})

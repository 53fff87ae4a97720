"""Sentences for the refusals of the lists that a campaign keeps."""

from markupsafe import Markup

from campaign.words.refusals import refusal
from campaign.words.translation import say
from sanity_rules.campaign_lists import AlreadyOnList, ListTooShort, NotOnList


@refusal.register
def not_on_list(error: NotOnList) -> Markup:
    return say("“%(name)s” is no longer on the campaign's list.", name=error.name)


@refusal.register
def already_on_list(error: AlreadyOnList) -> Markup:
    return say("“%(name)s” is already on the list. Pick another name.", name=error.name)


@refusal.register
def list_too_short(error: ListTooShort) -> Markup:
    return say(
        "This list needs at least %(least)s. Add another before removing “%(name)s”.",
        least=error.least,
        name=error.name,
    )

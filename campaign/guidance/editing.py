"""Writing a card, erasing it, and putting its name on the campaign's list or taking it off."""

from dataclasses import asdict, dataclass, replace
from typing import Annotated

from django.utils.translation import gettext as _

from campaign.bestiary.checking import tidy_tags
from campaign.campaigns import inputs, stored
from campaign.campaigns.access import Seat
from campaign.campaigns.options import change_options
from campaign.guidance.deck import Deck, folded
from campaign.guidance.models import MAX_TEXT, WrittenCard
from campaign.presenters.cards import Card
from campaign.words.refusals import Refusal
from sanity_rules.bounds import Characters, Line, Name

MAX_WRITTEN = 300

Paragraph = Annotated[str, Characters(MAX_TEXT)]


@dataclass(frozen=True)
class Draft:
    """A card's words, as its form holds them."""

    summary: Line = ""
    trigger: Paragraph = ""
    ways: Paragraph = ""
    rolls: Paragraph = ""
    way_back: Paragraph = ""
    themes: Annotated[str, Characters(300)] = ""


@dataclass(frozen=True)
class NewCard:
    name: Name


@dataclass(frozen=True)
class ExistingCard:
    card: Annotated[str, Characters(200, least=1)]


def draft_of(card: Card) -> Draft:
    ways, themes = "\n".join(map(str, card.ways)), ", ".join(card.themes)
    return Draft(
        str(card.summary), str(card.trigger), ways, str(card.rolls), str(card.way_back), themes
    )


def add(seat: Seat, name: str, draft: Draft) -> None:
    """A card of the Storyteller's own, which joins the list."""
    deck = Deck(seat.campaign)
    if _row(seat, name) or folded(name) in deck.shipped:
        raise Refusal(
            _("There is already a card called “%(name)s”. Change that one, or pick another name.")
            % {"name": name}
        )
    set_listed(seat, name, is_listed=True)
    write(seat, name, draft)


def write(seat: Seat, key: str, draft: Draft) -> None:
    """Every sheet that has this name shows the new words at once."""
    campaign = seat.campaign
    row = _row(seat, key) or WrittenCard(campaign=campaign, key=key)
    if not row.pk and campaign.cards.count() >= MAX_WRITTEN:
        reason = _("A campaign keeps at most %(limit)s cards of its own. Erase one first.")
        raise Refusal(reason % {"limit": MAX_WRITTEN})
    ways = "\n".join(filter(None, map(str.strip, draft.ways.splitlines())))
    themes = dict.fromkeys(filter(None, map(tidy_tags, draft.themes.split(","))))  # in their order
    tidy = replace(draft, ways=ways, themes=", ".join(themes))
    checked = stored.load(Draft, asdict(tidy))  # Tidy tags can be longer.
    for column, text in asdict(checked).items():
        setattr(row, column, text)
    row.save()
    _update_flag(seat)


def erase(seat: Seat, key: str) -> None:
    """Brink's own words come back, if it has any under this name."""
    if row := _row(seat, key):
        row.delete()
        _update_flag(seat)


def set_listed(seat: Seat, name: str, *, is_listed: bool) -> None:
    """Only what is listed is suggested or rolled. Sheets that have the name keep it."""
    deck, options = Deck(seat.campaign), seat.campaign.options
    if not deck.guidance.field or folded(name) in deck.states:
        raise Refusal(_("That card has no list to join or to leave."))
    others = [each for each in deck.listed if folded(each) != folded(name)]
    if is_listed == (len(others) == len(deck.listed)):
        names = [*others, " ".join(name.split())] if is_listed else others
        change_options(seat, inputs.with_field(options, deck.guidance.field, names))


def _row(seat: Seat, key: str) -> WrittenCard | None:
    rows = WrittenCard.objects.filter(campaign=seat.campaign)
    return next((row for row in rows if folded(row.key) == folded(key)), None)


def _update_flag(seat: Seat) -> None:
    seat.campaign.has_written_cards = seat.campaign.cards.exists()
    seat.campaign.save(update_fields=["has_written_cards"])

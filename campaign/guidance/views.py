"""The Storyteller's pages of cards. A player sees a card only once it is on a sheet."""

from typing import NamedTuple

from django.http import HttpRequest, HttpResponse

from campaign.campaigns import inputs
from campaign.campaigns.access import Seat, seated, storyteller_only
from campaign.campaigns.changing import changes
from campaign.campaigns.pages import page
from campaign.characters.projection import show_character
from campaign.guidance import editing
from campaign.guidance.deck import Deck, folded
from campaign.guidance.sheets import SheetCards
from campaign.presenters.cards import Card
from campaign.words.accents import fold
from campaign.words.translation import wording


class Row(NamedTuple):
    key: str
    card: Card
    is_shipped: bool
    is_written: bool


@seated
@storyteller_only
def cards(request: HttpRequest, seat: Seat) -> HttpResponse:
    """With a `character` and a `derangement` that has no name, each card can be given to them."""
    deck, derangement = Deck(seat.campaign), request.GET.get("derangement", "")
    chosen = inputs.whole_number(request.GET.get("character"))
    character = (
        seat.campaign.characters.filter(pk=chosen).first() if chosen and derangement else None
    )
    sheet = SheetCards(show_character(seat, character)) if character else None
    fitting = sheet.fitting(derangement) if sheet else []
    with wording(gentle=seat.campaign.gentle_words):
        others = sorted(
            set(deck.listed) - set(fitting), key=lambda key: fold(str(deck.card(key).title))
        )
    return page(
        request,
        seat,
        "guidance/cards.html",
        guidance=deck.guidance,
        c=sheet.c if sheet else None,
        derangement=derangement if sheet and sheet.unnamed(derangement) else "",
        fitting=[_row(deck, key) for key in fitting],
        listed=[_row(deck, key) for key in others],
        states=[_row(deck, key) for key in deck.states],
        unlisted=[_row(deck, key) for key in deck.unlisted],
    )


def _row(deck: Deck, key: str) -> Row:
    return Row(key, deck.card(key), folded(key) in deck.shipped, folded(key) in deck.written)


@seated
@storyteller_only
def edit(request: HttpRequest, seat: Seat) -> HttpResponse:
    """The form for the `card` that is named, written yet or not, or else for a new one."""
    deck, key = Deck(seat.campaign), request.GET.get("card", "").strip()
    row = _row(deck, key)
    with wording(gentle=seat.campaign.gentle_words):
        draft = editing.draft_of(row.card)
    return page(
        request,
        seat,
        "guidance/edit.html",
        guidance=deck.guidance,
        row=row,
        draft=draft,
        takes_themes=bool(deck.guidance.naming) and key not in deck.states,
        themes=sorted({theme for card in deck.guidance.named for theme in card.themes}),
    )


@changes
@storyteller_only
def save(request: HttpRequest, seat: Seat) -> str:
    form = request.POST
    draft = inputs.build(editing.Draft, form)
    if "card" in form:
        editing.write(seat, inputs.build(editing.ExistingCard, form).card, draft)
    else:
        editing.add(seat, inputs.build(editing.NewCard, form).name, draft)
    return seat.url("guidance:cards")


@changes
@storyteller_only
def erase(request: HttpRequest, seat: Seat) -> str:
    editing.erase(seat, request.POST.get("card", ""))
    return seat.url("guidance:cards")


@changes
@storyteller_only
def set_listed(request: HttpRequest, seat: Seat) -> None:
    name = inputs.build(editing.ExistingCard, request.POST).card
    editing.set_listed(seat, name, is_listed=request.POST.get("listed") == "true")

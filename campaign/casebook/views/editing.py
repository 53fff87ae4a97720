"""Writing a page: the editor, its completion, saving, and a player's sharing."""

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from campaign.campaigns import pages
from campaign.campaigns.access import Seat, seated, seated_post
from campaign.campaigns.changing import changes
from campaign.campaigns.inputs import whole_number
from campaign.casebook import access, completion, editor
from campaign.casebook.content import Content
from campaign.casebook.display import SHARING
from campaign.casebook.editor import Upload
from campaign.casebook.models import MAX_TITLE, Kind, Look, Page, Readers
from campaign.casebook.saving import new_page, save_page
from campaign.characters.access import get_character
from campaign.words.refusals import Refusal


@seated
def new(request: HttpRequest, seat: Seat) -> HttpResponse:
    page = _begin(seat, request.GET)
    if page.pk:
        return redirect(seat.url("casebook:edit", page.key))
    page.title = page.title or request.GET.get("title", "")[:MAX_TITLE]
    page.kind = request.GET.get("kind") or page.kind
    page.look = Look.LETTER if page.kind == Kind.HANDOUT else page.look
    return _editor(request, seat, page, seat.url("casebook:create"), base="")


@seated
def edit(request: HttpRequest, seat: Seat, page_key: str) -> HttpResponse:
    page = access.get_editable_page(seat, page_key)
    base = access.visible_revisions(seat, page).values_list("key", flat=True).first()
    return _editor(request, seat, page, seat.url("casebook:save", page.key), base or "")


def _editor(request: HttpRequest, seat: Seat, page: Page, url: str, base: str) -> HttpResponse:
    kinds = {key: name for key, name in Kind.choices if key != Kind.SESSION or key == page.kind}
    return pages.page(
        request,
        seat,
        "casebook/editor.html",
        page=page,
        save_url=url,
        base=base,
        kinds=kinds,
        looks=dict(Look.choices),
        sharing=SHARING,
        is_read_now=bool(page.pk) and page.is_shown(),
        files=access.own_attachments(seat).filter(page=page).order_by("pk") if page.pk else [],
    )


@seated_post
def save(request: HttpRequest, seat: Seat, page_key: str = "") -> HttpResponse:
    if page_key:
        access.get_editable_page(seat, page_key)
    return _save(request, seat.campaign.pk, page_key, editor.prepare(seat, request))


@changes
def _save(request: HttpRequest, seat: Seat, page_key: str, uploads: list[Upload]) -> str:
    form = request.POST
    if page_key:
        page = access.get_editable_page(seat, page_key)
        if not (began := page.revisions.filter(key=form.get("base", "")).first()):
            raise Refusal(_("This editor is out of date. Copy your text, and reload the page."))
        base = Content.of(began)
    else:
        page = _begin(seat, form)
        base = Content(page.title or form.get("title", ""))
        if page.by_player:
            page.readers = _readers(form.get("readers", Readers.AUTHOR))
    if editor.save_edit(seat, page, base, editor.typed_content(seat, form, base), uploads):
        warning = _(
            "Someone changed the same part while you were writing. Where you both rewrote a line, "
            "both versions are on the page, theirs first. The rest is in its history."
        )
        messages.warning(request, warning)
    if page.character_id:
        return f"{seat.url('characters:sheet', page.character_id)}#storytellers-notes"
    return seat.url("casebook:page", page.key)


def _begin(seat: Seat, asked: QueryDict) -> Page:
    """A new page, or the notes on a character, which someone else may have begun."""
    if not (seat.is_storyteller and asked.get("character")):
        return new_page(seat)
    character = get_character(seat, whole_number(str(asked["character"])))
    title = _("Notes on %(name)s") % {"name": character.name}
    return access.notes_on(seat, character) or new_page(seat, character=character, title=title)


@changes
def share(request: HttpRequest, seat: Seat, page_key: str) -> None:
    page = access.get_page(seat, page_key)
    if not access.is_author(seat, page):
        raise PermissionDenied(_("Only its author can share a player's page."))
    page.readers = _readers(request.POST.get("value", ""))
    save_page(seat, page, Content.of(page))


def _readers(choice: str) -> str:
    if choice not in SHARING:
        raise Refusal(_("Choose who can read the page."))
    return choice


@seated
def complete(request: HttpRequest, seat: Seat) -> HttpResponse:
    offers = completion.offers(seat, request.GET.get("q", "")[:MAX_TITLE])
    return pages.page(request, seat, "casebook/offers.html", offers=offers)

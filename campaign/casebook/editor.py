"""Saving what the editor sends: the page's content, and any files to attach."""

from dataclasses import dataclass, replace
from functools import partial
from itertools import count
from pathlib import PurePosixPath
from typing import Any

from django.http import HttpRequest, QueryDict
from django.utils.translation import gettext as _

from campaign.bestiary import pictures
from campaign.campaigns.access import Seat
from campaign.casebook import attachments, markdown
from campaign.casebook.attachments import PreparedFile
from campaign.casebook.content import Content
from campaign.casebook.merging import merge
from campaign.casebook.models import MAX_TITLE, Page
from campaign.casebook.references import Reference, linkable, lookup_of
from campaign.casebook.saving import save_page
from campaign.jobs.running import run_and_wait
from campaign.uploads import MEGABYTE
from campaign.words.refusals import Refusal, explain
from sanity_rules.errors import RuleError

MAX_FILES = 10  # in one save


@dataclass(frozen=True)
class Upload:
    name: str
    file: PreparedFile
    text: str  # the field that it is added to


def typed_content(seat: Seat, form: QueryDict, base: Content) -> Content:
    """`base`, with the fields that the form has and this seat may write."""
    names = ("title", "kind", "look", *_texts(seat))
    typed: dict[str, Any] = {name: form[name] for name in names if name in form}
    if "tags" in form:
        typed["tags"] = tuple(str(form["tags"]).split(","))
    if "aliases" in form and seat.is_storyteller:
        typed["aliases"] = tuple(str(form["aliases"]).splitlines())
    return replace(base, **typed)


def prepare(seat: Seat, request: HttpRequest) -> list[Upload]:
    """The slow part, to be done before the lock: parsing the texts, and redrawing pictures."""
    typed_content(seat, request.POST, Content("-")).parsed  # noqa: B018  The parser caches it.
    sent = [(text, file) for text in _texts(seat) for file in request.FILES.getlist(f"{text}_file")]
    if len(sent) > MAX_FILES:
        raise Refusal(_("Add %(limit)s files at most at a time.") % {"limit": MAX_FILES})
    uploads = []
    for text, file in sent:
        try:
            if (file.size or 0) > pictures.MAX_MEGABYTES * MEGABYTE:
                limit = {"limit": pictures.MAX_MEGABYTES}
                raise Refusal(_("A picture or a PDF can be %(limit)s MB at most.") % limit)
            prepared = run_and_wait(partial(attachments.prepare, file.read()))
        except RuleError as error:
            message = _("“%(file)s” cannot be added.") % {"file": file.name}
            raise Refusal(f"{message} {explain(error)}") from error
        uploads.append(Upload(file.name or "", prepared, text))
    return uploads


def save_edit(seat: Seat, page: Page, base: Content, mine: Content, uploads: list[Upload]) -> bool:
    """Join the edit to whatever was saved since it began. Returns whether the two clashed."""
    merged = merge(base, Content.of(page) if page.pk else base, mine)
    content = merged.content
    if uploads and not page.pk:
        save_page(seat, page, content)
    for upload in uploads:
        content = _with_file(seat, page, content, upload)
    save_page(seat, page, content)
    return merged.clashed


def _with_file(seat: Seat, page: Page, content: Content, upload: Upload) -> Content:
    """At the end of its text, under a name of its own: a phone calls every picture `image.jpg`."""
    text, by_player = getattr(content, upload.text), page.by_player and upload.text == "text"
    stored = page.attachments.filter(by_player=by_player).values_list("lookup", flat=True)
    linked = page.links.filter(secret=upload.text != "text").exclude(attachment=None)
    taken = {*stored, *linked.values_list("name", flat=True)}
    given = PurePosixPath(linkable(upload.name.replace("%%", ""))[-MAX_TITLE:] or "file")
    suffix = given.suffix or f".{upload.file.media_type.partition('/')[2]}"
    names = (f"{given.stem}{f' {n}' * (n > 1)}{suffix}" for n in count(1))
    name = next(name for name in names if lookup_of(name) not in taken)
    attachments.attach(seat, name, upload.file, page, by_player=by_player)
    if any(link.name == lookup_of(name) for link in markdown.references(text)):
        return content
    added: dict[str, Any] = {upload.text: f"{text}\n\n{Reference(name, is_embed=True)}"}
    return replace(content, **added)


def _texts(seat: Seat) -> tuple[str, ...]:
    return ("text", "secret_text") if seat.is_storyteller else ("text",)

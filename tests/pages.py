"""Casebook pages and attachments, made without a browser."""

from io import BytesIO

from PIL import Image

from campaign.campaigns.locking import locked
from campaign.casebook import attachments, showing
from campaign.casebook.content import Content
from campaign.casebook.saving import new_page, save_page

PDF = b"%PDF-1.4\n%%EOF\n"


def png(colour="teal", size=(8, 8)):
    drawn = BytesIO()
    Image.new("RGB", size, colour).save(drawn, "PNG")
    return drawn.getvalue()


def write(visitor, title, text="", secret_text="", *, columns=None, **content):
    with locked(visitor.user, visitor.campaign.pk) as seat:
        content = Content(title, text=text, secret_text=secret_text, **content)
        return save_page(seat, new_page(seat, **columns or {}), content)


def attach(visitor, name, data=None, page=None):
    with locked(visitor.user, visitor.campaign.pk) as seat:
        return attachments.attach(seat, name, attachments.prepare(data or png()), page)


def show(storyteller, page, *characters):
    with locked(storyteller.user, storyteller.campaign.pk) as seat:
        showing.show(seat, page, characters)
    return page

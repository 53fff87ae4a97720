"""Using the admin as a browser does: fetch a page, change some fields, and post them all."""

import re
from html.parser import HTMLParser

from django.core.files.uploadedfile import SimpleUploadedFile

from tests.game import text_of

LIST = "admin:bestiary_entity_changelist"
ADD = "admin:bestiary_entity_add"
CHANGE = "admin:bestiary_entity_change"


def as_sent(text):
    return re.sub(r"\r?\n", "\r\n", text)


class Posted(HTMLParser):
    """What the first form that posts would send, left as it is."""

    def __init__(self, response):
        super().__init__()
        assert response.status_code == 200
        self.fields, self.open, self.state = {}, None, "before"
        self.feed(response.content.decode())

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag == "form" and given.get("method") == "post" and self.state == "before":
            self.state = "inside"
        if self.state != "inside":
            return
        name, kind = given.get("name"), given.get("type")
        is_sent = name and kind != "file" and (kind != "checkbox" or "checked" in given)
        if tag == "input" and is_sent:
            value = given.get("value", "on" if kind == "checkbox" else "")
            self.fields.setdefault(name, []).append(as_sent(value))
        elif tag in ("select", "textarea"):
            self.open = name
        elif tag == "option" and ("selected" in given or self.open not in self.fields):
            self.fields[self.open] = [given["value"]]

    def handle_data(self, data):
        if self.open and self.lasttag == "textarea":
            self.fields[self.open] = [as_sent(data).removeprefix("\r\n")]

    def handle_endtag(self, tag):
        if tag in ("select", "textarea"):
            self.open = None
        if tag == "form" and self.state == "inside":
            self.state = "after"


class Curator:
    def __init__(self, visitor):
        self.visitor = visitor

    def submit(self, page, /, **changes):
        """Post the page's form. The reply is the page that the browser ends on."""
        address = page.wsgi_request.get_full_path()
        return self.visitor.client.post(address, Posted(page).fields | changes, follow=True)

    def add(self, **fields):
        return text_of(self.submit(self.visitor.get(ADD), **fields))

    def change(self, entity, **fields):
        reply = self.submit(self.visitor.get(CHANGE, entity), **fields)
        entity.refresh_from_db()
        return text_of(reply)

    def choose(self, action, *entities, query=None, **fields):
        ids = [entity.pk for entity in entities]
        page = self.visitor.get(LIST, **query or {})
        return self.submit(page, action=action, _selected_action=ids, index=0, **fields)

    def answer(self, asked, **fields):
        return text_of(self.submit(asked, answered="", **fields))

    def preview(self, content, name="horrors.csv"):
        page = self.visitor.get("admin:spreadsheets")
        return self.submit(page, file=SimpleUploadedFile(name, content))

    def export(self, extension):
        return self.visitor.get("admin:export", extension).content

    def listed(self, **query):
        """The names in the list, in its order."""
        fields = Posted(self.visitor.get(LIST, **query)).fields
        ids = [int(values[0]) for name, values in fields.items() if name.endswith("-id")]
        entities = self.visitor.campaign.entities.in_bulk(ids)
        return [str(entities[pk]) for pk in ids]

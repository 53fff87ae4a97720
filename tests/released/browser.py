"""A campaign's pages and their forms, reached by address so that no renaming touches them."""

import json
import secrets
from dataclasses import dataclass, field
from html.parser import HTMLParser

from django.test import Client


@dataclass
class Form:
    address: str
    controls: list = field(default_factory=list)  # the attributes of each, with its "tag"

    @property
    def hidden(self):
        return {c["name"]: c.get("value", "") for c in self.controls if c.get("type") == "hidden"}

    def has(self, name):
        return any(control["name"] == name for control in self.controls)


class FormFinder(HTMLParser):
    def __init__(self, page, address):
        super().__init__()
        self.address, self.forms, self.by_id, self.outside = address, [], {}, []
        self.form = self.select = None
        self.feed(page)
        for control in self.outside:
            if control["form"] in self.by_id:
                self.by_id[control["form"]].controls.append(control)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs, tag=tag)
        if tag == "form":
            self.form = Form(attrs.get("hx-post") or attrs.get("action") or self.address)
            self.by_id[attrs.get("id")] = self.form
            self.forms.append(self.form)
        elif tag == "option" and self.select and "value" in attrs:
            self.select["options"].append(attrs["value"] or "")
        elif tag in ("input", "select", "textarea", "button") and "name" in attrs:
            if tag == "select":
                self.select = attrs = attrs | {"options": []}
            if "form" in attrs:
                self.outside.append(attrs)
            elif self.form:
                self.form.controls.append(attrs)

    def handle_endtag(self, tag):
        if tag == "form":
            self.form = None
        elif tag == "select":
            self.select = None


class Browser:
    """A member of a campaign, by default its Storyteller. Paths may be relative to the campaign."""

    def __init__(self, campaign, user=None):
        self.campaign = campaign
        self.client = Client(SERVER_NAME="localhost")
        storytellers = campaign.members.filter(role="storyteller")
        self.client.force_login(user or storytellers.earliest("pk").user)

    def address(self, path):
        return path if path.startswith("/") else f"/campaigns/{self.campaign.pk}/{path}"

    def download(self, path):
        response = self.client.get(self.address(path), follow=True)
        assert response.status_code == 200, path
        return response.getvalue()

    def read(self, path):
        return self.download(path).decode()

    def forms(self, path, ending=""):
        """The page's forms whose addresses have that ending."""
        found = FormFinder(self.read(path), self.address(path)).forms
        return [form for form in found if form.address.endswith(ending)]

    def send(self, path, data):
        """Post, whatever comes of it."""
        headers = {"HX-Request": "true", "Brink-Key": secrets.token_hex(16)}
        return self.client.post(self.address(path), data, headers=headers)

    def post(self, path, **data):
        response = self.send(path, data)
        assert response.status_code in (200, 302), (path, response.content.decode())
        return response

    def submit(self, form, **data):
        return self.post(form.address, **form.hidden | data)

    def sheet(self, name):
        """A character's sheet, as its exported file has it."""
        character = self.campaign.characters.get(name=name)
        return json.loads(self.download(f"characters/{character.pk}/export/"))["sheet"]

    def prompt_forms(self, name):
        """The table's forms for the first roll that waits for a character, by their "word".

        The one that takes dice has no word, and is called "answer".
        """
        prompt = self.campaign.prompts.filter(character__name=name).order_by("pk").first()
        if prompt is None:
            return {}
        own = (form for form in self.forms("") if f"/prompts/{prompt.pk}/" in form.address)
        return {form.hidden.get("word", "answer"): form for form in own}

    def undo(self, entry):
        """Undo an entry from its own page, with all that was built on it."""
        [form] = self.forms(f"log/{entry.pk}/", f"/{entry.pk}/undo/")
        self.submit(form)

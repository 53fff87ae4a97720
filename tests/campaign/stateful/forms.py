"""The buttons on a page, and what a person might send by pressing one."""

import json
from dataclasses import dataclass, field
from datetime import timedelta
from functools import cache
from html.parser import HTMLParser

from django.urls import resolve

VOID = {"input", "br", "hr", "img", "link", "meta"}
DATES = ("date", "start")
DAYS = (-400, -31, -1, 0, 0, 1, 1, 3, 31, 100, 400)


@dataclass(eq=False)
class Tag:
    name: str
    attrs: dict
    parent: "Tag | None"
    controls: list = field(default_factory=list)  # all that are inside it
    text: str = ""

    def inherited(self, attribute):
        if attribute in self.attrs or not self.parent:
            return self.attrs.get(attribute)
        return self.parent.inherited(attribute)

    def closest(self, name):
        return self if self.name == name else self.parent and self.parent.closest(name)


@dataclass(frozen=True)
class Button:
    """A button, or a form that saves itself, with the controls that htmx sends along."""

    url: str
    own: tuple  # the name and the value of the button itself, and its `hx-vals`
    controls: list

    @property
    def route(self):
        return route_of(self.url)

    @property
    def kind(self):
        """Thirty dots of one sort should not crowd out the one button of another."""
        hidden = {c.attrs.get("name"): c.attrs.get("value", "") for c in self.controls}
        word = dict(self.own).get("word") or hidden.get("word")
        return word or hidden.get("action") or ".".join(hidden.get("field", "").split(".")[:2])

    def filled(self, random, today):
        """Its fields, most as they stand and some changed."""
        fields, radios = [], {}
        boldness = 0.9 if len(self.controls) <= 2 else 0.25
        for control in self.controls:
            name = control.attrs["name"]
            if control.attrs.get("type") == "radio":
                radios.setdefault(name, []).append(control)
                continue
            value = _value(control, random, today, is_changed=random.random() < boldness)
            fields += [] if value is None else [(name, value)]
        for name, group in radios.items():
            checked = [each for each in group if "checked" in each.attrs]
            choices = checked if checked and random.random() > boldness else group
            fields.append((name, random.choice(choices).attrs["value"]))
        sent = {}
        for name, value in (*fields, *self.own):
            sent.setdefault(name, []).append(value)
        return sent


@cache
def route_of(url):
    return resolve(url.partition("?")[0]).view_name


def _value(control, random, today, is_changed):
    attrs, kind = control.attrs, control.attrs.get("type")
    value = attrs.get("value", control.text)
    if control.name == "select":
        selected = [each for each in control.controls if "selected" in each.attrs]
        options = control.controls if is_changed else selected or control.controls[:1]
        return random.choice(options).attrs.get("value") if options else None
    if kind == "checkbox":
        return (value or "on") if ("checked" in attrs) != is_changed else None
    if attrs["name"] in DATES and (is_changed or not value):
        return str(today + timedelta(random.choice(DAYS)))
    if kind == "hidden" or not (is_changed or ("required" in attrs and not value)):
        return value
    if kind == "number":
        number = int(float(value or 0)) + random.choice([-5, -2, -1, 1, 1, 2, 3, 5, 20])
        return str(min(max(number, int(attrs.get("min") or 0)), int(attrs.get("max") or 999)))
    return random.choice(["1", "4", "30", "2d6", "Gloom", "Rats"])


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self._open = Tag("", {}, None)
        self._ids, self._pressable, self._controls = {}, [], []
        self.feed(html)
        self.buttons = [button for tag in self._pressable if (button := self._button(tag))]

    def handle_starttag(self, name, attrs):
        tag = Tag(name, {key: value or "" for key, value in attrs}, self._open)
        if "id" in tag.attrs:
            self._ids[f"#{tag.attrs['id']}"] = tag
        if name == "option":
            tag.parent.controls.append(tag)
        elif name in ("input", "select", "textarea") and "name" in tag.attrs:
            self._add_control(tag)
        elif name == "button" or "change" in tag.attrs.get("hx-trigger", ""):
            self._pressable.append(tag)
        if name not in VOID:
            self._open = tag

    def handle_endtag(self, name):
        if tag := self._open.closest(name):
            self._open = tag.parent

    def handle_data(self, data):
        if self._open.name == "textarea":
            self._open.text += data

    def _add_control(self, control):
        if control.inherited("disabled") is None:
            self._controls.append(control)
            holder = control
            while holder := holder.parent:
                holder.controls.append(control)

    def _button(self, tag):
        form = tag.closest("form")
        submits = form and tag.attrs.get("type") not in ("button", "reset")
        url = tag.attrs.get("hx-post") or (submits and form.attrs.get("hx-post"))
        if not url or tag.inherited("disabled") is not None:
            return None
        controls = list(form.controls) if form else []
        if form and "id" in form.attrs:
            controls += [c for c in self._controls if c.attrs.get("form") == form.attrs["id"]]
        if included := self._ids.get(tag.inherited("hx-include")):
            controls += included.controls
        is_named = tag.name == "button" and "name" in tag.attrs
        own = ((tag.attrs["name"], tag.attrs.get("value", "")),) if is_named else ()
        own += tuple(
            (name, json.dumps(value) if isinstance(value, bool) else str(value))
            for name, value in json.loads(tag.attrs.get("hx-vals", "{}")).items()
        )
        return Button(url, own, controls)

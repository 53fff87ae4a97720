"""Seeded play through whatever forms the pages offer, to put most kinds of fact in a log."""

from collections import defaultdict
from datetime import timedelta

from django.db import transaction

WORDS = ["Night terrors", "O'Hara's <b>luck</b> & 100%", "2d6+1", "30", ""]


def filled(form, random):
    """A form's fields, as someone might fill them in without reading."""
    data, alternatives = defaultdict(list), defaultdict(list)
    for control in form.controls:
        name, kind, value = control["name"], control.get("type"), control.get("value") or ""
        if control["tag"] == "button" or kind == "radio":
            alternatives[name].append(value)
        elif kind == "hidden" or (kind == "checkbox" and random.random() < 0.5):
            data[name].append(value)
        elif control.get("options"):
            data[name].append(random.choice(control["options"]))
        elif kind == "number":
            low, high = int(control.get("min") or 0), int(control.get("max") or 20)
            data[name].append(min(max(random.choice([0, 1, 2, 3, 6, 20]), low), high))
        elif kind != "checkbox" and name != "faces":
            data[name].append(value or random.choice(WORDS))
    return data | {name: [random.choice(values)] for name, values in alternatives.items()}


def kinds_in(entries):
    traces = entries.values_list("trace", flat=True)
    return {record.get("fact") or record["step"] for trace in traces for record in trace}


class RandomPlay:
    def __init__(self, browser, random):
        self.browser, self.campaign, self.random = browser, browser.campaign, random
        self.horrors = list(self.campaign.entities.order_by("pk").values_list("pk", flat=True))
        forms = browser.forms(f"call/?entity={self.horrors[0]}", "/call/send/")
        self.call_form = next(form for form in forms if "action" in form.hidden)

    def play(self, characters, turns):
        """Keep each turn that logs something new, and a few others, so that the files are small."""
        moves = [self.use_sheet] * 5 + [self.face_horror] * 4 + [self.use_table, self.pass_time]
        seen = kinds_in(self.campaign.entries)
        for _ in range(turns):
            last = self.campaign.entries.latest("pk").pk
            with transaction.atomic():
                self.random.choice(moves)(self.random.choice(characters))
                self.settle_prompts()
                new = kinds_in(self.campaign.entries.filter(pk__gt=last)) - seen
                transaction.set_rollback(not new and self.random.random() > 0.04)
            seen |= new

    def try_one_of(self, forms, **data):
        if forms:
            form = self.random.choice(forms)
            self.browser.send(form.address, filled(form, self.random) | data)

    def use_sheet(self, character):
        ending = self.random.choice(["/act/", "/act/", "/edit/"])
        forms = self.browser.forms(f"characters/{character.pk}/", ending)
        for _ in range(3):
            self.try_one_of(forms)

    def use_table(self, character):
        forms = self.browser.forms("")
        forms = [each for each in forms if "/clock/" in each.address or "/send/" in each.address]
        self.try_one_of(forms, characters=character.pk, date="")

    def pass_time(self, character):
        self.campaign.refresh_from_db()
        later = self.campaign.today + timedelta(self.random.choice([1, 40]))
        self.browser.post("clock/date/", date=later.isoformat())

    def call_horror(self, character, **data):
        data |= {"entity": self.random.choice(self.horrors), "forced": character.pk}
        self.browser.send(self.call_form.address, self.call_form.hidden | data)

    def face_horror(self, character):
        for _ in range(self.random.choice([1, 1, 3])):
            self.call_horror(character, now="true")

    def settle_prompts(self):
        """Answer all that waits. Nobody is lost, so that everyone can play on."""
        while prompt := self.campaign.prompts.order_by("pk").first():
            forms = self.browser.prompt_forms(prompt.character.name)
            word = next(each for each in ("spare", "confirm", "answer", "cancel") if each in forms)
            answer = self.browser.send(forms[word].address, filled(forms[word], self.random))
            if answer.status_code != 200:
                self.browser.submit(forms["cancel"])

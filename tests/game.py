"""A campaign with a fixed cast, played over HTTP as the browser plays it."""

import html
import re
from collections import defaultdict, deque
from dataclasses import replace
from random import Random

from django.test import Client
from django.urls import reverse

from campaign.campaigns import access
from campaign.campaigns.idempotency import new_idempotency_key
from campaign.campaigns.locking import locked
from campaign.characters import ledger, lifecycle
from campaign.characters.models import Character
from sanity_rules.sanity.sheet import Sheet
from sanity_rules.storyteller.person import Person
from tests.factories import CampaignFactory, EntityFactory, MemberFactory, UserFactory


class ScriptedDice(Random):
    """The server's dice. They fall as loaded, and a roll that nobody expected fails the test."""

    def __init__(self):
        super().__init__(0)
        self.faces = deque()
        self.is_free = False

    def load(self, *throws):
        assert not self.faces, f"The server did not roll {list(self.faces)}."
        self.faces.extend(face for throw in throws for face in throw)

    def randint(self, a, b):
        if self.is_free and not self.faces:
            return super().randint(a, b)
        assert self.faces, "The server rolled a die that was not loaded."
        return self.faces.popleft()


def text_of(response):
    """A page's words, as one line."""
    inline = re.sub(r"</?(strong|b|i|a)\b[^>]*>", "", response.content.decode())
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", inline)).split())


def mortal(willpower=5, wits=2, **person):
    """A World of Darkness sheet."""
    attributes = {**Person().attributes, "Wits": wits, **person.pop("attributes", {})}
    return Sheet(Person(willpower=willpower, attributes=attributes, **{"humanity": 7, **person}))


class Visitor:
    """One signed-in user. Routes are named, with the campaign's id left out."""

    def __init__(self, campaign, user, member=None):
        self.campaign, self.user, self.member = campaign, user, member
        self.page = None  # where it posts from, if not the table
        self.client = Client()
        self.client.force_login(user)

    def url(self, route, *args):
        return reverse(route, args=[self.campaign.pk, *(getattr(a, "pk", a) for a in args)])

    def get(self, route, *args, **query):
        return self.client.get(self.url(route, *args), query)

    def reads(self, route, *args, **query):
        response = self.get(route, *args, **query)
        assert response.status_code == 200
        return text_of(response)

    def send(self, route, *args, key=None, page=None, **data):
        """Post as htmx does from `page`, by default the table, whatever comes of it."""
        headers = {
            "HX-Request": "true",
            "HX-Current-URL": f"http://testserver{page or self.page or self.url('play:table')}",
            "Brink-Key": key or new_idempotency_key(),
        }
        return self.client.post(self.url(route, *args), data, headers=headers)

    def post(self, route, *args, **data):
        response = self.send(route, *args, **data)
        assert response.status_code == 200, text_of(response)
        return response

    def refusal(self, route, *args, **data):
        response = self.send(route, *args, **data)
        assert response.status_code in (403, 422)
        return response.content.decode()

    def edit(self, character, field, value, **data):
        return self.post("play:edit", character, field=field, value=value, **data)

    def act(self, character, action, **data):
        return self.post("play:act", character, action=action, **data)

    def answer(self, character, **data):
        """Answer the character's next prompt."""
        prompt = character.prompts.earliest("pk")
        return self.post("play:answer", prompt, stage=prompt.stage, **data)

    def call_step(self, step):
        """Press Call on a planned step and, if that opens the call form, send it as it stands."""
        if address := self.post("play:call_planned", step).get("HX-Redirect"):
            page = self.client.get(address).content.decode()
            form = re.search(r'<form id="call".*?</form>', page, re.DOTALL)[0]
            fields = defaultdict(list)
            for tag in re.findall(r"<input[^>]*>", form):
                if 'type="checkbox"' not in tag or "checked" in tag:
                    name, value = re.search(r'name="(.*?)"\s+value="(.*?)"', tag).groups()
                    fields[name].append(value)
            audience = re.search(r'name="audience".*?value="(\w*)" selected', form, re.DOTALL)[1]
            self.post("play:call", audience=audience, **fields)

    def for_all(self, prompt, **data):
        """Press a button at the head of the prompt's card."""
        return self.post("play:answer_call", call=prompt.call, action=prompt.action, **data)

    def rule_on(self, character, word, **data):
        prompt = character.prompts.earliest("pk")
        return self.post("play:rule_on", prompt, stage=prompt.stage, word=word, **data)


class Game:
    def __init__(self, monkeypatch, system="sanity", **options):
        self.dice = ScriptedDice()
        monkeypatch.setattr(access, "SERVER_DICE", self.dice)
        self.campaign = CampaignFactory(system_key=system)
        self.set_options(**options)
        self.storyteller = self.join("storyteller")
        self.player = self.join()
        self.other = self.join()
        self.outsider = Visitor(self.campaign, UserFactory())

    def join(self, role="player"):
        member = MemberFactory(campaign=self.campaign, role=role)
        return Visitor(self.campaign, member.user, member)

    def set_options(self, **options):
        self.campaign.set_options(replace(self.campaign.options, **options))
        self.campaign.save(update_fields=["stored_options"])

    def locked(self):
        """The Storyteller's seat, for calling the ledger directly."""
        return locked(self.storyteller.user, self.campaign.pk)

    def character(self, name="Ada", sheet=None, player=None, approved=True, **details):
        with self.locked() as seat:
            member = player.member if player else None
            character = lifecycle.create(seat, name, player=member, sheet=sheet, **details)
            if approved:
                lifecycle.approve(seat, character)
        return character

    def horror(self, name="Deep One", **columns):
        return EntityFactory(campaign=self.campaign, name=name, **columns)

    def call(self, entity, *characters, **data):
        """Call the system's own check of the mind, or with `action`, something else."""
        data.setdefault("action", self.campaign.system.encounter.id)
        ids = [character.pk for character in characters]
        return self.storyteller.post(
            "play:call", entity=entity.pk if entity else "", characters=ids, **data
        )

    def sheet(self, character):
        """The character's sheet as it is now, which must be what its ledger adds up to."""
        current = Character.objects.get(pk=character.pk)
        assert ledger.replayed(current) == ledger.state_of(current)
        return current.sheet

    def last_entry(self, character=None):
        return self.campaign.entries.filter(character=character).latest("pk")

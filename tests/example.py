"""A system's example campaign, with something of every kind in it, and all its pages."""

import csv
import io
from itertools import product

from django.urls import get_resolver, reverse
from django.utils import timezone
from PIL import Image

from campaign.bestiary import stats
from campaign.bestiary.models import Entity, Picture
from campaign.campaigns.access import seat_of
from campaign.campaigns.locking import locked
from campaign.campaigns.models import Campaign
from campaign.casebook import showing
from campaign.casebook.content import Content
from campaign.casebook.saving import save_page
from campaign.characters import lifecycle
from campaign.characters.models import Character
from campaign.curation.importing import store_upload
from campaign.demo.install import add_example
from campaign.discord.models import Problem, Webhook
from campaign.downtime import planning
from campaign.forecast import plan
from campaign.portraits.cropping import Crop, Cropped
from campaign.portraits.frames import frame_to_change
from campaign.prep import pins
from campaign.recaps import drafting
from campaign.screen import handouts, links
from campaign.screen.access import screen_of
from sanity_rules.campaign_lists import lists_of
from tests.campaign.vaults.samples import previewed
from tests.example_casebook import ExampleCasebook
from tests.factories import MemberFactory, UserFactory
from tests.game import Visitor


def routes(patterns=None, namespace="", parameters=()):
    """Every route's name, with the names of its parameters."""
    for pattern in get_resolver().url_patterns if patterns is None else patterns:
        names = (*parameters, *pattern.pattern.regex.groupindex)
        if hasattr(pattern, "url_patterns"):
            inner = f"{namespace}{pattern.namespace}:" if pattern.namespace else namespace
            yield from routes(pattern.url_patterns, inner, names)
        else:
            yield f"{namespace}{pattern.name}", names


class Example:
    """Wherever a user can write, it says `mark` and the name of the place."""

    def __init__(self, system, mark="SECRET"):
        storyteller, player = UserFactory(), UserFactory()
        campaign = self.campaign = add_example(system, storyteller, player)
        members = {member.user: member for member in campaign.members.all()}
        other = MemberFactory(campaign=campaign)
        self.storyteller = Visitor(campaign, storyteller, members[storyteller])
        self.player = Visitor(campaign, player, members[player])
        self.other = Visitor(campaign, other.user, other)
        self.mine = campaign.characters.filter(player=self.player.member).earliest("pk")
        playing = [each for each in campaign.characters.filter(player=None) if each.is_in_play]
        self.theirs = playing[-1]
        Character.objects.filter(pk=self.theirs.pk).update(player=other)
        links.make(campaign)
        self.screen = screen_of(campaign)
        # From outside the campaign, so that no reply has a page to draw.
        self.storyteller.page = self.other.page = reverse("home")
        self._plant(mark)
        self.casebook = ExampleCasebook(self, mark)
        self.storyteller.page = self.other.page = None
        self._write_recaps(mark)
        handouts.put_up(self.screen, self.casebook.shown)
        self._plant_webhook(mark)
        self.upload_spreadsheet(f"{mark}-upload")
        self.preview_vault(f"{mark}-note")

    def upload_spreadsheet(self, name):
        """With an edited row and a wrong one. Its preview is worded in the present language."""
        edited, text = [self.horror.name, self.horror.form, 1926], io.StringIO()
        csv.writer(text).writerows([["Name", "Form", "Notes"], edited, [1927, "", ""]])
        data = text.getvalue().encode()
        self.upload = store_upload(seat_of(self.storyteller.user, self.campaign.pk), name, data)

    def preview_vault(self, title):
        """With a note that has a remark, and a file that is left out. It is worded likewise."""
        files = {"1926.md": f"---\ntitle: {title!r}\n---\n![[1927]]", "1928.mp3": ""}
        self.vault = previewed(self.storyteller.user, self.campaign.pk, files)

    def _plant(self, mark):
        campaign, storyteller, system = self.campaign, self.storyteller, self.campaign.system
        shipped = campaign.entities.filter(met_in_story=None).order_by("pk")
        horror = self.horror = next(each for each in shipped if each.schedule != 0)
        for column in ("name", "form", "other_names", "notes", "description", "tags"):
            setattr(horror, column, f"{mark}-horror-{column}")
        horror.pk, horror.key, horror._state.adding = (
            7_654_000 + Entity.objects.latest("pk").pk,
            f"veiled{campaign.pk}key",
            True,
        )
        horror.save()
        Picture.objects.create(entity=horror, content=f"{mark}-picture".encode())

        with locked(storyteller.user, campaign.pk) as seat:
            self.npc = lifecycle.create(seat, f"{mark}-npc", is_npc=True, sheet=self.theirs.sheet)
            self.draft = lifecycle.create(seat, "A draft", player=self.player.member)
            self._plant_portraits(seat, mark)
            self.step = plan.add(campaign, system.encounter(horror.horror(system)), horror)
            self.downtime = planning.latest(seat) or planning.open_downtime(
                seat, planning.Terms(campaign.today, 2)
            )
        storyteller.post("guidance:save", card=f"{mark}-card", summary=f"{mark}-card-line")
        self.downtime.diaries.create(character=self.theirs, text=f"{mark}-diary")
        storyteller.post("campaigns:invite")
        self.invitation = campaign.invitations.get()
        storyteller.post("characters:note", text=f"{mark}-own-note", reader="storyteller")
        storyteller.post("characters:note", text=f"{mark}-private-note", reader=self.theirs.pk)
        notes = next(path for path in system.player_sets_in_play if path.endswith("notes"))
        self.other.edit(self.theirs, notes, f"{mark}-sheet-notes")
        storyteller.edit(self.mine, notes, "Written by hand", reason=f"{mark}-reason")
        self._plant_foes(mark)
        storyteller.post("play:roll_loose", dice="2d6", label=f"{mark}-dice", private="true")
        self.other.post("play:roll_loose", dice="2d6", label=f"{mark}-own-dice", private="true")
        self._call_rolls(mark)
        called = {"action": system.encounter.id, "entity": horror.pk}
        both = [self.mine.pk, self.theirs.pk]
        storyteller.post("play:call", forced=both, now="true", **called)
        for held in campaign.prompts.order_by("pk"):
            storyteller.post("play:rule_on", held, stage=held.stage, word="spare")
        storyteller.post("play:call", forced=both, **called)

    def _plant_portraits(self, seat, mark):
        """The table sees a crop, but neither the rest of its photo nor a non-player's face."""
        for owner, photo, content in (
            (self.npc.pk, f"{mark}-npc-photo", f"{mark}-npc-portrait"),
            (self.theirs.pk, f"{mark}-their-photo", "A face"),
            (None, f"{mark}-art-photo", "A harbour"),
        ):
            saved = io.BytesIO()
            Image.new("RGB", (8, 8)).save(saved, "WEBP", xmp=photo.encode())
            frame_to_change(seat, owner).fill(Cropped(saved.getvalue(), Crop(), content.encode()))

    def _write_recaps(self, mark):
        """The last is unpublished. Tonight's is drafted over all the secrets, and published."""
        with locked(self.storyteller.user, self.campaign.pk) as seat:
            last = drafting.page_of(seat, seat.campaign.last_closed_session)
            showing.take_back(seat, last)
            save_page(seat, last, Content("Last time", "session", f"{mark}-unpublished-recap"))
            tonight = drafting.page_of(seat, seat.campaign.session)
            save_page(seat, tonight, Content("The wet night", "session", "", f"{mark}-recap-notes"))
            drafting.publish(seat, drafting.draft(seat, seat.campaign.session, with_sheets=True))
            pins.pin(seat, self.casebook.secret)
        self.casebook.keys.append(last.key)
        self.campaign.members.update(unopened_pages=[])

    def _plant_webhook(self, mark):
        """It is paused, so that no server sends anything."""
        self.webhook = Webhook.objects.create(
            campaign=self.campaign,
            token=f"{mark}-webhook",
            is_stopped=True,
            problem=Problem.FORBIDDEN,
            failed_at=timezone.now(),
        )

    def _plant_foes(self, mark):
        """One of a veiled horror, a non-player character, and one that is hidden altogether."""
        post, rolls = self.storyteller.post, f"{mark}-foe-roll 3"
        post("fights:place", entity=self.horror.pk)
        post("fights:place", character=self.npc.pk)
        post("fights:place", name=f"{mark}-foe", alias=f"{mark}-foe-alias", rolls=rolls, hidden=1)
        self.hidden_foe = Campaign.objects.get(pk=self.campaign.pk).fight.lineup[-1]
        post("fights:begin")
        post("fights:roll_again")
        post("fights:roll", foe=self.hidden_foe.key, name=f"{mark}-foe-roll")
        post("fights:health", self.hidden_foe.key, amount=1)
        self._attack(mark)

    def _attack(self, mark):
        """The hidden foe attacks the player's character, and the Storyteller waives any wounds."""
        post, system = self.storyteller.post, self.campaign.system
        attack = f"{mark}-foe-attack {stats.example(system, 'attacks').partition(' ')[2]}"
        post("fights:place", name=f"{mark}-attacker", attacks=attack, hidden=1)
        attacker = Campaign.objects.get(pk=self.campaign.pk).fight.lineup[-1]
        post("play:foe_attack", foe=attacker.key, aim=f"0:{self.mine.pk}")
        for held in self.mine.prompts.filter(action=system.attacks.on_character.id):
            post("play:rule_on", held, stage=held.stage, word="wounds")

    def _call_rolls(self, mark):
        """One in secret, and one that the non-player character resists where the game allows."""
        campaign, words = self.campaign, self.campaign.presenter.rolls
        self.trait = next(iter(words.traits(campaign.options, [self.mine.sheet])))
        secret = f"{mark}-task" if words.takes_any_name else self.trait
        self.storyteller.post("play:call_roll", traits=secret, audience="storyteller")
        with locked(self.storyteller.user, campaign.pk) as seat:
            spy = lifecycle.create(seat, f"{mark}-spy", is_npc=True, sheet=self.mine.sheet)
            lifecycle.approve(seat, spy)
        against = spy.pk if campaign.system.called_roll.may_be_resisted else ""
        rollers = {"ticked": "true", "characters": [self.mine.pk, spy.pk], "against": against}
        self.storyteller.post("play:call_roll", traits=self.trait, now="true", **rollers)

    def values(self):
        """For each parameter of a route, everything here that is worth putting in it."""
        campaign = self.campaign
        return {
            "campaign_id": [campaign.pk],
            "character_id": [each.pk for each in (self.mine, self.draft, self.theirs, self.npc)],
            "entity_id": [self.horror.pk],
            "foe_key": [self.hidden_foe.key],
            "upload_id": [self.upload.pk],
            "entry_id": [campaign.entries.filter(entity=self.horror).latest("pk").pk],
            "prompt_id": list(campaign.prompts.values_list("pk", flat=True)),
            "member_id": [self.other.member.pk],
            "user_id": [self.other.user.pk],
            "invitation_id": [self.invitation.pk],
            "step_id": [self.step.pk],
            "downtime_id": list(campaign.downtimes.values_list("pk", flat=True)),
            **self.casebook.values(),
            "key": list(lists_of(campaign.system.options)) or ["none"],
            "session": [1],
            "token": ["wrong"],
            "screen_token": [self.screen.grouped_token],
            "job_key": ["none"],
            "report_key": [self.vault],
            "extension": ["csv", "xlsx"],
        }

    def addresses(self, **replaced):
        """Every route, with every choice of this campaign's ids. An unknown parameter fails."""
        values = self.values() | replaced
        for name, parameters in routes():
            for chosen in product(*(values[parameter] for parameter in parameters)):
                yield name, reverse(name, args=chosen)

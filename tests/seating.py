"""A party of six on a real server's database. `Brink.call` runs these in a process of their own."""

from dataclasses import replace
from importlib import import_module

from django.db import connection, transaction
from django.test import Client

from campaign.accounts.models import User
from campaign.accounts.sessions import BACKEND
from campaign.campaigns.creation import create_campaign
from campaign.campaigns.locking import locked
from campaign.campaigns.models import Campaign
from campaign.characters import differences, ledger
from campaign.characters.edits import Edit
from campaign.characters.models import Character, Entry
from campaign.demo.stage import Stage

PARTY = 6


def session_of(user):
    client = Client()
    client.force_login(user, BACKEND)
    return client.cookies["sessionid"].value


def _user(role):
    return User.objects.create_user(f"{role} {User.objects.count() + 1}")


@transaction.atomic
def seat_party(system_key, **options):
    """A system's example campaign, brought to six characters in play with a player each."""
    example = import_module(f"campaign.demo.{system_key}")
    storyteller = _user("Storyteller")
    campaign = create_campaign(Campaign(system_key=system_key, **example.CAMPAIGN), storyteller)
    members = [campaign.members.create(user=_user("Player")) for _ in range(PARTY)]
    with locked(storyteller, campaign.pk) as seat:
        stage = Stage(seat, members[0])
        example.play(stage)
        seat.campaign.prompts.all().delete()
        seat.campaign.set_options(replace(seat.campaign.options, **options))
        seat.campaign.save()
        cast = seat.campaign.characters.filter(is_npc=False).order_by("pk")
        party = [each for each in cast if each.is_in_play][:PARTY]
        while len(party) < PARTY:
            party.append(stage.cast(f"Understudy {len(party)}", party[len(party) % 2].sheet))
        for character, member in zip(party, members, strict=True):
            character.player = member
            character.save(update_fields=["player"])
    return {
        "campaign": campaign.pk,
        "user": storyteller.pk,
        "home": seat.home,
        "characters": [each.pk for each in party],
        "storyteller": session_of(storyteller),
        "players": [session_of(member.user) for member in members],
    }


def seat_haunted_parties(count):
    """Parties of WoD Sanity at three dots, each with a horror that costs one or two every time."""
    parties = [seat_party("sanity", story_cap=False) for _ in range(count)]
    for party in parties:
        storyteller = User.objects.get(pk=party["user"])
        with locked(storyteller, party["campaign"]) as seat:
            party["horror"] = seat.campaign.entities.create(name="The thing", factor="0/2+1").pk
            for character in seat.campaign.characters.filter(pk__in=party["characters"]):
                ledger.perform(seat, character, Edit("mind.current", ("3",)))
    return parties


def audit(campaign_id):
    """What a campaign holds, and each way in which it disagrees with its own ledger."""
    campaign = Campaign.objects.get(pk=campaign_id)
    faults = []
    for character in Character.objects.filter(campaign=campaign):
        faults += _gaps(character.entries)
        if ledger.replayed(character) != ledger.state_of(character):
            faults.append(f"{character} is not what the ledger adds up to.")
        if character.version != character.entries.exclude(changes=[]).count():
            faults.append(f"{character} was saved without an entry, or the other way round.")
    entries = Entry.objects.filter(campaign=campaign)
    return {
        "faults": faults,
        "entries": list(entries.order_by("pk").values("reason", "topic")),
    }


def _gaps(entries):
    """Each entry must start from where the one before it ended, or an update was lost."""
    state = {}
    for entry in entries.order_by("pk"):
        if differences.applied(state, entry.changes, "before") != state:
            yield f"Entry {entry.pk} started from a stale sheet."
        state = differences.applied(state, entry.changes)


def refuse_entries(refused):
    """Make the database fail a roll's last write, after the sheet has been saved."""
    statements = {
        "sqlite": (
            "DROP TRIGGER no_room",
            "CREATE TRIGGER no_room BEFORE INSERT ON characters_entry "
            "BEGIN SELECT RAISE(FAIL, 'no room'); END",
        ),
        "postgresql": (
            "ALTER TABLE characters_entry DROP CONSTRAINT no_room",
            "ALTER TABLE characters_entry ADD CONSTRAINT no_room CHECK (false) NOT VALID",
        ),
    }
    with connection.cursor() as cursor:
        cursor.execute(statements[connection.vendor][refused])

"""The data that is timed. These run through `Brink.call`, on the server's database."""

from copy import copy
from datetime import date
from functools import partial
from itertools import cycle, islice

from django.db import connection, transaction
from django.http import QueryDict
from django.utils.http import urlencode

from benchmarks.tables import ROLLS, UNIQUE, Party
from benchmarks.vaults import notes
from campaign.accounts.models import User, name_key
from campaign.bestiary.models import Entity, lookup_key, new_key
from campaign.campaigns import stored
from campaign.campaigns.access import Seat
from campaign.campaigns.locking import locked
from campaign.campaigns.models import Campaign, Member, Role
from campaign.casebook.models import Page, Readers
from campaign.characters import ledger
from campaign.characters.edits import Edit
from campaign.characters.models import Character, Entry
from campaign.characters.notes import Note
from campaign.demo.stage import Stage
from campaign.downtime import planning
from campaign.downtime.models import Plan, plan_class
from campaign.downtime.schedule import Choice, Schedule
from campaign.exchange.character_import import BEFORE_THE_FIRST_STORY
from campaign.fights import foes
from campaign.forecast import plan
from campaign.play.actions import action_named, build_action
from campaign.search.indexing import index_campaign
from campaign.vaults.files import File
from campaign.vaults.importing import import_vault
from campaign.vaults.reading import read_files
from sanity_rules.action import Kind
from sanity_rules.odds.encounter import plainest
from tests.seating import PARTY, seat_party

ROUNDS = 40
PLANNED = 12
FOES = 4
PAGES = 100  # half of which fill a player's list
NEIGHBOURS_ENTRIES = 30  # each
# In each system, a field that the odds read, and a value for each copy in the party.
DIFFERENCES = {
    "sanity": ("person.attributes.Wits", (4, 5)),
    "stress": ("hero.level", (6, 7)),
    "virtue": ("person.willpower", (7, 8)),
    "warhawks": ("stats.will", (3, 5)),
    "warp": ("mind.madness", (1, 3)),
}


@transaction.atomic
def furnish(system_key: str, entries: int = 0, horrors: int = 0, pages: int = PAGES) -> Party:
    """An example campaign, played on, with a story planned and a year of downtime open.

    Its ledger and bestiary are grown to these sizes with copies of what it has, and its casebook
    from a vault.
    """
    party: Party = seat_party(system_key)
    User.objects.filter(pk=party["user"]).update(is_owner=True)
    with locked(User.objects.get(pk=party["user"]), party["campaign"]) as seat:
        stage, campaign = Stage(seat, seat.member), seat.campaign
        characters = list(campaign.characters.filter(pk__in=party["characters"]).order_by("pk"))
        beings = list(campaign.entities.filter(kind=Kind.BEING).order_by("pk"))
        _tell_apart(stage, characters)
        _open_a_year(stage, characters)
        met = next(each for each in beings if each.met_in_story == campaign.story)
        foes.place_horror(stage.seat, met, FOES)
        first = campaign.entries.latest("pk").pk + 1
        for entity in islice(cycle(beings), ROUNDS):
            _play_round(stage, characters, entity)
        faced = campaign.entities.filter(pk__in=campaign.entries.values("entity"))
        faced.filter(met_in_story=None).update(met_in_story=BEFORE_THE_FIRST_STORY)
        _repeat_entries(campaign, first, entries)
        index_campaign(campaign)
        _fill_casebook(seat, pages)
        _repeat_horrors(campaign, horrors - 1)
        lone = Entity(campaign=campaign, name=UNIQUE)
        lone.set_rating(beings[0].rating(seat.system))
        lone.save()
        campaign.planned_steps.all().delete()
        for step in range(PLANNED):  # evenly through the bestiary, the worst horrors included
            entity = beings[step * len(beings) // PLANNED]
            plan.add(campaign, seat.system.encounter(entity.horror(seat.system)), entity)
    return party


def furnish_each(system_keys: list[str]) -> list[Party]:
    return [furnish(key) for key in system_keys]


def seat_tables(system_keys: list[str], count: int) -> list[tuple[str, Party]]:
    return [(key, seat_party(key)) for key in islice(cycle(system_keys), count)]


def _tell_apart(stage: Stage, characters: list[Character]) -> None:
    """A party is filled up with copies, and equal sheets would share their odds."""
    field, values = DIFFERENCES[stage.campaign.system_key]
    copies = [each for each in characters if each.name.startswith("Understudy")]
    for character, value in zip(copies, values, strict=False):
        ledger.perform(stage.seat, character, Edit(field, (str(value),)))
    sheets = [each.sheet for each in characters]
    if any(sheets.count(sheet) > 1 for sheet in sheets):
        raise RuntimeError("Two of the party have the same sheet.")


def _play_round(stage: Stage, characters: list[Character], entity: Entity) -> None:
    """Everyone meets a horror, is put back as they were, and makes a roll."""
    system, table = stage.campaign.system, stage.campaign.table
    form = QueryDict(urlencode(ROLLS[system.key]))
    roll = build_action(system, action_named(system, str(form["action"])), form)
    for character in characters:
        before = character.sheet
        encounter = plainest(system.encounter(entity.horror(system)), before, table)
        seat = stage.seat
        ledger.perform(seat, character, encounter, ledger.details_for(seat, encounter, entity))
        if character.sheet != before:
            ledger.record(stage.seat, character, [Note("A dream.")], ledger.EntryDetails(), before)
        ledger.perform(stage.seat, character, roll)


def _open_a_year(stage: Stage, characters: list[Character]) -> None:
    """Each character keeps their last plan from the example, and with none, rests."""
    last = {row.character_id: row for row in Plan.objects.filter(character__in=characters)}
    if earlier := planning.latest(stage.seat):
        planning.end_early(Schedule(stage.seat, earlier))
    year = planning.open_downtime(stage.seat, planning.Terms(stage.campaign.today, 12))
    schedule = Schedule(stage.seat, year)
    for character in characters:
        if row := last.get(character.pk):
            intent = stored.load(plan_class(stage.campaign.system), row.stored_plan).continued()
            planning.set_plan(schedule, character, 1, Choice(intent, row.carer))


def _repeat_entries(campaign: Campaign, first: int, wanted: int) -> None:
    """The rounds end where they began, so any number of whole copies is a true ledger."""
    fields = (field for field in Entry._meta.concrete_fields if not field.primary_key)
    columns = ", ".join(connection.ops.quote_name(str(field.column)) for field in fields)
    table, last = Entry._meta.db_table, campaign.entries.latest("pk").pk
    with connection.cursor() as cursor:
        for _ in range(campaign.entries.count(), wanted, last - first + 1):
            cursor.execute(
                f"INSERT INTO {table} ({columns}) SELECT {columns} FROM {table} "
                "WHERE id BETWEEN %s AND %s ORDER BY id",
                [first, last],
            )


def _fill_casebook(seat: Seat, pages: int) -> None:
    """The table knows half of them."""
    texts = {path: text.encode() for path, text in notes(pages).items()}
    files = [File(path, len(data), partial(bytes, data)) for path, data in texts.items()]
    import_vault(seat, read_files(files))
    ids = seat.campaign.pages.filter(path__startswith="Part ").order_by("pk")
    Page.objects.filter(pk__in=list(ids.values_list("pk", flat=True))[::2]).update(
        readers=Readers.TABLE
    )


def _repeat_horrors(campaign: Campaign, wanted: int) -> None:
    originals = list(campaign.entities.order_by("pk"))
    copies = []
    for number, original in zip(range(len(originals), wanted), cycle(originals)):
        entity = copy(original)
        entity.pk, entity.key, entity.name = None, new_key(), f"{original.name} {number}"
        entity.lookup = lookup_key(entity.name, entity.form)
        entity.revealed, entity.met_in_story = False, None
        copies.append(entity)
    Entity.objects.bulk_create(copies, batch_size=500)


@transaction.atomic
def add_neighbours(campaigns: int) -> None:
    """Other people's campaigns, up to this many in all, each with a Storyteller and a party.

    They have all played since the timed campaign last did, so its entries are not the newest.
    """
    model = Character.objects.earliest("pk")
    names = [f"Neighbour {number}" for number in range(Campaign.objects.count(), campaigns)]
    users = User.objects.bulk_create(User(username=name, name_key=name_key(name)) for name in names)
    others = Campaign.objects.bulk_create(
        Campaign(name=name, system_key=model.campaign.system_key, today=date(1926, 1, 1))
        for name in names
    )
    Member.objects.bulk_create(
        Member(campaign=campaign, user=user, role=Role.STORYTELLER)
        for campaign, user in zip(others, users, strict=True)
    )
    characters = Character.objects.bulk_create(
        Character(campaign=campaign, name=model.name, stored_sheet=model.stored_sheet)
        for campaign in others * PARTY
    )
    roll = model.entries.filter(topic="roll").latest("pk")
    rolls = [copy(roll) for _ in range(len(others) * NEIGHBOURS_ENTRIES)]
    for entry, character in zip(rolls, cycle(characters)):
        entry.pk, entry.campaign_id, entry.character_id = None, character.campaign_id, character.pk
    Entry.objects.bulk_create(rolls, batch_size=500)


def settle() -> None:
    """PostgreSQL gathers its statistics within a minute of a change. SQLite never does unasked."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("VACUUM ANALYZE")

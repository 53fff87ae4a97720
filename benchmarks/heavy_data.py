"""The data of the heavy jobs. These run through `Brink.call`."""

from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path

from django.db import transaction
from openpyxl import Workbook
from PIL import Image

from benchmarks.furnishing import furnish
from benchmarks.tables import HeavyData, Party
from benchmarks.vaults import write_vault
from campaign.accounts.models import User
from campaign.bestiary import pictures
from campaign.campaigns.locking import locked
from campaign.characters import ledger
from campaign.characters.dependents import MAX_DEPENDENTS
from campaign.characters.edits import Edit
from campaign.characters.models import Character
from campaign.demo.stage import Stage
from campaign.downtime import planning
from campaign.downtime.models import MAX_MONTHS
from campaign.downtime.schedule import Choice, Schedule
from campaign.exchange.spreadsheets.grid import MAX_ROWS
from sanity_rules.odds.story import MAX_STEPS
from sanity_rules.sanity.downtime import Activity, Plan
from sanity_rules.sanity.gain import GainRoll
from sanity_rules.sanity.mind import TRACK
from tests.seating import seat_party

EDITS = 10_000
NOTES = 2_000
ENTRIES = 100_000  # A file can hold five times as many, in batches of the same size.


def make(folder: str) -> HeavyData:
    edited, edits = edited_often()
    return HeavyData(
        neighbour=seat_party("sanity"),
        long_story=long_story(),
        long_downtime=long_downtime(),
        edited=edited,
        first_edit=edits[0],
        oldest_undoable=edits[-1 - MAX_DEPENDENTS],
        large=furnish("sanity", ENTRIES),
        curator=seat_party("sanity"),
        pictures=[_picture(Path(folder), kind) for kind in pictures.MAX_MEGAPIXELS],
        workbook=_workbook(Path(folder)),
        vault=write_vault(Path(folder, "vault.zip"), NOTES),
    )


def long_story() -> Party:
    """Six strong minds, and three horrors that recur to the end, which gives the most states."""
    party: Party = seat_party("sanity")
    with locked(User.objects.get(pk=party["user"]), party["campaign"]) as seat:
        stage, campaign = Stage(seat, seat.member), seat.campaign
        characters = campaign.characters.filter(pk__in=party["characters"]).order_by("pk")
        for place, character in enumerate(characters):
            _set_mind(stage, character, 8 - place % 2)
            wits = Edit("person.attributes.Wits", (str(1 + place // 2),))
            ledger.perform(stage.seat, character, wits)
        campaign.planned_steps.all().delete()
        horrors = [campaign.entities.create(name=name, factor="0/8") for name in "ABC"]
        for horror in islice(cycle(horrors), MAX_STEPS // 2):
            stage.plan_encounter(horror)
            stage.plan_award(GainRoll(dice=3))
    return party


def long_downtime() -> Party:
    """Six broken minds, in ten years of therapy whose analyst changes every month."""
    party: Party = seat_party("sanity")
    with locked(User.objects.get(pk=party["user"]), party["campaign"]) as seat:
        stage = Stage(seat, seat.member)
        if earlier := planning.latest(seat):
            planning.end_early(Schedule(stage.seat, earlier))
        years = planning.open_downtime(stage.seat, planning.Terms(seat.campaign.today, MAX_MONTHS))
        schedule, therapy = Schedule(stage.seat, years), Plan(Activity.THERAPY)
        for patient in (schedule.characters[pk] for pk in party["characters"]):
            _set_mind(stage, patient, 1)
            for month in range(1, MAX_MONTHS + 1):
                dice = 1 + (month + patient.pk) % 15
                monthly = replace(therapy, analyst=f"Dr {month}", analyst_dice=dice)
                planning.set_plan(schedule, patient, month, Choice(monthly))
    return party


@transaction.atomic
def edited_often() -> tuple[Party, list[int]]:
    """A party, and its many edits of one field."""
    party: Party = seat_party("sanity")
    with locked(User.objects.get(pk=party["user"]), party["campaign"]) as seat:
        stage = Stage(seat, seat.member)
        character = seat.campaign.characters.get(pk=party["characters"][0])
        before = seat.campaign.entries.latest("pk").pk
        for number in range(EDITS):
            ledger.perform(stage.seat, character, Edit("person.notes", (f"Draft {number}",)))
        return party, sorted(character.entries.filter(pk__gt=before).values_list("pk", flat=True))


def _set_mind(stage: Stage, character: Character, current: int) -> None:
    current = min(current, TRACK - character.stored_sheet["mind"]["crossed"])
    for field, value in (("person.willpower", 10), ("mind.base", 9), ("mind.current", current)):
        ledger.perform(stage.seat, character, Edit(field, (str(value),)))


def _picture(folder: Path, kind: str) -> str:
    side = int((pictures.MAX_MEGAPIXELS[kind] * 10**6) ** 0.5)
    # A bitmap is not compressed, so only a grey one fits in an upload.
    mode = {"JPEG": "RGB", "HEIF": "RGB", "GIF": "P", "BMP": "L"}.get(kind, "RGBA")
    path = folder / f"picture.{kind.lower()}"
    Image.radial_gradient("L").resize((side, side)).convert(mode).save(path, kind)
    return str(path)


def _workbook(folder: Path) -> str:
    book, path = Workbook(write_only=True), folder / "bestiary.xlsx"
    sheet = book.create_sheet()
    sheet.append(["name", "factor", "notes"])
    for number in range(MAX_ROWS - 1):
        sheet.append([f"Horror {number}", f"0/{1 + number % 9}", f"Seen {number} times. " * 10])
    book.save(path)
    return str(path)

"""A campaign's bestiary as a file."""

from django.db.models import QuerySet
from django.utils.text import slugify

from campaign.bestiary.models import Entity, Status
from campaign.campaigns.models import Campaign
from campaign.exchange.spreadsheets import writing
from campaign.exchange.spreadsheets.keys import origin_of
from campaign.exchange.spreadsheets.progress import tracked
from campaign.jobs.records import Done, Job

FORMATS = {
    "csv": (writing.as_csv, "text/csv; charset=utf-8"),
    "xlsx": (writing.as_xlsx, "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
}


def exported(campaign: Campaign) -> QuerySet[Entity]:
    return campaign.entities.filter(status__in=[Status.LISTED, Status.ARCHIVED]).by_name()


def file_name(campaign: Campaign, extension: str) -> str:
    return f"{slugify(f'{campaign.name} bestiary', allow_unicode=True)}.{extension}"


def content(campaign: Campaign, extension: str) -> bytes:
    entities, write = exported(campaign), FORMATS[extension][0]
    rows = tracked(entities.iterator(), (0, 0.95), entities.count())
    return write(rows, campaign.system, origin_of(campaign))


def write_download(campaign: Campaign, extension: str, job: Job) -> Done:
    job.download.write_bytes(content(campaign, extension))
    return Done(download_as=file_name(campaign, extension))

"""The jobs that preview, import and export a vault. They run in a worker, not in a request."""

from dataclasses import replace

from django.utils.translation import gettext as _

from campaign.accounts.models import User
from campaign.campaigns.access import find_seat
from campaign.jobs.records import Done, Job
from campaign.uploads import reading
from campaign.vaults import reports
from campaign.vaults.exporting import write_vault
from campaign.vaults.importing import import_vault, preview_vault, storyteller
from campaign.vaults.reading import read_upload
from campaign.vaults.reports import Choices
from campaign.words.refusals import Refusal


def preview(user: User, campaign_id: int, name: str, choices: Choices, job: Job) -> Done:
    seat = storyteller(user, campaign_id)
    with reading(name), job.upload.open("rb") as file:
        vault = read_upload(name, file, choices.folder)
        report = preview_vault(seat, vault, for_players=choices.for_players)
    job.upload.replace(reports.kept_upload(job))
    reports.store(job, replace(report, name=name, choices=choices))
    return Done(seat.url("vaults:report", job.folder.name))


def confirm(user: User, campaign_id: int, name: str, choices: Choices, job: Job) -> Done:
    seat = storyteller(user, campaign_id)
    with job.upload.open("rb") as file:
        vault = read_upload(name, file, choices.folder)
        report = import_vault(seat, vault, for_players=choices.for_players)
    reports.store(job, replace(report, name=name, choices=choices))
    return Done(seat.url("vaults:report", job.folder.name))


def export(user: User, campaign_id: int, name: str, job: Job) -> Done:
    if not (seat := find_seat(user, campaign_id)):
        raise Refusal(_("You are no longer in that campaign."))
    with job.download.open("wb") as file:
        write_vault(seat, file)
    return Done(download_as=name)

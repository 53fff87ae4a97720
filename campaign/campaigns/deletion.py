"""Hiding a campaign at once, and deleting its rows later, a few at a time.

A hidden campaign has no members, so no page can reach it.
"""

from django.apps import apps
from django.db.models import BinaryField, Model, QuerySet
from django.utils import timezone

from campaign import live
from campaign.campaigns.contents import routes_to_campaign
from campaign.campaigns.models import Campaign, HiddenCampaign
from campaign.campaigns.signals import links_revoked
from campaign.jobs.batches import write_batch
from campaign.jobs.progress import report_progress
from campaign.jobs.running import run_later

BATCH, PICTURE_BATCH = 100, 10


def delete_campaign(campaign: Campaign) -> None:
    """Call it under the campaign's lock."""
    for user_id in campaign.members.values_list("user_id", flat=True):
        live.evict(campaign.pk, user_id)
    campaign.members.all().delete()
    campaign.invitations.all().delete()
    links_revoked.send(Campaign, campaign=campaign)
    HiddenCampaign.objects.create(campaign=campaign, delete_after=timezone.now())
    purge_later()


def purge_later() -> None:
    """Also finishes what a crash or a shutdown left half imported or half deleted."""
    if _due().exists():
        run_later(purge_all)


def purge_all() -> None:
    for campaign_id in list(_due().values_list("campaign_id", flat=True)):
        purge(campaign_id)


def purge(campaign_id: int) -> None:
    """Each row goes before those that it refers to, so this can stop anywhere and start again."""
    for model, route in reversed(routes_to_campaign(apps).items()):
        if model is HiddenCampaign:
            continue  # It goes last, with the campaign's own row.
        rows = model._base_manager.all()
        ids = list(rows.filter(**{route: campaign_id}).order_by("-pk").values_list("pk", flat=True))
        size = _batch_size(model)
        for start in range(0, len(ids), size):
            report_progress(1)
            with write_batch():
                rows.filter(pk__in=ids[start : start + size]).only("pk").delete()


def _due() -> QuerySet[HiddenCampaign]:
    return HiddenCampaign.objects.filter(delete_after__lte=timezone.now())


def _batch_size(model: type[Model]) -> int:
    has_pictures = any(isinstance(field, BinaryField) for field in model._meta.concrete_fields)
    return PICTURE_BATCH if has_pictures else BATCH

from django.db import transaction

from campaign.accounts.models import User
from campaign.campaigns.models import Campaign, Receipt, Role
from campaign.campaigns.signals import campaign_created


@transaction.atomic
def create_campaign(campaign: Campaign, storyteller: User) -> Campaign:
    """Save a new campaign, with its first Storyteller and its own copy of the shipped bestiary."""
    # Stored in full, so that a later change of a default changes no running campaign.
    campaign.set_options(campaign.options)
    campaign.save()
    campaign.members.create(user=storyteller, role=Role.STORYTELLER)
    campaign_created.send(Campaign, campaign=campaign)
    return campaign


def earlier_creation(user: User, key: str) -> Receipt | None:
    """The receipt of an earlier request with this idempotency key, if there was one."""
    # There is no campaign to lock yet, so the two taps of a double tap take turns on the user.
    User.objects.select_for_update(no_key=True).get(pk=user.pk)
    return Receipt.objects.filter(campaign__members__user=user, key=key).first()

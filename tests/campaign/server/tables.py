from datetime import date

from campaign.campaigns.models import Campaign, Member


def seat(user, campaign_id=None):
    """Make a user a member of that campaign, or of a new one, and return its id."""
    if campaign_id is None:
        today = date(1926, 3, 1)
        campaign_id = Campaign.objects.create(name="Arkham", system_key="sanity", today=today).pk
    Member.objects.create(campaign_id=campaign_id, user=user)
    return campaign_id

from datetime import date

import factory

from campaign.accounts.models import User
from campaign.bestiary.models import Entity
from campaign.campaigns.models import Campaign, Member


class UserFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = User

    username = factory.Sequence("User {}".format)
    password = factory.django.Password("a long password")


class CampaignFactory(factory.django.DjangoModelFactory):
    """A campaign with an empty bestiary and no members."""

    class Meta:
        model = Campaign

    name = "The Harbour Lights"
    system_key = "sanity"
    today = date(1926, 3, 3)


class MemberFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = Member

    campaign = factory.SubFactory(CampaignFactory)
    user = factory.SubFactory(UserFactory)


class EntityFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = Entity

    campaign = factory.SubFactory(CampaignFactory)
    name = factory.Sequence("Horror {}".format)

"""The example campaigns of `brink serve --demo`: one for each system, under the same two users."""

from importlib import import_module
from itertools import count

from django.db import transaction

from campaign.accounts.models import User, name_key
from campaign.campaigns.access import seat_of
from campaign.campaigns.creation import create_campaign
from campaign.campaigns.forms import MYSTERY_SYSTEM
from campaign.campaigns.locking import locked
from campaign.campaigns.models import Campaign
from campaign.demo.stage import Stage
from campaign.prep.mystery import add_mystery
from sanity_rules import registry

CARE = {
    "content_notes": "Madness, confinement, violent death, and bodies that change.",
    "off_limits": "Harm to children",
    "off_screen": "Injuries to the eyes\nTorture",
}


@transaction.atomic
def install() -> tuple[User, User]:
    """Add the examples, unless one is still there, and return their Storyteller and player."""
    storyteller, player = _user("Demo Storyteller"), _user("Demo Player")
    examples = Campaign.objects.filter(is_demo=True, members__user=storyteller)
    if not examples.exists():
        for key in registry.KEYS:
            campaign = add_example(key, storyteller, player)
            if key == MYSTERY_SYSTEM:
                add_mystery(seat_of(storyteller, campaign.pk))
    return storyteller, player


def add_example(key: str, storyteller: User, player: User) -> Campaign:
    example = import_module(f"campaign.demo.{key}")
    campaign = create_campaign(
        Campaign(system_key=key, is_demo=True, **CARE, **example.CAMPAIGN), storyteller
    )
    member = campaign.members.create(user=player)
    with locked(storyteller, campaign.pk) as seat:
        stage = Stage(seat, member)
        example.play(stage)
        example.fight(stage)
    return seat.campaign


def _user(name: str) -> User:
    """An account with a password belongs to someone, whatever it is called."""
    for number in count(1):
        candidate = name if number == 1 else f"{name} {number}"
        user = User.objects.filter(name_key=name_key(candidate)).first()
        if user is None or not user.has_usable_password():
            break
    return user or User.objects.create_user(candidate)

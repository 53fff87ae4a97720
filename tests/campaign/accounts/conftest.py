import pytest

from campaign.accounts.models import User

PASSWORD = "a lantern in the fog"


@pytest.fixture
def zoe(db):
    return User.objects.create_user("Zoë O'Neil", PASSWORD)


@pytest.fixture
def owner(db):
    return User.objects.create_user("Ada", PASSWORD, is_owner=True)


def who(client):
    """The user that this client is signed in as, or None."""
    response = client.get("/account/")
    return response.wsgi_request.user if response.status_code == 200 else None

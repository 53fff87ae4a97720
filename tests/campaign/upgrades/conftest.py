from tests.campaign.exchange.conftest import played  # noqa: F401

from campaign.settings import *  # noqa: F403
from campaign.settings import DATA_DIR

SERVER_LOCK = DATA_DIR / "forgetful.lock"  # It runs beside the real server, on the same database.
ROOT_URLCONF = "benchmarks.sites.forgetful"

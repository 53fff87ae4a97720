from campaign.settings import *  # noqa: F403

ROOT_URLCONF = "benchmarks.sites.forgetful"

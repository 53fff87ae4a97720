"""Brink's server and database, with only the middleware that `startproject` writes."""

from campaign.settings import *  # noqa: F403
from campaign.settings import DATA_DIR

SERVER_LOCK = DATA_DIR / "floor.lock"  # It runs beside the real server, on the same database.
ROOT_URLCONF = "benchmarks.sites.floor"
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]

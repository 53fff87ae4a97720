"""The real settings, with a throwaway data folder and the slow parts made quick."""

import atexit
import os
import shutil
import tempfile

os.environ["BRINK_DATA_DIR"] = tempfile.mkdtemp(prefix="brink-test-")
atexit.register(shutil.rmtree, os.environ["BRINK_DATA_DIR"], ignore_errors=True)
os.environ.pop("BRINK_URL", None)

from campaign.settings import *  # noqa: F403
from campaign.settings import DATA_DIR, DATABASES, STORAGES

JOBS_INLINE = True
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]

STATIC_ROOT = None  # type: ignore[assignment]
STORAGES["staticfiles"] = {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}
WHITENOISE_USE_FINDERS = True
WHITENOISE_AUTOREFRESH = True

if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    # A file, not memory, so that a test's threads lock against each other as they do in play.
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"

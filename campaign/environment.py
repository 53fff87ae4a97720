"""Read what the person hosting Brink has set, and refuse what is malformed."""

import os
import secrets
import tempfile
from ipaddress import ip_network
from pathlib import Path
from typing import Any
from urllib.parse import SplitResult, urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured
from platformdirs import user_data_path

SQLITE_FILE = "brink.sqlite3"


class SettingError(Exception):
    """A setting cannot be used. The message is one line that says what to do."""


def data_dir() -> Path:
    chosen = os.environ.get("BRINK_DATA_DIR")
    folder = Path(chosen).expanduser().resolve() if chosen else user_data_path("brink", False)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise SettingError(
            f"Cannot write to the data folder {folder} ({error.strerror}). "
            "Set BRINK_DATA_DIR to a folder that you can write to."
        ) from error
    return folder


def secret_key(folder: Path) -> str:
    if key := os.environ.get("BRINK_SECRET_KEY"):
        if len(key) < 50:
            raise SettingError("BRINK_SECRET_KEY must be at least 50 random characters.")
        return key
    path = folder / "secret-key"
    if not path.exists():
        # Renamed into place so that a crash cannot leave an empty key behind.
        with tempfile.NamedTemporaryFile("w", dir=folder, delete=False) as draft:
            draft.write(secrets.token_urlsafe(48))
        Path(draft.name).replace(path)
    return path.read_text().strip()


def switch(name: str) -> bool:
    value = os.environ.get(name, "").strip().lower()
    if value not in ("", "0", "false", "no", "off", "1", "true", "yes", "on"):
        raise SettingError(f"{name} must be true or false, not {value!r}.")
    return value in ("1", "true", "yes", "on")


def public_url() -> SplitResult | None:
    text = os.environ.get("BRINK_URL", "").strip().rstrip("/").lower()
    if not text:
        return None
    malformed = SettingError(
        f"BRINK_URL must look like https://brink.example.org, with no path, not {text!r}."
    )
    try:
        url = urlsplit(text)
        usual_port = url.port == {"http": 80, "https": 443}[url.scheme]
    except (KeyError, ValueError) as error:
        raise malformed from error
    if not url.hostname or url.path or url.query or url.fragment or url.username:
        raise malformed
    # Browsers leave the usual port out of the Origin header, which has to match exactly.
    return url._replace(netloc=url.netloc.rpartition(":")[0]) if usual_port else url


def trusted_proxies() -> list[str]:
    proxies = os.environ.get("BRINK_PROXIES", "127.0.0.1 ::1").replace(",", " ").split()
    try:
        networks = [ip_network(proxy) for proxy in proxies]
    except ValueError as error:
        raise SettingError(f"BRINK_PROXIES must list addresses or networks: {error}.") from error
    # A server that listens on `::` sees an IPv4 proxy under a mapped address.
    mapped = (f"::ffff:{n.network_address}/{n.prefixlen + 96}" for n in networks if n.version == 4)
    return [*proxies, *mapped]


def database(folder: Path) -> dict[str, Any]:
    url = os.environ.get("DATABASE_URL", "").strip()
    if not url:
        path = folder / SQLITE_FILE
        if not path.exists():
            path.touch(0o600)  # SQLite would let every account on the computer read it.
        return {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": path,
            "CONN_MAX_AGE": None,
            "OPTIONS": {
                # A deferred transaction that reads and then writes fails instead of waiting.
                "transaction_mode": "IMMEDIATE",
                "timeout": 20,
                # On macOS, only `fullfsync` makes a commit reach the disk itself.
                "init_command": (
                    "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON"
                ),
            },
        }
    # The address is left out of the message because it may hold a password.
    malformed = SettingError(
        "DATABASE_URL must look like postgres://user:password@host:5432/name. "
        "Leave it unset to use SQLite."
    )
    if not url.startswith(("postgres://", "postgresql://")):
        raise malformed
    try:
        config: dict[str, Any] = environ.Env.db_url_config(url)
    except (ImproperlyConfigured, ValueError) as error:
        raise malformed from error
    if not config.get("NAME"):
        raise malformed
    config["OPTIONS"] = {"connect_timeout": 5, **config.get("OPTIONS", {})}
    # The health check lets a kept connection outlive a restart of PostgreSQL unnoticed.
    return {**config, "CONN_MAX_AGE": None, "CONN_HEALTH_CHECKS": True}

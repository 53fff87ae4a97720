"""`brink inspect FILE`: what an import would read, with no database and no data folder."""

import json
import sys
from argparse import ArgumentParser
from io import BufferedReader
from pathlib import Path

import django
from django.conf import settings
from pydantic_core import to_jsonable_python

from campaign.exchange import character_file
from campaign.words.refusals import Refusal, explain
from sanity_rules.errors import RuleError

# The readers take their columns and limits from the models.
APPS = [
    *("django.contrib.auth", "django.contrib.contenttypes"),
    *("campaign.accounts", "campaign.campaigns", "campaign.bestiary"),
    *("campaign.characters", "campaign.casebook"),
]
SPREADSHEETS = ("", ".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xls", ".ods")
VAULTS = (".zip", ".md", ".markdown")
OTHER_KIND = (
    "It is not a kind of file that Brink reads: a bestiary (CSV or XLSX), a character (JSON) "
    "or a vault (ZIP)."
)


def main(argv: list[str]) -> int:
    parser = ArgumentParser(prog="brink inspect", description="Print a file as Brink reads it.")
    parser.add_argument(
        "file",
        type=Path,
        help="a World of Darkness bestiary (CSV or XLSX), a character (Brink or Foundry JSON), "
        "or an Obsidian vault (ZIP, or one Markdown note)",
    )
    path = parser.parse_args(argv).file
    if not settings.configured:
        settings.configure(INSTALLED_APPS=APPS, AUTH_USER_MODEL="accounts.User", USE_I18N=False)
        django.setup()
    try:
        with path.open("rb") as file:
            found = _read(path, file)
    except OSError as error:
        print(f"{path}: {error.strerror}.", file=sys.stderr)
        return 1
    except RuleError as error:
        for line in explain(error).splitlines():
            print(f"{path}: {line}", file=sys.stderr)
        return 1
    print(json.dumps(to_jsonable_python(found), indent=2))
    return 0


def _read(path: Path, file: BufferedReader) -> object:
    start = file.peek().lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n")  # byte order marks and blanks
    suffix = path.suffix.lower()
    if suffix in VAULTS:
        return _vault(path, file)
    if suffix == ".json" or start.startswith(b"{"):
        return character_file.read(file)
    if start.startswith(b"<"):
        raise Refusal(OTHER_KIND)
    try:
        return _bestiary(file)
    except RuleError:
        if suffix in SPREADSHEETS:
            raise
        raise Refusal(OTHER_KIND) from None


def _bestiary(file: BufferedReader) -> object:
    from campaign.exchange.spreadsheets.grid import MAX_BYTES
    from campaign.exchange.spreadsheets.inspection import inspect

    entries, errors = inspect(file.read(MAX_BYTES + 1))
    if errors:
        raise Refusal("\n".join(errors))
    return entries


def _vault(path: Path, file: BufferedReader) -> object:
    from campaign.vaults.inspection import inspect
    from campaign.vaults.reading import IsCampaignFile, read_upload

    try:
        return inspect(read_upload(path.name, file))
    except IsCampaignFile:
        reason = "A campaign file is checked as it is imported. See `brink importcampaign`."
        raise Refusal(reason) from None

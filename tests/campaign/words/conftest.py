"""A pseudo-language: every message that Babel extracts, in another alphabet.

It goes by the code of Russian, so that dates, plurals and Django's own messages leave the Latin
alphabet too. Any Latin letter that is left has escaped translation.
"""

import re
import string
import subprocess
import sys

import pytest
from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from django.utils import translation

from tests.processes import ROOT

PSEUDO = "ru"
CYRILLIC = "".join(map(chr, (*range(0x430, 0x430 + 26), *range(0x410, 0x410 + 26))))
KEPT = re.compile(r"(%\(\w+\)[\d.]*[sdf]|%[sd]|\{\w*\}|<[^>]+>|&\w+;)")


def transliterated(message):
    letters = str.maketrans(string.ascii_letters, CYRILLIC)
    parts = KEPT.split(message)
    return "".join(part if n % 2 else part.translate(letters) for n, part in enumerate(parts))


@pytest.fixture(scope="session")
def messages(tmp_path_factory):
    """As the developer's guide says to extract them."""
    template = tmp_path_factory.mktemp("messages") / "django.pot"
    extract = ["-q", "extract", "-F", "pyproject.toml", "-o", template, "."]
    subprocess.run(
        [sys.executable, "-m", "babel.messages.frontend", *extract], cwd=ROOT, check=True
    )
    with template.open("rb") as file:
        return [message for message in read_po(file) if message.id]


@pytest.fixture(scope="session")
def pseudo_locale(messages, tmp_path_factory):
    catalog = Catalog(PSEUDO, fuzzy=False)
    for message in messages:
        if message.pluralizable:
            one, many = map(transliterated, message.id)
            catalog.add(message.id, (one, many, many), context=message.context)
        else:
            catalog.add(message.id, transliterated(message.id), context=message.context)
    folder = tmp_path_factory.mktemp("locale")
    (folder / PSEUDO / "LC_MESSAGES").mkdir(parents=True)
    with (folder / PSEUDO / "LC_MESSAGES" / "django.mo").open("wb") as file:
        write_mo(file, catalog)
    return folder


@pytest.fixture
def pseudo_language(settings, pseudo_locale):
    """It is on offer to browsers that ask for it, and active in the test itself."""
    settings.LOCALE_PATHS = [*settings.LOCALE_PATHS, pseudo_locale]
    settings.LANGUAGES = [*settings.LANGUAGES, (PSEUDO, transliterated("Pseudo"))]
    with translation.override(PSEUDO):
        yield PSEUDO

"""A vault of any size, which also fills a casebook."""

import re
from functools import cache
from pathlib import Path
from random import Random
from zipfile import ZIP_DEFLATED, ZipFile

from benchmarks.tables import UNIQUE

KINDS = ("place", "person", "clue", "handout", "scene", "note")
PARAGRAPHS, WORDS = 6, 70  # which make a note of about 2,500 characters
NAMES = 20_000


def write_vault(path: Path, count: int) -> str:
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        for name, text in notes(count).items():
            archive.writestr(f"Vault/{name}", text)
    return str(path)


def notes(count: int) -> dict[str, str]:
    """By path. Each has tags, an alias, both texts, and six links to others."""
    random = Random(count)
    titles = [f"The {random.choice(_prose())} of {_name(random)} {n}" for n in range(count)]
    titles[0] = UNIQUE

    def paragraph() -> str:
        words = [*random.choices(_prose(), k=WORDS), *(_name(random) for _ in range(3))]
        return f"{' '.join(words)} **beside** [[{random.choice(titles)}]]."

    def note(number: int) -> str:
        first, *rest = (paragraph() for _ in range(PARAGRAPHS))
        head = f"kind: {KINDS[number % len(KINDS)]}\naliases: [{_name(random)}]"
        head += f"\ntags: [chapter-{number % 20}, thread-{number % 7}]"
        texts = ("%% For players %%", first, "%% For the Storyteller %%", "## Truth", *rest)
        return f"---\n{head}\n---\n" + "\n\n".join(texts)

    return {f"Part {n % 40}/{title}.md": note(n) for n, title in enumerate(titles)}


@cache
def _prose() -> list[str]:
    """The words of the rules references, so that common ones are as common as in English."""
    pages = sorted(Path(__file__).parents[1].glob("docs/rules/*.md"))
    return re.findall("[a-z]{2,}", " ".join(page.read_text("utf-8") for page in pages))


def _name(random: Random) -> str:
    """Names are most of a casebook's different words."""
    number = random.randrange(NAMES)
    syllables = ("ar", "bé", "cor", "dun", "el", "fø", "gas", "hol", "ith", "mar", "no", "wic")
    return "".join(syllables[number // 12**place % 12] for place in range(4)).title()

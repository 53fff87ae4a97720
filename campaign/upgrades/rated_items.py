import re

from campaign.campaigns.stored import Document
from campaign.upgrades.upgrade import Context, Upgrade

SYSTEMS = ("sanity", "virtue")
MAX_OF_A_KIND = 50
MAX_LINE = 1000
MAX_NOTES = 5000
# Each text has its own run of keys, so that an old edit of one does not renumber the others.
TEXTS = {"merits": ("merit", 1), "flaws": ("flaw", 101), "powers": ("power", 201)}

WORD = r"[^\W\d_]+(?:['\u2019/-][^\W\d_]+)*['\u2019]?"
NUMBER = r"(?:10|[0-9])"
POINTS = rf"{NUMBER}(?:[ -]?(?:pts?\.?|points?|dots?)(?: (?:merit|flaw))?)?"
FILLED, EMPTY = "•●⬤", "○◯◦"
DOTS = rf"[{FILLED}](?: ?[{FILLED}]){{0,9}}(?: ?[{EMPTY}]){{0,9}}"
DASH = r"[\u2013\u2014-]"
ITEM = re.compile(
    rf"(?P<name>{WORD}(?: {WORD}){{0,5}})"
    rf"(?: ?[(\[] ?(?P<bracketed>[+-]?{POINTS}|{DOTS}) ?[)\]]"
    rf"|(?:: ?| {DASH} | )(?P<number>{POINTS})"
    rf"|:? ?(?P<dots>{DOTS}))"
    rf"(?:\.|(?::| {DASH}) (?P<notes>\D.*)| \((?P<aside>[^()\d][^()]*)\))?",
    re.IGNORECASE,
)
BULLET = re.compile(r"^[-*•] ")
SEPARATOR = re.compile(r"[,;] ?(?![^()]*\))")  # outside brackets
HEADING = re.compile(
    r"(?:merits|flaws|powers|disciplines|gifts|spheres|arts|realms|numina|arcanoi|edges):",
    re.IGNORECASE,
)
SMALL_WORDS = {"a", "an", "and", "at", "for", "from", "in", "of", "on", "the", "to", "with"}
# A number after one of these is no rating, or is not the rating of the words before it.
COUNTED = SMALL_WORDS | {
    *("age", "aged", "by", "chapter", "cost", "costs", "difficulty", "gen", "generation", "has"),
    *("is", "level", "lvl", "owes", "p", "page", "pg", "pool", "rank", "session", "since", "x"),
}


def _is_a_name(name: str, *, before_bare_number: bool) -> bool:
    """A sentence can end in a number too, so a long name has to be written as a title."""
    words = name.split()
    if len(name) > 100 or words[-1].casefold() in COUNTED:
        return False
    is_title = all(word[0].isupper() or word in SMALL_WORDS for word in words)
    return is_title or len(words) <= (2 if before_bare_number else 4)


def _item_in(text: str) -> Document | None:
    found = ITEM.fullmatch(text.strip())
    if not found or not _is_a_name(found["name"], before_bare_number=bool(found["number"])):
        return None
    written = found["bracketed"] or found["number"] or found["dots"]
    number = re.search(NUMBER, written)
    rating = int(number[0]) if number else sum(map(written.count, FILLED))
    notes = (found["notes"] or found["aside"] or "").strip()
    return {"name": found["name"], "rating": rating, "notes": notes}


def items_in(line: str) -> list[Document]:
    """What a line such as `Auspex 2, Celerity ••` lists, or nothing if any of it is in doubt."""
    line = BULLET.sub("", " ".join(line.split()))
    if len(line) > MAX_LINE:
        return []
    parts = [_item_in(part) for part in SEPARATOR.split(line) if part]
    if all(parts):
        return [item for item in parts if item]
    whole = None if any(parts[1:]) else _item_in(line)  # Its note has a comma in it.
    return [whole] if whole else []


def split(text: str) -> tuple[list[Document], str]:
    """The items of a text, and the lines that are left."""
    items: list[Document] = []
    others: list[str] = []
    last: Document | None = None  # the item that an indented line would describe
    is_qualified = False  # under a heading such as "Wants to learn:"
    for line in text.splitlines():
        words = line.strip()
        found = [] if is_qualified else items_in(line)
        if found and len(items) + len(found) <= MAX_OF_A_KIND:
            items += found
            last = found[0] if len(found) == 1 else None
        elif last and words and line[0].isspace() and len(last["notes"] + words) < MAX_NOTES:
            last["notes"] = f"{last['notes']}\n{words}".strip()
        else:
            others.append(line)
            last = None
            if words.endswith(":") or not words:
                is_qualified = bool(words) and not HEADING.fullmatch(words)
    return items, "\n".join(others).strip()


class RatedItems(Upgrade):
    """A World of Darkness sheet's Merits, Flaws and powers become items, where they have a rating.

    The rest stays as text.
    """

    def sheet(self, sheet: Document, context: Context) -> None:
        person = sheet.get("person") if context.system in SYSTEMS else None
        if not person or "rated" in person:
            return
        person["rated"] = {}
        for field, (kind, first) in TEXTS.items():
            items, rest = split(person.get(field) or "")
            if items:
                person[field] = rest
            for key, item in enumerate(items, first):
                person["rated"][str(key)] = {**item, "kind": kind}

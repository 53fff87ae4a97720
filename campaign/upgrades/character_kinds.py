import re

from campaign.campaigns.stored import Document
from campaign.upgrades.upgrade import Context, Upgrade

SYSTEMS = ("sanity", "virtue")

# The words for a whole Kind. The first to match counts: a "vampire's ghoul" is a ghoul.
NAMES = {
    "Ghoul": "ghouls?",
    "Vampire": "vampires?|kindred|cainites?",
    "Werewolf": "werewol(?:f|ves)|garou",
    "Changeling": "changelings?|kithain|fae",
    "Wraith": "wraiths?",
    "Mage": "mages?|magi|magus",
    "Mortal": "mortals?|humans?",
}
KITHS = "(?:boggan|eshu|nocker|pooka|redcap|satyr|sidhe|sluagh|troll)s?"
MORTALS = "(?:hunter|slayer)s?|kinfolk"  # as in "Vampire hunter"


def kind_named_in(text: str) -> str:
    words = [("Ghoul", NAMES["Ghoul"]), ("Mortal", MORTALS), *NAMES.items(), ("Changeling", KITHS)]
    found = (kind for kind, word in words if re.search(rf"\b(?:{word})\b", text, re.IGNORECASE))
    return next(found, "Other" if text.casefold() == "other" else "Mortal")


def _harmless_to(text: str) -> str:
    """Another word for a whole Kind becomes its name. The rest still match characters' labels."""

    def renamed(name: str) -> str:
        kinds = (kind for kind, word in NAMES.items() if re.fullmatch(word, name, re.IGNORECASE))
        return next(kinds, name)

    names = [name.strip() for name in text.split(",") if name.strip()]
    upgraded = ", ".join(dict.fromkeys(map(renamed, names)))
    return upgraded if len(upgraded) <= 200 else text


class CharacterKinds(Upgrade):
    """A World of Darkness sheet's `kind` was free text. It is now a choice, with a label."""

    def sheet(self, sheet: Document, context: Context) -> None:
        person = sheet.get("person") if context.system in SYSTEMS else None
        if not person or "kind" not in person:
            return
        text = person["kind"].strip()
        person["kind"] = kind_named_in(text)
        if text and text.casefold() != person["kind"].casefold():
            person["kind_label"] = text

    def rating(self, rating: Document, context: Context) -> None:
        if rating.get("harmless_to"):
            rating["harmless_to"] = _harmless_to(rating["harmless_to"])

    def row(self, table: str, row: Document, context: Context) -> None:
        if table == "bestiary.entity":
            self.rating(row, context)

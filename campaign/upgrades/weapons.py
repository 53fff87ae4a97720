import re

from campaign.campaigns.stored import Document
from campaign.upgrades.upgrade import Context, Upgrade

MAX_WEAPONS = 30

TYPE = (
    "(?:acid|bludgeoning|cold|fire|force|lightning|necrotic|piercing|poison|psychic|radiant"
    "|slashing|thunder)"
)
KIND = rf"(?: {TYPE}(?: stress)?| stress)(?: damage)?"
DICE = r"(?:[1-9][0-9]?)?d(?:100|[1-9][0-9]|[2-9])"
SUM = rf"{DICE}(?: ?\+ ?{DICE}| ?[+-] ?[0-9]{{1,3}}(?![0-9d]))*"
# A bare number is a count, as of arrows, unless it has a type.
PART = rf"(?:(?:[0-9]+ \({SUM}\)|{SUM})(?:{KIND})?|[0-9]{{1,3}}{KIND})"
BONUS = r"(?P<bonus>[+-](?:20|1?[0-9]))"

DAMAGE = re.compile(
    rf"(?:{BONUS}(?: to hit)?[,;]? (?:hit: )?)?"
    rf"(?P<damage>{PART}(?:(?: plus | and |, | ?\+ ?){PART})*)"
    r"(?P<notes>[,;.].*| \(.*| [a-z].*)?",
    re.IGNORECASE | re.ASCII,
)
BONUS_IN_NAME = re.compile(rf"(?P<name>.+?),? \(?{BONUS} to hit\)?", re.IGNORECASE | re.ASCII)


def _is_within_limits(damage: str) -> bool:
    dice = [(int(n or 1), int(sides)) for n, sides in re.findall(r"(\d*)d(\d+)", damage.lower())]
    flats = list(map(int, re.findall(r"\b\d+\b(?! \()", damage)))
    highest = sum(n * sides for n, sides in dice) + sum(flats)
    parts = len(re.findall(KIND, damage.lower()))
    return sum(n for n, _ in dice) <= 50 and len(dice) <= 8 and highest <= 999 and parts < 6


def weapon_in(line: str) -> Document | None:
    """The weapon that a line such as `Longbow: +5, 1d8+2 piercing (150 feet)` describes."""
    line = " ".join(line.replace("\N{MINUS SIGN}", "-").split())
    name, _, rest = (each.strip() for each in line.partition(":"))
    found = DAMAGE.fullmatch(rest) if 0 < len(name) <= 100 and len(rest) <= 200 else None
    if not found or not _is_within_limits(found["damage"]):
        return None
    bonus = found["bonus"]
    if not bonus and (named := BONUS_IN_NAME.fullmatch(name)):
        name, bonus = named["name"], named["bonus"]
    notes = (found["notes"] or "").lstrip(",;. ")
    return {
        "name": name,
        "ability": "",
        "bonus": int(bonus) if bonus else None,
        "damage": found["damage"],
        "notes": re.sub(r"^\(([^()]*)\)$", r"\1", notes).strip(),
    }


class Weapons(Upgrade):
    """The lines of a 5e sheet's `attacks` that are weapons become items. The rest stay as text."""

    def sheet(self, sheet: Document, context: Context) -> None:
        hero = sheet.get("hero") if context.system == "stress" else None
        if not hero or not hero.get("attacks"):
            return
        weapons: list[Document] = []
        others = []
        for line in hero["attacks"].splitlines():
            if len(weapons) < MAX_WEAPONS and (weapon := weapon_in(line)):
                weapons.append({**weapon, "id": len(weapons) + 1})
            else:
                others.append(line)
        if weapons:
            hero["weapons"], hero["attacks"] = weapons, "\n".join(others).strip()

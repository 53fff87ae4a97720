"""An actor as a World of Darkness sheet, with an account of all that did not fit."""

from collections.abc import Mapping

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaign.campaigns import stored
from campaign.campaigns.stored import Document
from campaign.exchange.foundry.actor import Actor, Item, Trait, is_ability
from campaign.exchange.foundry.names import ability_name, key_of
from campaign.exchange.foundry.prose import plain
from campaign.exchange.parsed import ParsedCharacter, Question
from campaign.words.refusals import Refusal
from sanity_rules.storyteller.person import Person
from sanity_rules.storyteller.traits import ATTRIBUTE_NAMES, HEALTH, VIRTUES

NAME, LINE, PROSE = 100, 200, 50_000
LISTS = {
    "wod.types.merit": "merits",
    "wod.types.flaw": "flaws",
    **dict.fromkeys(("Power", "Rote", "Sphere", "Realm"), "powers"),
    **dict.fromkeys(("Melee Weapon", "Ranged Weapon", "Armor", "Item", "Fetish"), "gear"),
}
NOTED = {
    "appearance": gettext_lazy("Appearance"),
    "background": gettext_lazy("History"),
    "derangement": gettext_lazy("Derangement"),
    "roleplaytip": gettext_lazy("Playing them"),
}


def convert(actor: Actor, answers: Mapping[str, str]) -> ParsedCharacter:
    return _Conversion(actor, answers).parsed()


class _Conversion:
    def __init__(self, actor: Actor, answers: Mapping[str, str]) -> None:
        self.actor, self.answers = actor, answers
        self.missing: list[Question] = []
        self.left: list[str] = []
        self.specialties: dict[str, str] = {}

    def parsed(self) -> ParsedCharacter:
        name = self.cut(_("The name"), self.actor.name, NAME)
        sheet: Document = {"attributes": self.attributes(), "abilities": self.abilities()}
        sheet |= self.advantages() | self.items() | self.biography()
        sheet |= {"specialties": self.specialties, "wounds": self.wounds()}
        person = stored.load(Person, sheet)
        left = list(dict.fromkeys(self.left))
        return ParsedCharacter("foundry", name, person, missing=self.missing, not_carried=left)

    def attributes(self) -> dict[str, int]:
        traits = dict(self.actor.system.attributes)
        dots = {}
        for name in ATTRIBUTE_NAMES:
            trait = traits.pop(key_of(name), Trait())
            is_rated = "value" in trait.model_fields_set
            dots[name] = self.held(name, trait.value, 1, 5) if is_rated else self.ask(name, 1, 5, 1)
            self.specialty(name, trait)
        # Composure and Resolve are on every actor, at one dot where the table does not use them.
        self.left += [f"{key.title()} {t.value}" for key, t in traits.items() if t.value > 1]
        return dots

    def abilities(self) -> dict[str, int]:
        dots: dict[str, int] = {}
        for called, trait in self.actor.abilities():
            if name := self.cut(_("An Ability's name"), ability_name(called), NAME):
                self.specialty(name, trait)
                if trait.value:
                    dots[name] = max(self.held(name, trait.value, 0, 5), dots.get(name, 0))
        return dots

    def advantages(self) -> Document:
        traits = {key_of(key): trait for key, trait in self.actor.advantages().items()}
        temporary = traits.get("willpower", Trait()).temporary

        def rating(name: str, high: int, suggested: int, *other_ids: str) -> int:
            found = [traits.pop(key) for key in (key_of(name), *other_ids) if key in traits]
            # Foundry keeps these on every actor, at 0 where its sheet does not show them.
            if not (trait := next((each for each in found if each.permanent), None)):
                return self.ask(name, 1, high, suggested)
            shown_as = trait.label.rpartition(".")[2]
            if shown_as and key_of(shown_as) not in (key_of(name), "path"):
                note = _("The name “%(old)s”: its dots are now %(trait)s")
                self.left.append(note % {"old": shown_as.title(), "trait": name})
            return self.held(name, trait.permanent or 0, 1, high)

        virtues = {name: rating(name, 5, 3) for name in VIRTUES}
        humanity = rating("Humanity", 10, virtues["Conscience"] + virtues["Self-Control"], "path")
        has_willpower = bool(traits.get("willpower", Trait()).permanent)
        willpower = rating("Willpower", 10, virtues["Courage"])
        spent = willpower - temporary if has_willpower and temporary is not None else 0
        for key, trait in traits.items():
            if points := trait.permanent or trait.temporary:
                self.left.append(f"{ability_name(key)} {points}")
        return {
            "virtues": virtues,
            "humanity": humanity,
            "willpower": willpower,
            "willpower_spent": min(max(spent, 0), willpower),
        }

    def items(self) -> Document:
        lists: dict[str, list[str]] = {name: [] for name in LISTS.values()}
        backgrounds: dict[str, int] = {}
        experience = 0
        for item in self.actor.items:
            trait = item.system
            if is_ability(item) or item.type == "Advantage":
                continue
            if trait.type == "wod.types.background" and item.name.strip():
                name = self.cut(_("A Background's name"), item.name, NAME)
                if name in backgrounds:
                    note = _("A second %(trait)s, at %(dots)s")
                    self.left.append(note % {"trait": name, "dots": _dots(item)})
                backgrounds.setdefault(name, self.held(name, _dots(item), 0, 5))
            elif item.type == "Experience":
                is_gained = trait.type == "wod.types.expgained"
                experience += trait.amount if is_gained else -trait.amount * trait.isspent
            elif (field := LISTS.get(trait.type) or LISTS.get(item.type)) and not trait.isnatural:
                dots = trait.value if field == "powers" else _dots(item)
                lists[field].append(f"{item.name} {dots or ''}".strip())
            else:
                self.left.append(f"{item.name} ({item.type.lower()})")
        if any(lists.values()) or backgrounds:
            self.left.append(
                _("The descriptions and figures of items, beyond their names and dots")
            )
        lists["gear"].append(plain(self.actor.system.gear.notes))
        money = self.actor.system.gear.money.items()
        lists["gear"] += [f"Money ({place}): {amount}" for place, amount in money if amount]
        return {
            **{name: self.cut(name.title(), "\n".join(lists[name]), PROSE) for name in lists},
            "backgrounds": backgrounds,
            "experience": self.held("Experience", experience, 0, 9999),
        }

    def biography(self) -> Document:
        fields = self.actor.system
        bio = fields.bio or fields
        notes = [plain(bio.notes)]
        for field, heading in NOTED.items():
            if text := plain(getattr(bio, field)):
                notes.append(f"{heading}: {text}")
        if bio.derangement:
            self.left.append(_("The Derangement is only in Notes, until the Storyteller adds it"))
        self.left += [f"{name}: {value[:NAME]}" for name, value in self.actor.particulars()]
        if self.actor.effects:
            self.left.append(_("Active effects"))
        return {
            "kind": self.cut(_("The kind"), self.actor.kind(), LINE),
            "notes": self.cut(_("Notes"), "\n\n".join(notes), PROSE),
            **{
                field: self.cut(field.title(), getattr(bio, field), LINE)
                for field in ("concept", "nature", "demeanor")
            },
        }

    def wounds(self) -> dict[str, int]:
        wounds: dict[str, int] = {}
        for kind in ("aggravated", "lethal", "bashing"):
            levels, room = getattr(self.actor.system.health.damage, kind), len(HEALTH)
            wounds[kind] = self.held(
                f"{kind.title()} damage", levels, 0, room - sum(wounds.values())
            )
        return wounds

    def specialty(self, name: str, trait: Trait) -> None:
        if text := self.cut(
            _("The specialty in %(trait)s") % {"trait": name}, trait.speciality, LINE
        ):
            self.specialties[name] = text

    def ask(self, name: str, low: int, high: int, suggested: int) -> int:
        self.missing.append(Question(name, low, high, suggested))
        answer = self.answers.get(name, str(suggested)).strip()
        if answer not in map(str, range(low, high + 1)):
            reason = _("%(trait)s must be a whole number from %(low)s to %(high)s.")
            raise Refusal(reason % {"trait": name, "low": low, "high": high})
        return int(answer)

    def held(self, name: str, dots: int, low: int, high: int) -> int:
        kept = min(max(dots, low), high)
        if kept != dots:
            note = _("%(trait)s %(dots)s: the sheet holds it as %(kept)s")
            self.left.append(note % {"trait": name, "dots": dots, "kept": kept})
        return kept

    def cut(self, what: str, text: str, limit: int) -> str:
        text = text.strip()
        if len(text) > limit:
            note = _("%(field)s, after its first %(limit)s characters")
            self.left.append(note % {"field": what, "limit": f"{limit:,}"})
        return text[:limit].strip()


def _dots(item: Item) -> int:
    """Earlier versions keep a feature's dots in `level`, often as text."""
    level = item.system.level.strip()
    return item.system.value or (int(level) if level.isdecimal() and len(level) < 4 else 0)

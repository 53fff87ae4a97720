"""An actor as a World of Darkness sheet, with a list of all that was not carried over."""

from collections.abc import Mapping

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaign.campaigns import stored
from campaign.campaigns.stored import Document, Json
from campaign.exchange.foundry.actor import Actor
from campaign.exchange.foundry.fitting import LINE, NAME, PROSE, Fitting
from campaign.exchange.foundry.leftovers import leftovers
from campaign.exchange.foundry.names import ability_name, key_of
from campaign.exchange.foundry.node import Node
from campaign.exchange.foundry.pools import take_pools
from campaign.exchange.foundry.prose import plain
from campaign.exchange.foundry.rated import take_rated
from campaign.exchange.parsed import ParsedCharacter, Question
from campaign.presenters.fields import field_label
from campaign.presenters.storyteller.labels import trait_label
from campaign.words.refusals import Refusal
from sanity_rules.storyteller.kinds import CharacterKind
from sanity_rules.storyteller.person import Person
from sanity_rules.storyteller.traits import ATTRIBUTE_NAMES, HEALTH, PRINTED_TRAITS, VIRTUES

NOT_BACKGROUNDS = {key_of(name) for name in (*PRINTED_TRAITS, "Mythos Lore", "Cthonic Lore")}
GEAR = ("Melee Weapon", "Ranged Weapon", "Armor", "Item", "Fetish")
NOTED = {
    "appearance": gettext_lazy("Appearance: %(text)s"),
    "background": gettext_lazy("History: %(text)s"),
    "derangement": gettext_lazy("Derangement: %(text)s"),
    "roleplaytip": gettext_lazy("Playing them: %(text)s"),
}
MONEY = {
    "carried": gettext_lazy("Money (carried): %(amount)s"),
    "bank": gettext_lazy("Money (bank): %(amount)s"),
}
DAMAGE = {
    "aggravated": gettext_lazy("Aggravated damage"),
    "lethal": gettext_lazy("Lethal damage"),
    "bashing": gettext_lazy("Bashing damage"),
}


def convert(document: Json, answers: Mapping[str, str]) -> ParsedCharacter:
    return _Conversion(Actor(document), answers).parsed()


class _Conversion:
    def __init__(self, actor: Actor, answers: Mapping[str, str]) -> None:
        self.actor, self.answers = actor, answers
        self.missing: list[Question] = []
        self.fit = Fitting()
        self.specialties: dict[str, str] = {}

    def parsed(self) -> ParsedCharacter:
        name = self.fit.cut(_("The name"), self.actor.root.take_text("name"), NAME)
        sheet: Document = {"attributes": self.attributes(), "abilities": self.abilities()}
        sheet |= self.advantages() | take_rated(self.actor, self.fit)
        sheet |= {"pools": take_pools(self.actor, self.fit), "gear": self.gear()} | self.biography()
        sheet |= {"backgrounds": self.backgrounds(), "experience": self.experience()}
        sheet |= {"specialties": self.specialties, "wounds": self.wounds()}
        person = stored.load(Person, sheet)
        left = list(dict.fromkeys([*self.fit.changed, *leftovers(self.actor)]))
        return ParsedCharacter("foundry", name, person, missing=self.missing, not_carried=left)

    def attributes(self) -> dict[str, int]:
        traits, dots = self.actor.attributes(), {}
        for name in ATTRIBUTE_NAMES:
            trait = traits.pop(key_of(name), Node({}))
            value = trait.take_number("value")
            dots[name] = (
                self.ask(name, 1, 5, 1) if value is None else self.fit.clamp(name, value, 1, 5)
            )
            self.specialty(name, trait)
        for unused in traits.values():  # Every actor has a dot of Composure and of Resolve.
            if unused.text("value") == "1":
                unused.discard("value")
        return dots

    def abilities(self) -> dict[str, int]:
        dots: dict[str, int] = {}
        for called, trait in self.actor.take_abilities():
            if name := self.fit.cut(_("An Ability's name"), ability_name(called), NAME):
                self.specialty(name, trait)
                self.rate(dots, name, trait.take_number("value") or 0)
        return {name: value for name, value in dots.items() if value}

    def advantages(self) -> Document:
        traits = list(self.actor.take_advantages())

        def find(*ids: str) -> Node | None:
            """Foundry keeps these on every actor, at 0 where its sheet does not show them."""
            found = (trait for key, trait in traits if key in ids)
            return next((each for each in found if each.text("permanent") not in ("", "0")), None)

        def rating(name: str, high: int, suggested: int, *other_ids: str) -> int:
            if not (trait := find(key_of(name), *other_ids)):
                return self.ask(name, 1, high, suggested)
            shown_as = trait.text("label").rpartition(".")[2][:NAME]
            if shown_as and key_of(shown_as) not in (key_of(name), "path"):
                note = _("The name “%(old)s”: its dots are now %(trait)s")
                self.fit.changed.append(
                    note % {"old": shown_as.title(), "trait": trait_label(name)}
                )
            return self.fit.clamp(name, trait.take_number("permanent") or 0, 1, high)

        virtues = {name: rating(name, 5, 3) for name in VIRTUES}
        humanity = rating("Humanity", 10, virtues["Conscience"] + virtues["Self-Control"], "path")
        left = (find("willpower") or Node({})).take_number("temporary")
        willpower = rating("Willpower", 10, virtues["Courage"])
        if left is not None:
            left = self.fit.clamp(_("Temporary Willpower"), left, 0, willpower)
        return {
            "virtues": virtues,
            "humanity": humanity,
            "willpower": willpower,
            "willpower_spent": 0 if left is None else willpower - left,
        }

    def backgrounds(self) -> dict[str, int]:
        dots: dict[str, int] = {}
        for item in self.actor.items:
            # One with the name of a trait that the rules read stays unread, and so is listed.
            is_free = item.name and key_of(item.name) not in NOT_BACKGROUNDS
            if item.subtype == "wod.types.background" and is_free:
                item.is_read = True
                self.rate(
                    dots, self.fit.cut(_("A Background's name"), item.name, NAME), item.take_dots()
                )
        return dots

    def experience(self) -> int:
        total = 0
        for item in self.actor.items:
            if item.type == "Experience":
                amount = item.fields.take_number("amount") or 0
                if item.subtype == "wod.types.expgained":
                    total += amount
                elif item.fields.data.get("isspent"):
                    total -= amount
                item.is_read, item.fields = True, Node({})
                self.fit.changed.append(
                    _("Each award and purchase of experience. The total is kept")
                )
        return self.fit.clamp(_("Experience"), total, 0, 9999)

    def gear(self) -> str:
        fields, lines = self.actor.fields, []
        for item in self.actor.items:
            # Every actor has natural weapons, such as a punch, which are no gear.
            if item.type in GEAR and not (item.is_read or item.fields.data.get("isnatural")):
                item.is_read = True
                lines.append(f"{item.name} {item.take_dots() or ''}".strip())
        lines.append(plain(fields.take_text("gear") or fields["gear"].take_text("notes")))
        for money in (fields["money"], fields["gear"]["money"]):
            for place, line in MONEY.items():
                if (amount := money.take_text(place)) not in ("", "0"):
                    lines.append(line % {"amount": amount})
        return self.fit.cut(field_label("gear"), "\n".join(filter(None, lines)), PROSE)

    def biography(self) -> dict[str, str]:
        biography = self.actor.biography
        if biography.text("derangement"):
            self.fit.changed.append(
                _("The Derangement is only in Notes, until the Storyteller adds it")
            )
        notes = [plain(biography.take_text("notes"))]
        for field, line in NOTED.items():
            if text := plain(biography.take_text(field)):
                notes.append(line % {"text": text})
        return {
            **self.kind(),
            "notes": self.fit.cut(_("Notes"), "\n\n".join(notes), PROSE),
            **{
                field: self.fit.cut(field_label(field), biography.take_text(field), LINE)
                for field in ("concept", "nature", "demeanor")
            },
        }

    def kind(self) -> Document:
        """An actor's type that is none of the Kinds is kept as the label."""
        called = self.fit.cut(_("The kind"), self.actor.take_kind(), LINE)
        if called in list(CharacterKind):
            return {"kind": called}
        kind = CharacterKind.MORTAL if called == "Hunter" else CharacterKind.OTHER
        return {"kind": kind, "kind_label": called}

    def wounds(self) -> dict[str, int]:
        health, wounds = self.actor.fields["health"], dict[str, int]()
        for kind, name in DAMAGE.items():
            levels, room = health["damage"].take_number(kind), len(HEALTH) - sum(wounds.values())
            wounds[kind] = self.fit.clamp(str(name), levels or 0, 0, room)
        for level in health.children().values():  # The sheet has one box at each level.
            if level.text("value") == "1":
                level.discard("value")
        return wounds

    def rate(self, ratings: dict[str, int], name: str, dots: int) -> None:
        """A sheet has each trait once, so the higher of two ratings stands."""
        lower, ratings[name] = sorted([ratings.get(name, 0), self.fit.clamp(name, dots, 0, 5)])
        if lower:
            note = _("A second %(trait)s, at %(dots)s")
            self.fit.changed.append(note % {"trait": trait_label(name), "dots": lower})

    def specialty(self, name: str, trait: Node) -> None:
        if name in self.specialties:
            return  # A second one stays unread, and so is listed.
        field = _("The specialty in %(trait)s") % {"trait": trait_label(name)}
        if text := self.fit.cut(field, trait.take_text("speciality"), LINE):
            self.specialties[name] = text

    def ask(self, name: str, low: int, high: int, suggested: int) -> int:
        self.missing.append(Question(name, low, high, suggested))
        answer = self.answers.get(name, str(suggested)).strip()
        if answer not in map(str, range(low, high + 1)):
            reason = _("%(trait)s must be a whole number from %(low)s to %(high)s.")
            raise Refusal(reason % {"trait": trait_label(name), "low": low, "high": high})
        return int(answer)

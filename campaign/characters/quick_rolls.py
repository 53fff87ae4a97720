"""A sheet's favourite and recent rolls, each one tap to repeat.

They are kept on the character's row, which the sheet has loaded, and outside the ledger: they are
a habit of whoever plays it, and no undo should take them away.
"""

from dataclasses import dataclass, replace
from hashlib import blake2s
from typing import Annotated, NamedTuple

from django.utils.translation import gettext as _
from markupsafe import Markup

from campaign.campaigns import stored
from campaign.campaigns.access import Seat
from campaign.characters.access import is_mine
from campaign.characters.models import Audience, Character
from campaign.characters.projection import ShownCharacter
from campaign.words.joining import listed
from campaign.words.refusals import Refusal
from campaign.words.translation import say
from sanity_rules.action import AnyAction
from sanity_rules.bounds import AtMost, Between, Line

MAX_FAVOURITES, MAX_RECENT = 6, 4


@dataclass(frozen=True)
class QuickRoll:
    """Only what its button says. Willpower, extra dice and real dice are for one roll alone."""

    traits: Annotated[tuple[Line, ...], AtMost(2)]
    difficulty: Annotated[int, Between(2, 10)] | None = None  # unless it is the usual one
    specialty: bool = False
    audience: Audience = Audience.TABLE
    is_favourite: bool = False
    item: Line = ""  # the key of a power or the like

    @property
    def key(self) -> str:
        terms = (self.traits, self.difficulty, self.specialty, self.audience.value, self.item)
        return blake2s(repr(terms).encode(), digest_size=8).hexdigest()


@dataclass(frozen=True)
class QuickRolls:
    rolls: Annotated[tuple[QuickRoll, ...], AtMost(MAX_FAVOURITES + MAX_RECENT)] = ()


class Button(NamedTuple):
    key: str
    title: Markup
    terms: Markup
    fields: dict[str, object]
    is_favourite: bool


def is_keeper(seat: Seat, character: Character) -> bool:
    """A Storyteller's rolls on a player's sheet, which may be secret, are not the player's."""
    return is_mine(seat, character) or (seat.is_storyteller and character.player_id is None)


def buttons(character: Character, shown: ShownCharacter) -> list[Button] | None:
    """None for anyone but whoever plays the character now."""
    if not (shown.may_roll and is_keeper(shown.seat, character)):
        return None
    return [_button(character, shown, roll) for roll in _known(shown.seat, character)]


def remember(seat: Seat, character: Character, action: AnyAction, audience: str) -> None:
    """A roll that is there already keeps its place, so that no button moves under a finger."""
    if not is_keeper(seat, character):
        return
    words, inputs = seat.presenter.rolls, stored.dump(action)
    item = words.item(inputs.get("item", ""), character.sheet)
    usual = item.difficulty if item and item.difficulty else words.usual_difficulty
    is_unusual = usual not in (None, inputs.get("difficulty"))
    roll = QuickRoll(
        tuple(inputs[name] for name in words.trait_fields),
        inputs["difficulty"] if is_unusual else None,
        inputs.get("specialty", False),
        Audience(audience),
        item=inputs.get("item", ""),
    )
    known = _known(seat, character)
    is_named = any(roll.traits) or item or words.takes_any_name  # and not extra dice alone
    if is_named and all(each.key != roll.key for each in known):
        favourites = [each for each in known if each.is_favourite]
        recent = [roll, *(each for each in known if not each.is_favourite)]
        _save(character, favourites + recent[:MAX_RECENT])


def mark_favourite(seat: Seat, character: Character, key: str, *, is_favourite: bool) -> None:
    known = _known(seat, character)
    if all(each.key != key for each in known):
        raise Refusal(_("That roll is no longer on the list. Roll it again, and it will be."))
    rolls = [replace(r, is_favourite=is_favourite) if r.key == key else r for r in known]
    if sum(each.is_favourite for each in rolls) > MAX_FAVOURITES:
        reason = _("There is room for %(limit)s favourites. Take the star off one first.")
        raise Refusal(reason % {"limit": MAX_FAVOURITES})
    _save(character, rolls)


def _known(seat: Seat, character: Character) -> list[QuickRoll]:
    """A Storyteller's secret rolls do not pass to a player who takes the character up.

    Nor does a roll outlast its item.
    """
    words, kept = seat.presenter.rolls, stored.load(QuickRolls, character.quick_rolls).rolls
    rolls = [r for r in kept if not r.item or words.item(r.item, character.sheet)]
    return [r for r in rolls if seat.is_storyteller or r.audience != Audience.STORYTELLER]


def _save(character: Character, rolls: list[QuickRoll]) -> None:
    character.quick_rolls = stored.dump(QuickRolls(tuple(rolls[: MAX_FAVOURITES + MAX_RECENT])))
    character.save(update_fields=["quick_rolls"])


def _button(character: Character, shown: ShownCharacter, roll: QuickRoll) -> Button:
    words = shown.seat.presenter.rolls
    item = words.item(roll.item, character.sheet)
    terms = [
        roll.audience == Audience.STORYTELLER and say("secret"),
        roll.audience == Audience.PLAYER and say("private"),
        roll.difficulty and words.at_difficulty(roll.difficulty),
        roll.specialty and say("specialty"),
        item and item.cost,
    ]
    fields: dict[str, object] = dict(zip(words.trait_fields, roll.traits, strict=False))
    fields |= {"difficulty": roll.difficulty or "", "specialty": roll.specialty}
    fields["audience"] = roll.audience.value
    viewed = shown.viewed
    title = words.title_on_sheet(tuple(filter(None, roll.traits)), viewed.view, viewed.options)
    if item:
        fields["item"], title = roll.item, listed([item.name, title], " + ")
    return Button(roll.key, title, listed(terms, " · "), fields, roll.is_favourite)

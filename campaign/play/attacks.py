"""Starting an attack. It is one prompt, and ends as one entry, like any other roll.

An attack on a foe is the attacker's prompt. An attack on a character is its target's, so that the
wounds can be held for the Storyteller on the sheet that they would change.
"""

from dataclasses import asdict, replace

from django.utils.translation import gettext as _

from campaign.campaigns.access import Seat
from campaign.characters import holding, ledger
from campaign.characters.dice import require_typed_dice
from campaign.characters.foes import audience_of
from campaign.characters.ledger import EntryDetails, details_for
from campaign.characters.models import Audience, Character
from campaign.play import prompts, transitions
from campaign.play.models import State
from campaign.play.rolling import RecordedThrow, Rolling
from campaign.presenters.foes import foe_name
from campaign.words.refusals import Refusal, explain
from sanity_rules.attacks import AnyFoeAction, AnyWeaponAction, BaseStrike, Stance
from sanity_rules.dice import AnyRoll
from sanity_rules.fight import AnyFoe, FoeName
from sanity_rules.foes import Condition
from sanity_rules.procedure import replay
from sanity_rules.targets import AnyAttackOnCharacter, AnyAttackOnFoe, AttackPaid

ASK = "ask"  # in place of a defence: the target's player declares one


def on_foe(seat: Seat, attack: AnyWeaponAction, foe: AnyFoe, stance: Stance) -> AnyAttackOnFoe:
    return seat.system.attacks.on_foe(attack, foe, **asdict(stance))


def on_character(
    seat: Seat, strike: BaseStrike, attacker: FoeName | str, stance: Stance
) -> AnyAttackOnCharacter:
    terms = asdict(replace(stance, defence="") if stance.defence == ASK else stance)
    if isinstance(attacker, FoeName):
        return seat.system.attacks.on_character(strike, foe=attacker, **terms)
    return seat.system.attacks.on_character(strike, attacker=attacker, **terms)


def foes_strikes(seat: Seat, foe: AnyFoe, changes: AnyFoeAction) -> list[BaseStrike]:
    if seat.system.foes.condition(foe.stats, foe.harm) is Condition.DOWN:
        raise Refusal(_("%(foe)s is down, and cannot attack.") % {"foe": foe_name(foe.called)})
    return changes.strikes(foe.stats, foe.harm, seat.campaign.options)


def attack_foe(
    seat: Seat,
    attacker: Character,
    attack: AnyWeaponAction,
    foe: AnyFoe,
    stance: Stance,
    faces: str = "",
) -> None:
    action = on_foe(seat, attack, foe, stance)
    audience = Audience.STORYTELLER if attacker.is_npc else audience_of(foe)
    prompts.act(seat, attacker, action, details_for(seat, action, audience=audience), faces)


def attack_by_foe(
    seat: Seat,
    foe: AnyFoe,
    strike: BaseStrike,
    target: Character,
    stance: Stance,
    faces: str = "",
) -> None:
    """A hidden foe stays hidden: players read that someone attacks."""
    called = FoeName(foe_name(foe.called)) if foe.hidden else foe.called
    action = on_character(seat, strike, called, stance)
    _begin(seat, target, action, faces, asks=stance.defence == ASK)


def attack_character(
    seat: Seat,
    attacker: Character,
    attack: AnyWeaponAction,
    target: Character,
    stance: Stance,
    faces: str = "",
) -> None:
    """What it costs the attacker is written now, and is undone with the attack."""
    prompts.require_in_play(attacker, attack)
    holding.refuse_if_held(seat, attacker)
    if not seat.is_storyteller and (hindrance := attack.hindrance(attacker.sheet, seat.table)):
        raise Refusal(explain(hindrance))
    declared = replay(attack.declare(attacker.sheet, seat.table))
    assert declared.result
    strike, paid = declared.result
    if paid != attacker.sheet:
        happened = [*declared.trace, AttackPaid(strike.weapon)]
        ledger.record(seat, attacker, happened, EntryDetails(aimed=True), paid)
    # A non-player character's name and pools are as secret as a hidden foe's.
    called = FoeName(attacker.name) if attacker.is_npc else attacker.name
    action = on_character(seat, strike, called, stance)
    _begin(seat, target, action, faces, asks=stance.defence == ASK, is_paid=paid != attacker.sheet)


def _begin(
    seat: Seat,
    target: Character,
    action: AnyAttackOnCharacter,
    faces: str,
    *,
    asks: bool,
    is_paid: bool = False,
) -> None:
    """Make the attack roll. The target is asked for a defence only if that could hit."""
    holding.refuse_if_held(seat, target)
    audience = Audience.STORYTELLER if target.is_npc else Audience.TABLE
    prompt = prompts.new_prompt(seat, target, action, details_for(seat, action, audience=audience))
    asks = asks and len(action.offers(target.sheet, seat.table)) > 1
    if asks or is_paid:
        prompt.call = seat.idempotency_key
    if roll := Rolling.of(seat, prompt, action).run().awaiting:
        prompt.throws = [vars(_throw(seat, roll, faces))]
    if faces.strip():
        prompt.storyteller_types = True
        prompt.player_types = seat.campaign.typed_dice and target.player_id is not None
    if asks and Rolling.of(seat, prompt, action).run().awaiting:
        transitions.move(prompt, State.CALLED)
    else:
        rolling = Rolling.of(seat, prompt, action)
        prompts.settle(seat, prompt, rolling, rolling.go_on())


def _throw(seat: Seat, roll: AnyRoll, faces: str) -> RecordedThrow:
    if not faces.strip():
        return RecordedThrow(roll.step.id, list(roll.throw(seat.dice)), typed=False)
    require_typed_dice(seat)
    return RecordedThrow(roll.step.id, list(roll.parse_faces(faces)), typed=True)

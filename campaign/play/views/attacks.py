"""A character's attack and a foe's, and the odds of each beforehand."""

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse, QueryDict
from django.utils.translation import gettext as _
from markupsafe import Markup

from campaign.campaigns import inputs
from campaign.campaigns.access import Seat, seated, storyteller_only
from campaign.campaigns.changing import changes
from campaign.campaigns.pages import page
from campaign.characters import access, records
from campaign.characters.foes import get_foe, known_foes
from campaign.characters.models import Character, Standing
from campaign.characters.projection import show_result
from campaign.play import attacks, prompts
from campaign.play.attack_forms import CHARACTER, FOE, NOBODY
from campaign.play.forms import details_from
from campaign.presenters.attacks import brief_odds, odds_words
from campaign.words.accents import by_name
from campaign.words.refusals import Refusal, explain
from sanity_rules.attacks import AnyWeaponAction, BaseStrike, Stance
from sanity_rules.errors import RuleError
from sanity_rules.odds.attack import attack_odds
from sanity_rules.procedure import replay


@changes
def attack(request: HttpRequest, seat: Seat, character_id: int) -> str | None:
    form, attacker = request.POST, _attacker(seat, character_id)
    action, faces = _attack(seat, form), form.get("faces", "")
    kind, key = _aimed_at(seat, form, attacker)
    if kind == FOE:
        foe = get_foe(seat, key)
        attacks.attack_foe(seat, attacker, action, foe, _stance(seat, form, kind), faces)
    elif kind == CHARACTER:
        target = _target(seat, key, attacker)
        attacks.attack_character(seat, attacker, action, target, _stance(seat, form, kind), faces)
        if not seat.is_storyteller:
            waiting = _("Your attack on %(name)s is made. Its result will be shown here.")
            messages.info(request, waiting % {"name": target})
        return seat.home
    elif kind == NOBODY:
        prompts.act(seat, attacker, action, details_from(seat, form, action, None), faces)
    else:
        raise Refusal(_("Pick a target first."))
    return None


@seated
def odds(request: HttpRequest, seat: Seat, character_id: int) -> HttpResponse:
    """A player's odds are against nobody in particular, so they tell nothing of the target."""
    attacker, system = _attacker(seat, character_id), seat.system
    rules, options = system.attacks.on_foe.rules, seat.campaign.options
    try:
        declared = replay(_attack(seat, request.GET).declare(attacker.sheet, seat.table))
        assert declared.result
        strike = declared.result[0]
        guard = _guard(seat, request.GET, attacker, strike) if seat.is_storyteller else None
    except RuleError as error:
        return page(request, seat, "play/attack_odds.html", problem=explain(error))
    words = None
    if guard is not None:
        words = odds_words(attack_odds(rules, strike, guard, options))
    elif rules.no_guard is not None:
        words = odds_words(attack_odds(rules, strike, rules.no_guard, options), undefended=True)
    return page(
        request,
        seat,
        "play/attack_odds.html",
        problem="",
        result=show_result(seat, attacker, records.of(declared.trace)),
        figures=seat.presenter.attacks.figures(strike),
        odds=words,
    )


@changes
@storyteller_only
def foe_attack(request: HttpRequest, seat: Seat) -> None:
    """The button posts which attack and whom, as "0:12"."""
    form = request.POST
    foe = get_foe(seat, form.get("foe", ""))
    place, _colon, target_id = form.get("aim", "").partition(":")
    strikes = attacks.foes_strikes(seat, foe, inputs.build(seat.system.attacks.by_foe, form))
    if not (strike := {str(n): each for n, each in enumerate(strikes)}.get(place)):
        raise Refusal(_("That foe no longer has that attack."))
    target, stance = _target(seat, target_id), inputs.build(Stance, form)
    attacks.attack_by_foe(seat, foe, strike, target, stance, form.get("faces", ""))


@seated
@storyteller_only
def foe_odds(request: HttpRequest, seat: Seat) -> HttpResponse:
    """Each of a foe's attacks against each character who is there."""
    form, options = request.GET, seat.campaign.options
    present = seat.campaign.characters.filter(is_npc=False, absent=False)
    rows: list[tuple[str, list[Markup]]] = []
    try:
        foe, stance = get_foe(seat, form.get("foe", "")), inputs.build(Stance, form)
        strikes = attacks.foes_strikes(seat, foe, inputs.build(seat.system.attacks.by_foe, form))
        actions = [attacks.on_character(seat, strike, foe.called, stance) for strike in strikes]
        for target in (each for each in by_name(present) if each.is_in_play):
            chances = (
                attack_odds(each.rules, each.strike, each.guard(target.sheet, seat.table), options)
                for each in actions
            )
            rows.append((target.name, [brief_odds(each) for each in chances]))
    except RuleError as error:
        return page(request, seat, "play/foe_attack_odds.html", problem=explain(error))
    return page(request, seat, "play/foe_attack_odds.html", problem="", strikes=strikes, rows=rows)


def _attacker(seat: Seat, character_id: int) -> Character:
    character = access.get_character(seat, character_id)
    if not access.may_play(seat, character):
        raise PermissionDenied(_("Only a Storyteller can do that."))
    if character.standing == Standing.DRAFT and not seat.is_storyteller:
        raise Refusal(_("%(name)s has not been approved.") % {"name": character})
    return character


def _attack(seat: Seat, form: QueryDict) -> AnyWeaponAction:
    return inputs.build(seat.system.attacks.by_character, form)


def _aimed_at(seat: Seat, form: QueryDict, attacker: Character) -> tuple[str, str]:
    """A non-player character who is on the table is attacked there, and their sheet follows."""
    kind, _colon, key = form.get("target", "").partition(":")
    standing_in = {foe.character: foe.key for foe in known_foes(seat) if foe.character}
    if kind == CHARACTER and standing_in:
        foe_key = standing_in.get(_target(seat, key, attacker).key)
        return (FOE, foe_key) if foe_key else (kind, key)
    return kind, key


def _target(seat: Seat, character_id: str, attacker: Character | None = None) -> Character:
    active = access.known_characters(seat).filter(standing=Standing.ACTIVE)
    target = active.filter(pk=inputs.whole_number(character_id)).first()
    if target is None or target == attacker:
        raise Refusal(_("That character is not there to be attacked."))
    return target


def _stance(seat: Seat, form: QueryDict, kind: str) -> Stance:
    """A player can say that a foe defends, and nothing else about their target."""
    stance = inputs.build(Stance, form)
    if seat.is_storyteller:
        return stance
    return Stance(stance.defence if kind == FOE else attacks.ASK)


def _guard(seat: Seat, form: QueryDict, attacker: Character, strike: BaseStrike) -> object:
    kind, key = _aimed_at(seat, form, attacker)
    stance = _stance(seat, form, kind)
    if kind == FOE:
        action = attacks.on_foe(seat, _attack(seat, form), get_foe(seat, key), stance)
        return action.guard(seat.campaign.options)
    if kind == CHARACTER:
        sheet = _target(seat, key, attacker).sheet
        return attacks.on_character(seat, strike, "", stance).guard(sheet, seat.table)
    return None

"""Who may type real dice, and rolls that are made at once, with no prompt."""

from django.utils.translation import gettext as _

from campaign.campaigns.access import Seat
from campaign.words.refusals import Refusal
from sanity_rules.procedure import Procedure, Resolution, T, Throw, drive, play


def require_typed_dice(seat: Seat) -> None:
    if not (seat.is_storyteller or seat.campaign.typed_dice):
        raise Refusal(_("In this campaign the server rolls the players' dice."))


def roll_now(seat: Seat, rule: Procedure[T], *faces: str) -> tuple[T, list[Throw]]:
    """Run a rule with the server's dice, or with the faces that were typed for each roll."""
    done: Resolution[T]
    if any(each.strip() for each in faces):
        require_typed_dice(seat)
        typed = iter(faces)
        done = drive(rule, lambda roll: Throw(roll, roll.parse_faces(next(typed)), typed=True))
    else:
        done = play(rule, seat.dice)
    assert done.result is not None
    return done.result, done.throws

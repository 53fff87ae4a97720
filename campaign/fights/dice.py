from campaign.campaigns.access import Seat
from sanity_rules.procedure import Procedure, Resolution, T, Throw, drive, play


def roll_now(seat: Seat, rule: Procedure[T], faces: str = "") -> tuple[T, list[Throw]]:
    """Run a rule of one roll, with the faces of real dice if any were typed."""
    done: Resolution[T]
    if faces.strip():
        done = drive(rule, lambda roll: Throw(roll, roll.parse_faces(faces), typed=True))
    else:
        done = play(rule, seat.dice)
    assert done.result is not None
    return done.result, done.throws

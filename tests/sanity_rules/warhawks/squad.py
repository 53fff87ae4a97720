from datetime import date

from sanity_rules.action import Horror, Table
from sanity_rules.procedure import replay
from sanity_rules.warhawks.options import Options
from sanity_rules.warhawks.sheet import Sheet, Stats
from sanity_rules.warhawks.strain import FaceHorror, Rating
from sanity_rules.warhawks.system import SYSTEM

TODAY = date(2031, 3, 1)


def table(**options):
    return Table(Options(**options), TODAY)


def soldier(body=3, reflexes=3, will=3, **fields):
    return Sheet(psychosis="Cowardly", stats=Stats(body, reflexes, 3, will), **fields)


def horror(stress, **fields):
    return FaceHorror(Horror("thing", Rating(stress)), **fields)


def do(action, sheet, *throws, **options):
    """Run an action with these faces, which must be exactly the ones that it asks for."""
    resolution = replay(SYSTEM.resolve(action, sheet, table(**options)), *throws)
    assert resolution.awaiting is None
    return resolution

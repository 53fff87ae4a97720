"""Sanity rules for horror tabletop games, as a library with no framework, storage or clock.

Each rule is written once, as a generator that changes nothing in place. It asks for dice, reports
facts, and returns a new sheet. `procedure.play`, `procedure.replay` and `odds.odds` all run it.
"""

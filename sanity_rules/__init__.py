"""Sanity rules for horror tabletop games, as a library with no framework, storage or clock.

A rule is a generator over frozen values. It yields the rolls that it needs and facts about what
happened, and returns the new sheet. `procedure.play`, `procedure.replay` and `odds.odds` all run
that same generator.
"""

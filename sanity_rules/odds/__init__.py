"""Exact odds, from the same generators that play the rules.

`walk` follows every path through one rule. `encounter`, `story`, `downtime` and `advice` build on
it, with the help of each system's `shortcuts`.
"""

from sanity_rules.odds.walk import odds

__all__ = ["odds"]

# Templates lay things out. Words and figures come from Python, where mypy checks them.
- rule:
    name: B001
    message: The line is over 120 characters.
    flags: re.MULTILINE
    patterns:
      - '^[^\n]{121,}$'
- rule:
    name: B002
    message: Do not probe for a name. Make it a field of the presenter.
    flags: re.MULTILINE
    patterns:
      - '\bis (?:not )?(?:un)?defined\b'
      - '\|\s*default\b'
- rule:
    name: B003
    message: Query and compute in the view or the presenter.
    flags: re.MULTILINE
    patterns:
      - '\.(?:objects|all\(|filter\(|exists\(|count\(\))'
      - '\|\s*(?:selectattr|rejectattr|select|reject|map|sum|sort|unique|groupby|min|max|round)\b'
      - '\bnamespace\(|\{%-? set _ '
- rule:
    name: B004
    message: A label is translated, not made from a key.
    flags: re.MULTILINE
    patterns:
      - '\|\s*(?:capitalize|title|replace)\b'

def signed(number: int) -> str:
    """`+2`, or `−2` with a true minus sign."""  # noqa: RUF002
    return f"{number:+}".replace("-", "\N{MINUS SIGN}")

import logging
import re

# Invitations and one-time links, in a path or quoted inside a query string.
LINK = re.compile(r"((?:/|%2F)(?:join|link)(?:/|%2F)+)[\w-]+", re.IGNORECASE)


class TokenlessFormatter(logging.Formatter):
    """Blank the secret part of links. Done on the finished text, so tracebacks are covered too."""

    def format(self, record: logging.LogRecord) -> str:
        return LINK.sub(r"\1***", super().format(record))

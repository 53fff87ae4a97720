"""The `brink` command."""

import os
import sys
from pkgutil import resolve_name

# Commands that run before Django is set up, or without it. Each is `main(argv) -> int`, imported
# only when it is asked for. Every other name is a Django management command.
STANDALONE = {
    "serve": "campaign.server.serve:main",
}


def main(argv: list[str] | None = None) -> int:
    arguments = sys.argv[1:] if argv is None else argv
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "campaign.settings")
    if arguments and arguments[0] in STANDALONE:
        status: int = resolve_name(STANDALONE[arguments[0]])(arguments[1:])
        return status

    from django.core.management import execute_from_command_line

    execute_from_command_line(["brink", *arguments])
    return 0

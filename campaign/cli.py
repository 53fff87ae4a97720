"""The `brink` command."""

import os
import sys
from pkgutil import resolve_name

# Commands that run before Django is set up, or without it. Each is `main(argv) -> int`, imported
# only when it is asked for. Every other name is a Django management command.
STANDALONE = {
    "serve": ("campaign.server.serve:main", "start the server"),
    "odds": ("campaign.forecast.command:main", "exact odds of a run of Sanity Factors"),
    "inspect": ("campaign.exchange.command:main", "show how a bestiary or character file is read"),
}
MANAGEMENT = {
    "backup": "save everything to one file, while people play",
    "restore": "bring a backup back",
    "importcampaign": "import a campaign file too large to upload",
    "resetpassword": "print a one-time link that sets someone's password",
    "help": "list Django's own commands, which work too",
}


def main(argv: list[str] | None = None) -> int:
    try:
        status = _run(*(sys.argv[1:] if argv is None else argv) or ["--help"])
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Python would flush once more as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return status


def _run(name: str, *arguments: str) -> int:
    if name in ("-h", "--help"):
        print(_usage())
        return 0
    if name == "--version":
        from importlib.metadata import version

        print(f"Brink {version('brink')}")
        return 0
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "campaign.settings")
    if name in STANDALONE:
        status: int = resolve_name(STANDALONE[name][0])(list(arguments))
        return status

    from django.core.management import execute_from_command_line

    from campaign.server.failures import told_in_one_line

    with told_in_one_line():
        execute_from_command_line(["brink", name, *arguments])
    return 0


def _usage() -> str:
    commands = {name: summary for name, (_, summary) in STANDALONE.items()} | MANAGEMENT
    rows = [f"  {name:<15}{summary}" for name, summary in commands.items()]
    return "\n".join(["usage: brink COMMAND [--help]", "", *rows])

"""Keeps every test away from Discord, in pytest's process and in each Python that it starts.

Discord's names are never looked up. They lead to the stand-in on loopback while one is running, and
otherwise nowhere. Python imports this file by itself, since its folder is on `PYTHONPATH`.
"""

import os
import socket
import sys
from importlib.machinery import PathFinder
from importlib.util import module_from_spec
from pathlib import Path

STAND_IN_PORT = "DISCORD_STAND_IN_PORT"

_look_up = socket.getaddrinfo


def getaddrinfo_without_discord(host, port, *args, **kwargs):
    if "discord" in str(host).lower():
        if STAND_IN_PORT not in os.environ:
            raise socket.gaierror(socket.EAI_NONAME, "No test may contact Discord.")
        host, port = "127.0.0.1", int(os.environ[STAND_IN_PORT])
    return _look_up(host, port, *args, **kwargs)


socket.getaddrinfo = getaddrinfo_without_discord

if __name__ == "sitecustomize":
    # Python imports only the first file of this name, and a test may have one of its own.
    rest = [folder for folder in sys.path if Path(folder) != Path(__file__).parent]
    if spec := PathFinder.find_spec(__name__, rest):
        spec.loader.exec_module(module_from_spec(spec))

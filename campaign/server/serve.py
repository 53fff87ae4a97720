"""`brink serve`: migrate, say where to go, and serve."""

import argparse
import os
import socket
import sys
from contextlib import AbstractContextManager, nullcontext, suppress
from urllib.parse import urlsplit

import django
import uvicorn
from django.conf import settings
from django.core.management import call_command
from django.db import connection
from filelock import FileLock, Timeout
from uvicorn.supervisors import Multiprocess

from campaign.addresses import LOOPBACK, last_served, remember_served
from campaign.environment import SettingError, public_url, switch
from campaign.jobs.records import remove_old_jobs
from campaign.server import network, stopping
from campaign.server.failures import told_in_one_line
from campaign.server.static_files import collect_if_changed
from campaign.server.tunnel_address import parse_tunnel_address


def main(argv: list[str]) -> int:
    options = _parse(argv)
    with told_in_one_line():
        _publish_tunnel(options.tunnel)
        if options.lan and public_url():
            raise SettingError("--lan is for a server with no public address. Unset BRINK_URL.")
        listener = network.listen(options.host, options.port)
        url = _publish_addresses(options.host, listener.getsockname()[1])
        django.setup()
        with _alone(options.workers) if connection.vendor == "sqlite" else nullcontext():
            _prepare(settings.PUBLIC_URL or url, options)
            return _run(listener, options.workers)


def _alone(workers: int) -> AbstractContextManager[object]:
    """SQLite carries no notice between processes. The lock goes with ours, however that ends."""
    if workers > 1:
        raise SettingError(
            "Several workers need PostgreSQL, which carries a roll from one to the others. "
            "Set DATABASE_URL, or leave --workers out."
        )
    try:
        return FileLock(settings.SERVER_LOCK).acquire(blocking=False)
    except Timeout:
        raise SettingError(
            f"Another Brink is already serving {settings.DATA_DIR}, at {last_served()}. Use that "
            "one, stop it, or set BRINK_DATA_DIR to another folder."
        ) from None


def _parse(argv: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="brink serve", description="Start Brink.")
    add = parser.add_argument
    add("--host", help="the address to listen on (default: 127.0.0.1, this computer only)")
    add("--port", type=int, default=8000, help="default: 8000; 0 takes any free port")
    add("--lan", action="store_true", help="let phones on the same network in")
    add(
        "--tunnel",
        nargs="+",
        metavar="ADDRESS",
        help="the https:// address of a tunnel to this port, for friends elsewhere; implies --lan",
    )
    add("--demo", action="store_true", help="add an example campaign, and links that sign in to it")
    add("--workers", type=int, default=1, help="processes to run; more than one needs PostgreSQL")
    options = parser.parse_args(argv)
    if not 0 <= options.port <= 65535:
        parser.error("--port must be from 0 to 65535")
    if not 1 <= options.workers <= 64:
        parser.error("--workers must be from 1 to 64")
    options.lan |= bool(options.tunnel and not options.host)
    options.host = (options.host or ("0.0.0.0" if options.lan else "127.0.0.1")).strip("[]")
    return options


def _publish_tunnel(pasted: list[str] | None) -> None:
    """Put a tunnel's address where every worker's settings read it."""
    url = os.environ["BRINK_TUNNEL_URL"] = parse_tunnel_address(" ".join(pasted)) if pasted else ""
    if not url:
        return
    if public_url():
        raise SettingError("--tunnel is for a server with no public address. Unset BRINK_URL.")
    if switch("BRINK_DEBUG"):
        raise SettingError("--tunnel would put debug pages on the internet. Unset BRINK_DEBUG.")
    _allow_hosts([urlsplit(url).hostname or ""])


def _allow_hosts(names: list[str]) -> None:
    os.environ["BRINK_HOSTS"] = " ".join([*os.environ.get("BRINK_HOSTS", "").split(), *names])


def _publish_addresses(host: str, port: int) -> str:
    """Put the server's addresses where every worker's settings read them, and return its own."""
    if host in network.EVERY_INTERFACE:
        own, shared = "127.0.0.1", network.lan_addresses()
        machine = socket.gethostname().lower()
        names = [*shared, machine, f"{machine.partition('.')[0]}.local"]
    else:
        own = network.in_url(host)
        shared = [] if own in LOOPBACK or own.startswith("127.") else [own]
        names = [own]
    _allow_hosts(names)
    os.environ["BRINK_LAN_URLS"] = " ".join(f"http://{address}:{port}" for address in shared)
    return f"http://{own}:{port}"


def _prepare(url: str, options: argparse.Namespace) -> None:
    # These import models, which exist only once Django is set up.
    from campaign.server import schema, welcome

    schema.bring_up_to_date()
    call_command("clearsessions")
    remove_old_jobs()
    collect_if_changed()
    remember_served(url)
    print(welcome.text(url, lan=options.lan, demo=options.demo), flush=True)
    connection.close()


def _run(listener: socket.socket, workers: int) -> int:
    _allow_many_streams()
    public = bool(settings.PUBLIC_URL)
    config = uvicorn.Config(
        "campaign.asgi:application",
        workers=workers,
        lifespan="on",
        ws="none",
        log_config=None,
        # On a laptop, a line for each request would scroll the links and the QR code away.
        access_log=public,
        proxy_headers=public,
        forwarded_allow_ips=settings.TRUSTED_PROXIES,
        server_header=False,
        timeout_keep_alive=75,
        timeout_graceful_shutdown=stopping.CONNECTION_SECONDS,
    )
    if workers > 1:
        Multiprocess(config, sockets=[listener]).run()
        return 0
    server = uvicorn.Server(config)
    with suppress(KeyboardInterrupt):
        server.run([listener])
    return 0 if server.started else 1


def _allow_many_streams() -> None:
    """Each open page is an open file, and macOS allows a process only 256 unless it asks."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 8192 if hard == resource.RLIM_INFINITY else min(8192, hard)
        if 0 <= soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))

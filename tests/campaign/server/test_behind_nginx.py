"""The nginx configuration of docs/hosting.md, run as written but on loopback."""

import re
import shutil
import socket
import ssl
import subprocess
from contextlib import contextmanager

import pytest

from tests.campaign.server.conftest import PASSWORD
from tests.devices import Laptop
from tests.processes import ROOT, Brink, free_port, wait_for

SELF_SIGNED = (
    "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 "
    "-subj /CN=localhost -addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
)

pytestmark = pytest.mark.skipif(
    not (shutil.which("nginx") and shutil.which("openssl")), reason="Needs nginx and openssl."
)


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def nginx(folder, port, brink_port):
    site = re.search(r"```nginx\n(.*?)```", (ROOT / "docs/hosting.md").read_text(), re.DOTALL)[1]
    for written, here in {
        "listen 443": f"listen 127.0.0.1:{port}",
        "listen 80": f"listen 127.0.0.1:{free_port()}",
        "127.0.0.1:8000": f"127.0.0.1:{brink_port}",
        "/etc/letsencrypt/live/brink.example.org": str(folder),
    }.items():
        assert written in site
        site = site.replace(written, here)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/pid; events {{}} http {{ {scratch} {site} }}"
    )
    subprocess.run(SELF_SIGNED.split(), cwd=folder, check=True, capture_output=True)
    process = subprocess.Popen(["nginx", "-e", "stderr", "-c", folder / "nginx.conf"])
    try:
        wait_for(lambda: process.poll() is not None or is_listening(port))
        yield ssl.create_default_context(cafile=folder / "fullchain.pem")
    finally:
        process.terminate()
        process.wait(10)


def test_one_setting_gives_https_streams_and_clean_logs(brink, tmp_path):
    port, brink_port = free_port(), free_port()
    url = f"https://127.0.0.1:{port}"
    club = Brink(brink.data_dir, BRINK_URL=url)
    with club.serve("--port", brink_port) as serving, nginx(tmp_path, port, brink_port) as tls:
        link = club.run("resetpassword", "Ada").strip()
        assert link.startswith(url)
        ada = Laptop(url, tls)
        ada.submit(link, password=PASSWORD)
        assert {cookie.name for cookie in ada.cookies if cookie.secure} >= {
            "sessionid",
            "csrftoken",
        }

        with ada.open("/account/", headers={"X-Forwarded-For": "127.9.9.9"}) as response:
            assert "max-age=31536000" in response.headers["Strict-Transport-Security"]
        with ada.stream(1) as events:
            ada.submit("/account/password/", current=PASSWORD, password="the stars are right")
            assert list(events) == []
        assert Laptop(f"http://127.0.0.1:{brink_port}").read("/health/") == "ok\n"

        # The proxy's word for the client's address is taken (it has no port); the client's is not.
        assert '127.0.0.1:0 - "POST /link/***/' in serving.output
        assert "127.9.9.9" not in serving.output
        assert link.split("/")[-2] not in serving.output

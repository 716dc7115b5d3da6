"""`--public-url`, behind nginx on loopback, with TLS and the manual's own configuration."""

import re
import socket
import ssl
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

import httpx
import pytest

from opsroom.web.hosting import LOOPBACK
from tests.web.conftest import client_of, program
from tests.web.phone import Phone
from tests.web.processes import OPSROOM, started

MANUAL = Path(__file__).parents[2] / "docs" / "from-home.md"
_BODIES = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


def free_port():
    with socket.create_server((LOOPBACK, 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def nginx(folder, port, inner_port):
    subject = ["-subj", f"/CN={LOOPBACK}", "-addext", f"subjectAltName=IP:{LOOPBACK}"]
    files = ["-keyout", folder / "privkey.pem", "-out", folder / "fullchain.pem"]
    command = [program("openssl"), "req", "-x509", "-newkey", "rsa:2048", "-nodes"]
    subprocess.run([*command, *subject, *files], check=True, capture_output=True)
    site = re.search(r"```nginx\n(.*?)```", MANUAL.read_text(), re.DOTALL)[1]
    site = site.replace("listen 443", f"listen {LOOPBACK}:{port}").replace("1940", str(inner_port))
    site = site.replace("/etc/ssl/club.example", str(folder))
    scratch = "".join(f"{each}_temp_path {folder / each};" for each in _BODIES)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/pid; events {{}}"
        f" http {{ access_log off; {scratch} {site} }}"
    )
    command = [program("nginx", "/usr/sbin/nginx"), "-e", "stderr", "-c", folder / "nginx.conf"]
    with subprocess.Popen(command) as process:
        try:
            while not (folder / "pid").exists():
                assert process.poll() is None
                time.sleep(0.02)
            yield ssl.create_default_context(cafile=folder / "fullchain.pem")
        finally:
            process.kill()


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    port, inner_port = free_port(), free_port()
    public, folder = f"https://{LOOPBACK}:{port}/opsroom", tmp_path_factory.mktemp("campaigns")
    with (
        nginx(tmp_path_factory.mktemp("nginx"), port, inner_port) as trust,
        started(OPSROOM, folder, "--public-url", public, port=inner_port) as printed,
    ):
        yield SimpleNamespace(
            public=public,
            name=f"{LOOPBACK}:{port}",
            inner=f"http://{LOOPBACK}:{inner_port}",
            link=re.search(r"Open (\S+)", printed)[1],
            trust=trust,
        )


@pytest.fixture
def visitor(club):
    with httpx.Client(base_url=club.public, verify=club.trust, trust_env=False) as client:
        yield client


def test_players_at_home_get_public_links_and_see_each_others_moves(club, browser):
    fetched = []
    with browser.new_context(ignore_https_errors=True) as context:
        context.on("request", lambda each: fetched.append(each.url))
        umpire, player = Phone(context.new_page()), Phone(context.new_page())
        umpire.page.goto(club.link)
        umpire.start("The Long Haul")
        umpire.page.goto(f"{club.public}/campaigns/The%20Long%20Haul/seats")
        links = re.findall(r'https?://[^\s"<]+/seat/[\w-]+', umpire.page.content())
        assert links
        assert all(link.startswith(f"{club.public}/seat/") for link in links)
        assert not umpire.page.get_by_text("Let phones join").count()

        player.page.goto(links[0])
        umpire.page.goto(f"{club.public}/campaigns/The%20Long%20Haul?seat=umpire")
        before = player.step
        umpire.take_the_suggestion()
        umpire.take_the_suggestion()
        assert umpire.step != before
        player.sees(umpire.step)
    assert umpire.script_errors == player.script_errors == []
    assert [url for url in fetched if not url.startswith(f"{club.public}/")] == []


def test_the_umpires_cookie_is_secure_and_stays_under_the_path(club, visitor):
    reply = visitor.get(club.link)
    assert reply.headers["location"] == f"{club.public}/"
    assert {"Secure", "HttpOnly", "Path=/opsroom"} <= set(reply.headers["set-cookie"].split("; "))
    assert visitor.get("/").status_code == 200


@pytest.mark.parametrize("path", ["/", "/api/campaigns", "/shelf", "/seat/guess"])
def test_being_proxied_from_loopback_confers_nothing(visitor, path):
    claims = {"X-Forwarded-For": LOOPBACK, "X-Real-IP": LOOPBACK}
    assert visitor.get(path, headers=claims).status_code == 403


def test_it_answers_to_the_public_name_alone(club, visitor):
    keyed = club.link.removeprefix(f"https://{club.name}")
    assert visitor.get(club.link, headers={"Host": "other.example"}).status_code == 400
    with client_of(club.inner) as direct:
        assert direct.get(keyed).status_code == 400
        assert direct.get("/", headers={"Host": club.name}).status_code == 404


@pytest.mark.parametrize(("caller", "status"), [(LOOPBACK, 303), ("127.0.0.3", 400)])
def test_a_forwarded_name_is_believed_only_from_the_proxy(club, caller, status):
    transport = httpx.HTTPTransport(local_address=caller, verify=False)
    with httpx.Client(transport=transport, trust_env=False) as direct:
        address = club.link.replace(f"https://{club.name}", club.inner)
        assert direct.get(address, headers={"X-Forwarded-Host": club.name}).status_code == status


def test_a_strangers_upload_is_refused_before_it_is_sent(club):
    host, port = club.name.split(":")
    with club.trust.wrap_socket(
        socket.create_connection((host, port), 20), server_hostname=host
    ) as line:
        head = (
            f"POST /opsroom/open HTTP/1.1\r\nHost: {club.name}\r\nContent-Length: 90000000\r\n\r\n"
        )
        line.sendall(head.encode())
        assert line.recv(12) == b"HTTP/1.1 403"


def test_a_redirect_keeps_to_the_public_address(club):
    headers = {
        "X-Forwarded-Host": club.name,
        "Authorization": f"Bearer {club.link.partition('=')[2]}",
    }
    with client_of(club.inner) as direct:
        reply = direct.get("/opsroom/api/me/", headers=headers, follow_redirects=False)
    assert reply.headers["location"] == f"{club.public}/api/me"

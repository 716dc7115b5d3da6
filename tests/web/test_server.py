import re
import socket
import stat
import sys
from threading import Event
from types import SimpleNamespace
from unittest.mock import Mock

import ifaddr
import pytest

import opsroom
from opsroom.cli import serving
from opsroom.web import server
from opsroom.web.access.adapters import lan_addresses
from tests.web.conftest import client_of
from tests.web.processes import started


@pytest.fixture
def adapters(monkeypatch):
    def plug_in(**addresses):
        found = [
            SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=address)])
            for name, address in addresses.items()
        ]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)

    return plug_in


@pytest.fixture
def run(monkeypatch, tmp_path, capsys):
    """Gives the address asked for and what was printed. Nothing is served, and only on loopback."""
    listen = Mock(side_effect=lambda port, address: server.listen(0))
    monkeypatch.setattr(serving, "listen", listen)
    monkeypatch.setattr(serving, "server", Mock())

    def started(*, lan=False, open_browser=False, new_key=False):
        serving.serve(tmp_path, None, None, lan=lan, open_browser=open_browser, new_key=new_key)
        return listen.call_args.args[1], capsys.readouterr().out

    return started


def test_a_home_network_comes_before_other_addresses_and_loopback_is_none(adapters):
    adapters(lo="127.0.0.1", a="169.254.0.9", b="10.8.0.2", c=("fe80::1", 0, 2), d="192.168.1.20")
    assert lan_addresses() == ["192.168.1.20", "10.8.0.2", "169.254.0.9"]


@pytest.mark.parametrize(
    ("guest", "address"),
    [
        ("vboxnet0", "192.168.57.1"),
        ("virbr1", "192.168.100.1"),
        ("Ethernet 3", "192.168.56.1"),
        ("VMware Virtual Ethernet Adapter for VMnet8", "192.168.17.1"),
        ("docker0", "172.17.0.1"),
    ],
)
@pytest.mark.parametrize("wifi", ["en0", "wlp2s0", "Microsoft Wi-Fi Direct Virtual Adapter"])
def test_the_wifi_comes_before_a_virtual_machines_network(adapters, guest, address, wifi):
    adapters(**{guest: address, wifi: "172.20.10.2"})
    assert lan_addresses() == ["172.20.10.2", address]


def test_without_lan_it_listens_on_loopback_and_gives_out_no_seat(run, new, adapters):
    new("long-haul")
    adapters(en0="192.168.1.20")
    address, printed = run()
    assert address == "127.0.0.1"
    assert "/seat/" not in printed


def test_with_lan_it_prints_a_link_for_each_seat_and_the_spectators(run, new, adapters):
    new("long-haul")
    adapters(en0="192.168.1.20")
    address, printed = run(lan=True)
    assert address == "0.0.0.0"
    for seat in ("RAF", "Luftwaffe", "Spectators"):
        assert f"campaign-1, {seat}: http://192.168.1.20:" in printed


def test_a_qr_code_sets_both_its_colours_whatever_the_terminals(run, new, adapters, monkeypatch):
    new("long-haul")
    adapters(en0="192.168.1.20")
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    rows = [row for row in run(lan=True)[1].splitlines() if "█" in row]
    assert rows
    assert all(row.startswith("\x1b[38;5;231m\x1b[48;5;16m█") for row in rows)


def test_with_lan_and_no_network_it_says_so(run, adapters):
    adapters(lo="127.0.0.1")
    assert "on no network" in run(lan=True)[1]


def test_a_browser_that_does_not_return_does_not_hold_up_the_server(run, monkeypatch):
    served, opened_while_serving = Event(), Event()
    monkeypatch.setattr("webbrowser.open", lambda _: served.wait(5) and opened_while_serving.set())
    serving.server.return_value.run.side_effect = lambda _: served.set()
    run(open_browser=True)
    assert opened_while_serving.wait(5)


def test_the_hosts_key_is_kept_for_its_owner_alone_until_a_new_one_is_issued(run, tmp_path):
    first, again, issued, kept = (
        re.search(r"key=(\S+)", run(new_key=new_key)[1])[1] for new_key in (0, 0, 1, 0)
    )
    assert first == again != issued == kept
    (file,) = (e for e in tmp_path.rglob("*") if e.is_file() and kept.encode() in e.read_bytes())
    assert stat.S_IMODE(file.stat().st_mode) == 0o600


def test_a_port_that_is_taken_is_named():
    with server.listen(0) as taken, pytest.raises(opsroom.NotAllowed, match="is in use"):
        server.listen(taken.getsockname()[1])


def test_a_port_is_taken_even_where_the_system_would_let_two_servers_have_it(monkeypatch):
    create = socket.create_server
    monkeypatch.setattr(socket, "create_server", lambda at: create(at, reuse_port=True))
    with server.listen(0) as taken, pytest.raises(opsroom.NotAllowed, match="is in use"):
        server.listen(taken.getsockname()[1])


def test_scripts_are_served_as_scripts_whatever_the_system_calls_them(tmp_path):
    misled = "import mimetypes; mimetypes.add_type('text/plain', '.js'); import opsroom.__main__"
    with (
        started([sys.executable, "-c", misled], tmp_path) as printed,
        client_of(re.search(r"Open (\S+)/\?", printed)[1]) as client,
    ):
        assert "javascript" in client.get("/static/live.js").headers["content-type"]

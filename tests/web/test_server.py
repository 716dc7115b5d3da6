from types import SimpleNamespace
from unittest.mock import Mock

import pytest

import opsroom
from opsroom.web import invitations, server


@pytest.fixture
def adapters(monkeypatch):
    def plug_in(*addresses):
        found = [SimpleNamespace(ips=[SimpleNamespace(ip=each)]) for each in addresses]
        monkeypatch.setattr(invitations.ifaddr, "get_adapters", lambda: found)

    return plug_in


@pytest.fixture
def run(monkeypatch, tmp_path, capsys):
    """Gives the address asked for and what was printed. Nothing is served, and only on loopback."""
    listen = Mock(side_effect=lambda port, address, real=server.listen: real(0))
    monkeypatch.setattr(server, "listen", listen)
    monkeypatch.setattr(server, "server", Mock())

    def started(*, lan):
        server.run(tmp_path, None, lan=lan, open_browser=False)
        return listen.call_args.args[1], capsys.readouterr().out

    return started


def test_a_home_network_comes_before_other_addresses_and_loopback_is_none(adapters):
    adapters("127.0.0.1", "169.254.0.9", "10.8.0.2", ("fe80::1", 0, 2), "192.168.1.20")
    assert invitations.lan_addresses() == ["192.168.1.20", "10.8.0.2", "169.254.0.9"]


def test_without_lan_it_listens_on_loopback_and_gives_out_no_seat(run, new, adapters):
    new("long-haul")
    adapters("192.168.1.20")
    address, printed = run(lan=False)
    assert address == "127.0.0.1"
    assert "/seat/" not in printed


def test_with_lan_it_prints_a_link_for_each_seat_and_the_spectators(run, new, adapters):
    new("long-haul")
    adapters("192.168.1.20")
    address, printed = run(lan=True)
    assert address == "0.0.0.0"
    for seat in ("RAF", "Luftwaffe", "Spectators"):
        assert f"campaign-1, {seat}: http://192.168.1.20:" in printed


def test_with_lan_and_no_network_it_says_so(run, adapters):
    adapters("127.0.0.1")
    assert "on no network" in run(lan=True)[1]


def test_a_port_that_is_taken_is_named():
    with server.listen(0) as taken, pytest.raises(opsroom.NotAllowed, match="is in use"):
        server.listen(taken.getsockname()[1])

"""`--lan`, joined from a second network namespace. Both are made here, and reach nothing else."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import ExitStack

import pytest

from opsroom.kit.testing.inspecting import story
from tests.web.processes import OPSROOM, started

pytestmark = pytest.mark.thorough

PHONE = """
import re, sys, httpx
with httpx.Client(follow_redirects=True, trust_env=False) as phone:
    page = phone.get(sys.argv[1]).raise_for_status()
    form = re.search('action="([^"]*/questions/[^"]*)"', page.text)[1]
    phone.post(page.url.join(form), data={"instead": "auto"}).raise_for_status()
    print(phone.get(page.url.join("/")).status_code)
"""


def ip(command):
    subprocess.run(["ip", *command.split()], check=True, capture_output=True)


@pytest.fixture
def hall():
    """How to run a program on the laptop, and on a phone that shares only its wifi."""
    laptop, phone = (f"opsroom-{each}-{os.getpid()}" for each in ("laptop", "phone"))
    with ExitStack() as namespaces:
        for name in (laptop, phone):
            if not shutil.which("ip") or subprocess.run(["ip", "netns", "add", name]).returncode:
                pytest.skip("Network namespaces cannot be made here.")
            namespaces.callback(ip, f"netns delete {name}")
        ip(f"-n {laptop} link add virbr0 type veth peer name guest")
        ip(f"-n {laptop} link add wlan0 type veth peer name wlan0 netns {phone}")
        for name, device, address in [
            (laptop, "virbr0", "192.168.122.1/24"),
            (laptop, "wlan0", "10.19.40.1/24"),
            (phone, "wlan0", "10.19.40.2/24"),
        ]:
            ip(f"-n {name} address add {address} dev {device}")
            ip(f"-n {name} link set {device} up")
        ip(f"-n {laptop} link set lo up")
        yield [["ip", "netns", "exec", name] for name in (laptop, phone)]


def test_a_phone_plays_by_the_printed_link_and_gets_no_further(hall, new, tmp_path):
    (on_the_laptop, on_the_phone), campaign = hall, new("long-haul")
    with started([*on_the_laptop, *OPSROOM], tmp_path, "--lan") as printed:
        link = re.search(r"RAF: (\S+)", printed)[1]
        assert link.startswith("http://10.19.40.1:")
        home = subprocess.check_output(
            [*on_the_phone, sys.executable, "-c", PHONE, link], text=True
        )
    assert home.strip() == "403"
    assert any(line.startswith("Section, RAF") for line in story(campaign))

import json
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import httpx

from tests.players import roster
from tests.web.conftest import HOST_KEY

CLIENTS, TURNS = 8, 4


def test_eight_clients_and_the_command_line_lose_nothing_and_double_nothing(new, site):
    """All race to answer each question, and each adds pilots of its own in between."""
    campaign = new("over-the-lines", missions=0)
    campaign.auto(missions=1)
    home = f"{site}/api/campaigns/{campaign.path.stem}"

    def newcomer(name):
        return {"side": "german", "name": name, "why": "a test"}

    def client(number):
        acknowledged = set()
        with httpx.Client(
            headers={"Authorization": f"Bearer {HOST_KEY}"}, timeout=60, trust_env=False
        ) as web:
            for turn in range(TURNS):
                added = web.post(
                    f"{home}/actions/add", json={"answer": newcomer(f"W {number} {turn}")}
                )
                question = added.raise_for_status().json()["questions"][0]["id"]
                answered = web.post(f"{home}/questions/{question}", json={"answer": "auto"})
                assert answered.status_code in (200, 409), answered.text
                acknowledged |= {question} if answered.is_success else set()
        return acknowledged

    def command_line():
        for turn in range(2):
            act = ["act", campaign.path, "add", json.dumps(newcomer(f"C {turn}"))]
            subprocess.run([sys.executable, "-m", "opsroom", *act], check=True, capture_output=True)
        return set()

    with ThreadPoolExecutor(CLIENTS + 1) as threads:
        writers = [
            threads.submit(command_line),
            *(threads.submit(client, n) for n in range(CLIENTS)),
        ]
        acknowledged = set().union(*(each.result() for each in writers))

    answers = Counter(entry.question for entry in campaign.log() if entry.question)
    assert acknowledged
    assert acknowledged <= answers.keys()
    assert set(answers.values()) == {1}
    campaign.auto(missions=1)
    added = Counter(name for name in roster(campaign, "German") if name[:2] in ("W ", "C "))
    assert (len(added), added.total()) == (CLIENTS * TURNS + 2,) * 2

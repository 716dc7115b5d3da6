"""Long campaigns in `released-format-2`, which use all that format 2 has. Never remake them."""

import json
import shutil
from hashlib import sha256
from pathlib import Path

import pytest

import opsroom
from opsroom.kit.testing.inspecting import replay

AS_FORMAT_2_READ_THEM = json.loads(Path(__file__).with_name("format-2.json").read_text("utf-8"))
SAVES = Path(__file__).with_name("released-format-2")


def digest(value):
    return sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:16]


def all_that_it_holds(campaign):
    story, men = opsroom.story(campaign), [each.id for each in campaign.sheets() if each.side]
    write_ups = [each for account in story.accounts() for each in account.write_ups]
    pictures = [
        *map(campaign.portrait, men),
        *(story.photograph(d) for e in write_ups for d in e.photographs),
    ]
    return {
        "journal": digest([[each.step, each.text] for each in campaign.log()]),
        "sheets": digest({each.id: each.values for each in campaign.sheets()}),
        "questions": [each.id for each in campaign.show().questions],
        "seats": campaign.show().seat_names,
        "house": digest(campaign.rules().house),
        "lines": len(campaign.lines()),
        "write-ups": [[each.of, each.by, *each.paragraphs] for each in write_ups],
        "pictures": [sha256(each).hexdigest()[:16] for each in pictures if each],
    }


@pytest.mark.parametrize("name", AS_FORMAT_2_READ_THEM)
def test_a_save_keeps_all_that_it_held_and_plays_on(name, tmp_path):
    with opsroom.open(shutil.copy(SAVES / name, tmp_path)) as campaign:
        assert all_that_it_holds(campaign) == AS_FORMAT_2_READ_THEM[name]
        assert replay(campaign) > 5
        missions = campaign.show().missions
        campaign.auto(missions=1)
        assert campaign.show().missions > missions

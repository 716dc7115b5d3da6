"""Campaigns that a release saved, in `released/`, and a rule set's own migrations."""

import json
import os
import shutil
import sys
from contextlib import ExitStack
from dataclasses import fields, make_dataclass, replace
from hashlib import sha256
from pathlib import Path

import pytest

import opsroom
from opsroom import kit
from opsroom.engine.migration import Migration
from opsroom.kit.testing.inspecting import replay, story
from tests.players import board, is_overruled, sheet

RELEASED = Path(__file__).with_name("released")
TESTS = RELEASED.parents[1]
AS_FORMAT_1_READ_THEM = json.loads(RELEASED.with_name("format-1.json").read_text("utf-8"))
"""For each save, what its release gave: digests of the journal and the sheets, and open ids."""


@pytest.fixture
def released(tmp_path):
    with ExitStack() as campaigns:
        yield lambda name: campaigns.enter_context(
            opsroom.open(shutil.copy(RELEASED / f"{name}.opsroom", tmp_path))
        )


@pytest.mark.parametrize("name", sorted(path.stem for path in RELEASED.iterdir()))
def test_every_step_replays_to_its_migrated_state(released, name):
    assert replay(released(name)) > 5


def digest(value):
    return sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:16]


@pytest.mark.parametrize("name", AS_FORMAT_1_READ_THEM)
def test_a_save_of_format_1_keeps_all_that_it_held_and_can_be_corrected(name, tmp_path):
    with opsroom.open(shutil.copy(TESTS / name, tmp_path)) as campaign:
        journal = [[e.step, e.text] for e in campaign.log() if not e.is_note]
        had_no_earlier_kills = campaign.show().ruleset in ("over-the-lines", "wings-of-war")
        added = ["notes", "skills"] + (["earlier_kills"] if had_no_earlier_kills else [])
        sheets = {
            page.id: {each.key: each.value for each in page.fields if each.key not in added}
            for page in campaign.sheets()
            if not page.id.startswith("standing-")
        }
        asked = [question.id for question in campaign.show().questions]
        assert [digest(journal), digest(sheets), asked] == AS_FORMAT_1_READ_THEM[name]

        rolls = [entry.roll for entry in campaign.log() if entry.roll]
        if any(entry.question for entry in campaign.log()):
            campaign.undo()
            campaign.redo()
            assert [question.id for question in campaign.show().questions] == asked
        campaign.auto(missions=1)
        assert not rolls or any(is_overruled(campaign, roll) for roll in reversed(rolls))


def test_the_file_is_first_copied_and_keeps_the_date_that_it_was_last_played(tmp_path):
    path = Path(shutil.copy(RELEASED / "club.opsroom", tmp_path))
    os.utime(path, (1_000_000, 1_000_000))
    opsroom.open(path).close()
    assert path.stat().st_mtime == 1_000_000
    with opsroom.open(f"{path}.format-1") as copy, opsroom.open(path) as migrated:
        assert story(copy) == story(migrated)


def test_the_first_of_three_fights_is_corrected_after_flights_that_were_given_out_by_auto(released):
    campaign = released("three-fights")
    first = next(e.question for e in campaign.log() if str(e.question).startswith("debrief"))
    ours, theirs = campaign.question(first).form.engagement.flights
    kill = {theirs.aircraft[0].id: {"fate": "down", "by": [ours.crew[0].id]}}
    campaign.correct(first, kill, why="one was missed")
    assert sheet(campaign, ours.crew[0].id)["kills"] == 1


def test_a_line_of_play_that_was_left_can_be_returned_to(released):
    campaign = released("line-left")
    (line,) = campaign.lines()
    assert (line.left, line.missions) == (None, 5)
    campaign.redo(line=line.id)
    assert campaign.show().missions == 5


def test_a_pilot_who_was_spared_and_is_still_away_keeps_his_place(released):
    campaign = released("spared")
    campaign.auto(missions=4)
    assert any("Albert Parfitt keeps the place" in line for line in story(campaign))


def test_a_modelled_fight_that_spared_pilots_still_says_so(released):
    campaign = released("spared")
    fight = campaign.question(next(e.question for e in campaign.log() if "Debrief" in e.text))
    assert (fight.given["modelled"], fight.form.engagement.spare_pilots) == (True, True)


def test_a_player_who_joined_is_still_the_same_after_a_correction(released):
    campaign = released("club")
    before = campaign.seat_fingerprints()
    campaign.correct(campaign.log()[0].question, [{"name": each} for each in "ABCD"], why="names")
    assert campaign.seat_fingerprints() == before


@pytest.mark.usefixtures("toys")
class TestARuleSetsOwn:
    @pytest.fixture
    def upgrade(self, monkeypatch):
        import auction

        def to(*migrations, **changes):
            rules = replace(auction.RULES, migrations=migrations, **changes)
            monkeypatch.setattr(auction, "RULES", rules)

        return to

    def test_it_reaches_every_line_of_play_and_runs_once(self, new, upgrade):
        def tip_red(position):
            position.state["purses"]["red"] += 100

        campaign = new("auction")
        campaign.auto(missions=2)
        purse = board(campaign, "purses").facts["red"]
        campaign.undo(to="lot-1/bidding")
        upgrade(Migration(position=tip_red))
        opsroom.open(campaign.path).close()
        with opsroom.open(campaign.path) as migrated:
            migrated.redo()
            assert board(migrated, "purses").facts["red"] == purse + 100
        assert Path(f"{campaign.path}.version-1").exists()

    def test_a_save_of_a_later_version_is_refused_and_left_alone(self, new, upgrade):
        upgrade(Migration())
        path = new("auction").path
        saved = path.read_bytes()
        upgrade()
        with pytest.raises(opsroom.BadFile, match="newer release of the rule set auction"):
            opsroom.open(path)
        assert path.read_bytes() == saved

    def test_a_renamed_step_is_found_by_its_permanent_id_with_the_same_dice(self, new, upgrade):
        import auction

        renamed, unchanged = new("auction"), new("auction")
        unchanged.auto()

        @kit.saved_as("bidding")
        def sealed_bids(sale, umpire):
            return auction.bidding(sale, umpire)

        upgrade(steps=[auction.doors_open, sealed_bids, auction.hammer])
        with opsroom.open(renamed.path) as campaign:
            campaign.auto()
            assert story(campaign) == story(unchanged)

    def test_a_save_in_a_step_that_is_gone_says_so_and_can_still_be_read(self, new, upgrade):
        import auction

        path = new("auction").path
        upgrade(steps=[auction.doors_open, auction.hammer])
        with opsroom.open(path) as campaign:
            assert campaign.show().step == "lot-1/bidding"
            with pytest.raises(opsroom.BrokenRule, match="no longer has the step 'bidding'"):
                campaign.auto()

    def test_it_reaches_the_gone_who_are_stored_in_pages(self, new, monkeypatch):
        def knight_the_gone(position):
            for pilot in position.state["roster"]["gone"]:
                pilot["name"] = f"Sir {pilot['name']}"

        (campaign := new("battle-of-britain")).auto()
        module = sys.modules["opsroom.rulesets.battle_of_britain"]
        migrations = [*module.RULES.migrations, Migration(position=knight_the_gone)]
        monkeypatch.setattr(module, "RULES", replace(module.RULES, migrations=migrations))
        with opsroom.open(campaign.path) as migrated:
            fallen = [row[0] for row in board(migrated, "roll-of-honour").rows]
        assert fallen == [name for name in fallen if " Sir " in name] != []

    def test_one_that_leaves_a_state_unfit_is_not_kept_and_can_be_mended(self, new, upgrade):
        path = new("auction").path
        saved = path.read_bytes()
        upgrade(Migration(position=lambda position: position.state.update(sold="none")))
        with pytest.raises(opsroom.BadFile, match=r"version 2 of Auction \(sold: Input should"):
            opsroom.open(path)
        assert path.read_bytes() == saved
        upgrade(Migration(position=lambda position: position.state.update(sold=1)))
        with opsroom.open(path) as mended:
            assert mended.show().missions == 1

    def test_a_field_that_is_renamed_without_one_is_refused_and_not_reset(self, new, upgrade):
        import auction

        path = new("auction").path
        kept = [(each.name, each.type) for each in fields(auction.Sale) if each.name != "sold"]
        upgrade(state=make_dataclass("Sale", [*kept, ("lots_sold", int, 0)]))
        with (
            opsroom.open(path) as campaign,
            pytest.raises(opsroom.BadFile, match="sold: there is no"),
        ):
            campaign.show()

    def test_a_state_that_belies_its_annotations_is_never_saved(self, new, upgrade):
        import auction

        def spoil(sale, umpire, given):
            sale.purses["red"] = "plenty"

        upgrade(actions=[replace(auction.RULES.actions[0], take=spoil)])
        campaign = new("auction")
        with pytest.raises(opsroom.BrokenRule, match="does not fit its annotation"):
            campaign.act("join", "green")
        assert board(campaign, "purses").facts["red"] == 0

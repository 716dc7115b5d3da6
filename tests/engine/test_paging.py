import json
import os
import shutil
import sqlite3
import zlib
from dataclasses import dataclass, field
from unittest.mock import patch

import pytest

import opsroom
from opsroom.engine import paging
from opsroom.engine.codec import to_json
from opsroom.engine.paging import ITEMS_TO_A_PAGE, PagedList, Snapshot
from opsroom.kit.testing.inspecting import answer_next, story
from opsroom.rendering.news import headlines
from tests.players import amend, sheet


@dataclass
class Grave:
    id: str
    name: str


@dataclass
class Yard:
    graves: PagedList[Grave] = field(default_factory=PagedList)


def yard_of(count):
    return Yard(PagedList(Grave(f"g{n}", f'Zoë {{"$page":"{n:032}"}}') for n in range(count)))


@pytest.fixture
def pages_parsed():
    """Counts the pages that are made into objects, and not the states."""
    with patch.object(paging, "_parsed", wraps=paging._parsed) as parse:
        yield lambda: sum(call.args[1].startswith(b"[") for call in parse.call_args_list)


@pytest.mark.parametrize("count", [0, 1, ITEMS_TO_A_PAGE, 3 * ITEMS_TO_A_PAGE + 1])
def test_a_list_comes_back_whole_and_in_order(count):
    snapshot = Snapshot.of(yard_of(count))
    assert to_json(snapshot.read(Yard)) == json.loads(snapshot.whole()) == to_json(yard_of(count))
    assert [each.id for each in reversed(snapshot.read(Yard).graves)][-1:] == ["g0"][:count]


def test_only_the_page_that_is_wanted_is_parsed_and_written_again(pages_parsed):
    before = Snapshot.of(yard_of(100))
    yard = before.read(Yard)
    assert len(list(yard.graves.names())) == 100
    assert (yard.graves.get("nobody"), pages_parsed()) == (None, 0)
    yard.graves.get("g20").name = "Renamed"
    after = Snapshot.of(yard)
    assert (pages_parsed(), len(after.pages.keys() - before.pages.keys())) == (1, 1)
    assert after.read(Yard).graves.get("g20").name == "Renamed"


def test_items_are_found_after_others_have_come_and_a_whole_page_has_gone():
    graves = Snapshot.of(yard_of(2 * ITEMS_TO_A_PAGE)).read(Yard).graves
    assert graves.get("new") is None
    graves.append(newcomer := Grave("new", "New"))
    assert graves.get("new") is newcomer
    for number in range(ITEMS_TO_A_PAGE):
        graves.remove(graves.get(f"g{number}"))
    assert (graves.get("g0"), graves.get("g20").id, graves.get("new")) == (None, "g20", newcomer)


def test_a_list_that_was_stored_whole_or_in_another_order_holds_the_same():
    whole = to_json(yard_of(40))
    whole["graves"].reverse()
    migrated = Snapshot(json.dumps(whole).encode())
    assert Snapshot.of(yard_of(40)).holds_the_same_as(migrated, Yard)
    assert not Snapshot.of(yard_of(41)).holds_the_same_as(migrated, Yard)


class TestInACampaign:
    @pytest.fixture
    def club(self, new):
        (campaign := new("over-the-lines", players=16, missions=0)).auto(missions=40)
        return campaign

    def test_a_mission_parses_no_more_pages_when_there_are_many_dead(self, club, pages_parsed):
        for _ in range(3):
            answer_next(club)
        assert len(Snapshot.of(club._game.state()).pages) > 5
        assert pages_parsed() <= 2

    def test_the_file_is_asked_no_more_often_when_there_are_many_dead(self, club, new):
        def queries(campaign):
            # With another date, none of its pages is found in the cache.
            os.utime(campaign.path, (0, 0))
            with opsroom.open(campaign.path) as reopened:
                reopened._archive._database.set_trace_callback((asked := []).append)
                reopened.show(brief=True)
            return len(asked)

        (young := new("over-the-lines", players=16, missions=0)).auto(missions=5)
        assert queries(club) == queries(young)

    def test_a_man_long_dead_is_renamed_brought_back_and_undone(self, club):
        dead = next(e for e in club.log() if " is killed." in e.text)
        ((man, name),) = dead.mentions.items()
        club.act("rename", {"who": man, "name": "Lazarus"})
        assert "Lazarus is killed." in story(club)
        amend(club, man, status="serving")
        assert sheet(club, "Lazarus")["status"] == "serving"
        club.undo(), club.undo()
        assert (club.card(man).name.endswith(name), sheet(club, man)["status"]) == (True, "killed")

    def test_one_mans_lines_are_those_of_the_journal_that_mention_him(self, club):
        club.undo(to="mission-30")
        club.auto(missions=2)
        journal = club.log()
        for man in {each for entry in journal[::97] for each in entry.mentions}:
            his = [entry for entry in journal if man in entry.mentions]
            assert club.record_of(man) == his
            brief = club.record_of(man, brief=True)
            assert (brief[0], headlines(brief)) == (his[0], headlines(his))

    def test_a_page_that_was_first_made_in_a_dry_run_is_stored_when_it_is_made_again(self, club):
        roster = b"name,status\nOld Hand,killed"
        for dry_run in (True, False):
            opsroom.import_roster(club, roster, side="german", dry_run=dry_run)
        with opsroom.open(shutil.copy(club.path, club.path.with_stem("copy"))) as copy:
            assert sheet(copy, "Old Hand")["status"] == "killed"

    def test_a_page_that_has_been_tampered_with_since_it_was_read_is_damage(self, club):
        os.utime(club.path, (0, 0))
        with opsroom.open(club.path) as campaign:
            campaign.show()
        with sqlite3.connect(club.path) as database:
            database.execute("UPDATE pages SET page = ?", (zlib.compress(b"[]"),))
        database.close()
        with opsroom.open(club.path) as campaign, pytest.raises(opsroom.BadFile, match="damaged"):
            campaign.show()

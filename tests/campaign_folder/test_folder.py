import json
import os
import shutil
import sqlite3
import unicodedata
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import date, datetime

import pytest

import opsroom
from opsroom.campaign_folder import Folder


@pytest.fixture
def folder(tmp_path):
    return Folder(tmp_path)


@pytest.fixture
def path(new):
    (campaign := new("battle-of-britain")).close()
    return campaign.path


@pytest.fixture
def link(folder, path):
    """Gives the name of the campaign that the RAF's link opens, if any."""
    secret = next(iter(folder.keys.to_seats(path))).secret
    return lambda: (key := Folder(folder.path).keys.find(secret)) and key.campaign


def play_on(path, day):
    with opsroom.open(path) as campaign:
        campaign.act("add", {"name": f"Day {day}", "why": "to mark the day"})
    evening = datetime(2026, 3, day, 21).timestamp()
    os.utime(path, (evening, evening))


def last_day_in(path):
    with opsroom.open(path) as campaign:
        return [page.name for page in campaign.sheets() if page.name.startswith("Day")][-1]


class TestLinks:
    def test_follow_a_campaign_that_is_renamed(self, folder, path, link):
        folder.campaigns.rename(path, "Kenley")
        assert link() == "Kenley"

    def test_follow_a_file_that_is_renamed_by_hand_though_another_takes_its_name(self, path, link):
        path.rename(path.with_stem("Kenley"))
        opsroom.new("battle-of-britain", path).close()
        assert link() == "Kenley"

    def test_stay_with_the_original_when_it_is_copied(self, folder, path, link):
        folder.campaigns.copy(path)
        shutil.copy(path, path.with_stem("by hand"))
        folder.bin.put(path)
        assert link() is None
        folder.bin.restore(folder.bin.contents()[0].id)
        assert link() == path.stem

    def test_of_the_release_still_open(self, tmp_path, path):
        with opsroom.open(path) as campaign:
            key = {"campaign": path.stem, "fingerprint": campaign.fingerprint}
        keys = [key | {"seat": "raf", "secret": "old"}, key | {"seat": "luftwaffe", "secret": None}]
        (tmp_path / ".seat-keys.json").write_text(json.dumps(keys))
        folder = Folder(tmp_path)
        assert [each.secret for each in folder.keys.to_seats(path)][:2] == ["old", None]

    def test_are_all_kept_when_two_servers_issue_them_at_once(self, tmp_path, new):
        paths = [new("battle-of-britain").path for _ in range(4)]
        with ThreadPoolExecutor(4) as servers:
            issued = list(servers.map(lambda each: Folder(tmp_path).keys.to_seats(each), paths))
        assert issued == [Folder(tmp_path).keys.to_seats(each) for each in paths]

    def test_are_kept_in_a_file_that_is_never_replaced(self, folder, path, link):
        (registry,) = folder.path.rglob("registry.*")
        inode = registry.stat().st_ino
        folder.keys.change(path, "raf", None)
        assert (registry.stat().st_ino, link()) == (inode, None)


class TestNames:
    def test_a_new_name_that_is_taken_changes_nothing(self, folder, path, new):
        other = new("long-haul").path
        with pytest.raises(opsroom.BadFile, match="already a campaign"):
            folder.campaigns.rename(path, other.stem.upper())
        assert set(folder.campaigns.paths().values()) == {path, other}

    def test_only_its_case_can_be_changed(self, folder, path):
        assert folder.campaigns.rename(path, "CAMPAIGN-1").stem == "CAMPAIGN-1"

    @pytest.mark.parametrize(("kept", "uploaded"), [("NFC", "NFD"), ("NFD", "NFC")])
    def test_an_upload_that_only_spells_an_accent_otherwise_gets_another(
        self, folder, path, kept, uploaded
    ):
        content = path.read_bytes()
        path.rename(path.with_stem(unicodedata.normalize(kept, "Zoë")))
        folder.campaigns.take_in(unicodedata.normalize(uploaded, "Zoë"), content)
        assert sorted(folder.campaigns.paths()) == ["Zoë", "Zoë 2"]

    def test_the_file_that_macos_puts_beside_a_campaign_is_not_listed(self, folder, path):
        path.with_name(f"._{path.name}").write_bytes(b"\0\5\26\7")
        assert [each.name for each in folder.campaigns.listing()] == [path.stem]


class TestTheBin:
    def test_a_campaign_comes_back_beside_one_that_has_taken_its_name(self, folder, path):
        folder.bin.put(path)
        opsroom.new("long-haul", path).close()
        assert folder.bin.restore(folder.bin.contents()[0].id).stem == "campaign-1 2"
        assert folder.bin.contents() == []

    def test_deleting_for_good_leaves_no_copy(self, folder, path):
        folder.backups.refresh_all()
        folder.bin.put(path)
        folder.bin.delete(folder.bin.contents()[0].id)
        assert (folder.bin.contents(), list(folder.path.rglob("*.opsroom"))) == ([], [])

    def test_a_file_that_was_deleted_by_hand_comes_back_from_its_backup(self, folder, path, link):
        folder.backups.refresh_all()
        path.unlink()
        (missing,) = folder.bin.contents()
        folder.bin.restore(missing.id)
        assert link() == path.stem


class TestBackups:
    @pytest.fixture
    def days(self, folder, path):
        with opsroom.open(path) as campaign:
            campaign.auto(missions=1)
        for day in range(1, 25, 2):
            play_on(path, day)
            folder.backups.refresh_all()
        return lambda now=path: list(folder.backups.of(folder.campaigns.entry(now)))

    def test_the_last_ten_days_of_play_are_kept_under_any_name(self, folder, path, days):
        renamed = folder.campaigns.rename(path, "Kenley")
        assert days(renamed) == [date(2026, 3, day) for day in range(23, 3, -2)]

    def test_one_is_restored_with_its_links_and_loses_nothing(self, folder, path, days, link):
        folder.bin.replace_with_backup(path, date(2026, 3, 7))
        assert (last_day_in(path), link()) == ("Day 7", path.stem)
        assert last_day_in(folder.bin.restore(folder.bin.contents()[0].id)) == "Day 23"

    def test_a_damaged_file_replaces_none_and_is_restored_from_one(self, folder, path, days):
        kept = days()
        path.write_bytes(path.read_bytes()[:9000])
        folder.backups.refresh_all()
        assert days() == kept
        folder.bin.replace_with_backup(path, kept[0])
        assert last_day_in(path) == "Day 23"

    def test_one_made_after_a_crash_is_whole(self, folder, path):
        crashed = path.with_stem("crashed")
        with closing(sqlite3.connect(path)) as database:
            database.execute("PRAGMA cache_size = 1")
            database.execute("UPDATE charter SET charter = zeroblob(500000)")
            for suffix in ("", "-journal"):
                shutil.copy(f"{path}{suffix}", f"{crashed}{suffix}")
        folder.backups.refresh(crashed)
        (backup,) = folder.backups.of(folder.campaigns.entry(crashed)).values()
        with opsroom.open(backup) as campaign:
            assert campaign.show().questions

import os
import sqlite3
import stat
import subprocess
import sys
from contextlib import closing

import pytest
import zstandard
from filelock import FileLock

from planner.app.waybook import Waybook
from planner.store import database
from planner.store.backups import backups, restore_backup
from planner.store.errors import Damaged
from planner.store.index import TRIP_COLUMNS, VERSIONS_KEPT
from planner.trip.errors import Refusal
from planner.trip.notebook import Pack
from tests.trips import FLORENCE, opened_app


def rows(path, query):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(query).fetchall()


async def planned_and_backed_up():
    async with opened_app() as app:
        trip = await app.plan(FLORENCE)
    async with opened_app():
        return trip


async def test_a_trip_reopens_whole_and_keeps_its_new_title(app):
    trip = await app.plan(FLORENCE)
    await app.rename(trip.id, '京都 / 秋: "紅葉"?')
    async with opened_app() as reopened:
        assert await reopened.trip(trip.id) == trip.but(title='京都 / 秋: "紅葉"?')
        assert [summary.title for summary in await reopened.trips()] == ['京都 / 秋: "紅葉"?']


async def test_a_duplicate_goes_its_own_way(app):
    trip = await app.plan(FLORENCE)
    copy = await app.duplicate(trip.id)
    await app.delete(trip.id)
    assert (await app.trip(copy.id)).days == trip.days


async def test_checkpoints_name_no_class_of_ours(app, home):
    await app.plan("Springfield in May")
    await app.plan(FLORENCE)
    blobs = rows(home / "trips.db", "SELECT checkpoint FROM checkpoints UNION ALL SELECT value FROM writes")
    assert blobs and not any(b"planner." in zstandard.decompress(blob) for (blob,) in blobs)


async def test_deleting_removes_every_row_from_the_backups_too(home):
    trip = await planned_and_backed_up()
    async with opened_app() as app:
        await app.delete(trip.id)
        with pytest.raises(Refusal, match="no trip"):
            await app.trip(trip.id)
    for path in (home / "trips.db", backups(home)[0].path):
        assert [rows(path, f"SELECT * FROM {table}") for table in TRIP_COLUMNS] == [[]] * len(TRIP_COLUMNS)
        assert trip.id.encode() not in path.read_bytes()


async def test_history_is_bounded_but_keeps_the_first_plan(app, home):
    trip = await app.plan("Florence on 12 October 2027")
    for number in range(VERSIONS_KEPT + 5):
        await app.change(trip.id, Pack(item=f"Sock {number}"))
    versions = await app.versions(trip.id)
    assert (len(versions), versions[-1].change) == (VERSIONS_KEPT + 1, "First plan")
    assert rows(home / "trips.db", "SELECT count(*) FROM checkpoints") == [(VERSIONS_KEPT + 1,)]


async def test_files_are_private(home):
    await planned_and_backed_up()
    async with opened_app() as app:
        app.save_preferences(app.preferences)
        assert [path.name for path in (home, *home.rglob("*")) if path.stat().st_mode & stat.S_IRWXO] == []


async def test_a_damaged_database_is_left_alone_and_a_backup_restores_it(home):
    trip = await planned_and_backed_up()
    (home / "trips.db").write_bytes(b"not a database" * 500)
    with pytest.raises(Damaged, match="backups"):
        await Waybook.open()
    aside = restore_backup(home, backups(home)[0])
    assert (aside / "trips.db").read_bytes() == b"not a database" * 500
    async with opened_app() as app:
        assert await app.trip(trip.id) == trip


async def test_data_from_a_newer_version_is_refused_untouched(home):
    await planned_and_backed_up()
    rows(home / "trips.db", "PRAGMA user_version = 99")
    before = (home / "trips.db").read_bytes()
    with pytest.raises(Refusal, match="newer Waybook"):
        await Waybook.open()
    assert (home / "trips.db").read_bytes() == before


@pytest.mark.parametrize(("content", "cause"), [("{oops", "damaged"), ('{"format": 99, "x": 1}', "newer")])
async def test_unreadable_preferences_are_reported_and_never_overwritten(home, content, cause):
    home.mkdir()
    (home / "preferences.json").write_text(content)
    async with opened_app() as app:
        assert cause in app.notices[0]
        app.save_preferences(app.preferences.but(units="metric"))
    assert [path.read_text() for path in home.glob("preferences-unread-*")] == [content]
    async with opened_app() as app:
        assert (app.preferences.units, app.notices) == ("metric", [])


async def test_a_full_disk_is_named_and_loses_nothing(app):
    trip = await app.plan(FLORENCE)
    await app.store.saver.conn.execute("PRAGMA max_page_count = 1")  # SQLite raises it to the present size
    with pytest.raises(Refusal, match="disk is full"):
        await app.change(trip.id, Pack(item="Kite"))
    assert await app.trip(trip.id) == trip


async def test_a_trip_in_use_elsewhere_is_not_written(app, home, monkeypatch):
    monkeypatch.setattr("planner.store.access.OTHER_PROCESS_SECONDS", 0.05)
    trip = await app.plan(FLORENCE)
    with FileLock(home / "locks" / trip.id), pytest.raises(Refusal, match="Another Waybook"):
        await app.change(trip.id, Pack(item="Kite"))
    assert (await app.change(trip.id, Pack(item="Kite"))).packed == {"Kite": True}


async def test_a_folder_that_cannot_be_used_is_named(home):
    home.write_text("a file, where the folder should be")
    with pytest.raises(Refusal, match=f"cannot use {home}"):
        await Waybook.open()


async def test_a_migration_is_backed_up_first_and_is_undone_if_it_fails(home, monkeypatch):
    async with opened_app() as app:
        trip = await app.plan(FLORENCE)
    monkeypatch.setattr(database, "FORMAT", database.FORMAT + 1)
    steps = database.MIGRATIONS
    monkeypatch.setattr(database, "MIGRATIONS", (*steps, ("DELETE FROM trips", "not SQL")))
    with pytest.raises(Refusal):
        await Waybook.open()
    assert rows(backups(home)[0].path, "SELECT id FROM trips") == [(trip.id,)]
    monkeypatch.setattr(database, "MIGRATIONS", (*steps, ("ALTER TABLE trips ADD COLUMN colour TEXT",)))
    async with opened_app() as app:
        assert await app.trip(trip.id) == trip


@pytest.mark.skipif(not hasattr(os, "fork"), reason="the trial forks")
def test_nothing_shown_as_done_is_lost_to_a_kill():
    trial = subprocess.run([sys.executable, "-m", "tests.kills", "6"], capture_output=True, text=True)
    assert trial.returncode == 0, trial.stderr

"""Unexpected errors, damaged data, and folders that cannot be used."""

import asyncio
import logging
import sqlite3
import threading
from contextlib import closing

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QDialog

from desktop.trouble.unexpected import reporting_failures
from planner.app.log import log_file, start_log
from planner.services.keys import get_key
from planner.store.backups import back_up, backups
from planner.store.folder import DATABASE

KEY = "made-up-key-0123456789"
RUBBISH = b"not a database " * 500


def fail():
    raise ValueError(f"<b>odd</b> {KEY}")


async def fail_later():
    fail()


FAILURES = {
    "slot": lambda desk: QTimer.singleShot(0, fail),
    "callback": lambda desk: asyncio.get_running_loop().call_soon(fail),
    "task": lambda desk: desk.tasks.start(desk.engine.run(lambda app: fail_later())),
    "thread": lambda desk: threading.Thread(target=fail).start(),
}


@pytest.fixture
def log(monkeypatch):
    monkeypatch.setenv("TAVILY_API_KEY", KEY)
    get_key("tavily")
    monkeypatch.setattr(logging.getLogger(), "handlers", [])
    start_log()
    handler = logging.getLogger().handlers[0]
    yield log_file()
    handler.close()


@pytest.mark.parametrize("where", FAILURES)
def test_an_unexpected_error_gets_one_dialog_and_a_log_without_keys(traveller, log, caplog, where):
    window = traveller.open().window
    with reporting_failures(window):
        for _ in range(3):
            FAILURES[where](traveller.desk)
        traveller.wait_for(lambda: log.read_text().count("ValueError: <b>odd</b> [key]") == 3)
        traveller.wait_for(lambda: traveller.sees("ValueError: <b>odd</b> [key]"))
        assert len(window.findChildren(QDialog)) == 1 and KEY not in log.read_text()
        traveller.click("Close")
        traveller.click("Guides")
        assert traveller.find("Stored guides").rows
    caplog.clear()  # these were meant


@pytest.fixture
def backed_up(planner, home):
    """The title of a trip that a backup holds."""
    back_up(home)
    return planner.trip.title


def test_a_database_damaged_at_the_start_is_restored_without_a_restart(traveller, backed_up, home):
    traveller.quit()
    (home / DATABASE).write_bytes(RUBBISH)
    (home / "backups" / "20990101T000000.db").write_bytes(RUBBISH)
    traveller.open(wait=False).click("Restore")
    assert traveller.sees("damaged too") and (home / DATABASE).read_bytes() == RUBBISH
    traveller.find("Backup").setCurrentIndex(1)
    traveller.click("Restore")
    assert [trip.title for trip in traveller.desk.trips] == [backed_up] and not traveller.sees("damaged")
    assert [kept.read_bytes() for kept in home.glob(f"replaced-*/{DATABASE}")] == [RUBBISH]
    assert traveller.plan().days


def test_damage_found_later_is_restored_too(traveller, backed_up, home):
    id = traveller.trip.id
    with closing(sqlite3.connect(home / DATABASE)) as database, database:
        database.execute("UPDATE checkpoints SET checkpoint = ?", (RUBBISH,))
    traveller.desk.open_trip(id)
    traveller.click("Restore")
    traveller.desk.open_trip(id)
    traveller.settle()
    assert traveller.trip.title == backed_up and traveller.trip.days


def test_with_no_backup_the_way_out_is_given(traveller, home):
    home.mkdir()
    (home / DATABASE).write_bytes(RUBBISH)
    traveller.open(wait=False).find("Not now")
    assert traveller.sees("There is no backup") and not backups(home) and not traveller.all_named("Restore")


def test_newer_data_is_explained_in_the_window(traveller, home):
    home.mkdir()
    with closing(sqlite3.connect(home / DATABASE)) as database:
        database.execute("PRAGMA user_version = 99")
    traveller.open(wait=False).settle()
    assert traveller.sees("saved by a newer Waybook") and traveller.sees("could not be opened")
    traveller.plan()
    assert traveller.sees("saved by a newer Waybook") and traveller.front is traveller.window


def test_a_folder_that_cannot_be_used_is_explained_in_the_window(traveller, home):
    home.write_text("a file is in the way")
    traveller.open(wait=False).settle()
    assert traveller.sees("Waybook cannot use")


@pytest.mark.parametrize(("pragma", "cause"), [("max_page_count = 1", "disk is full"), ("query_only = 1", "read-only")])
def test_a_disk_that_takes_no_more_is_explained_and_the_trip_stays(planner, pragma, cause):
    async def limit(app):
        await app.store.saver.conn.execute(f"PRAGMA {pragma}")

    id = planner.trip.id
    planner.desk.tasks.start(planner.desk.engine.run(limit))
    planner.settle()
    planner.desk.duplicate()
    planner.settle()
    assert cause in planner.toast and planner.trip.id == id

"""The SQLite file of stored pages. Each call has its own connection, so any thread or process may use it."""

import json
import sqlite3
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from datetime import date
from math import cos, radians
from pathlib import Path
from typing import Any, Literal, NamedTuple

from filelock import FileLock
from pydantic import ValidationError

from planner.atlas.keys import name_key
from planner.guides.page import Page
from planner.services.private_files import private_file
from planner.trip.errors import Refusal
from planner.trip.location import Point
from planner.trip.units import KM_PER_DEGREE

Origin = Literal["pack", "dump", "fetched"]

DATABASE = "guides.db"
FORMAT = 1
BUSY_SECONDS = 30
SAME_PAGE_DEGREES = 0.5  # pages of one title and site that are nearer than this are versions of each other

_COLUMNS = "title, name_key, city_key, country, lat, lon, site, revision, origin, kept, places, size, districts, body"
_SCHEMA = f"""
    PRAGMA auto_vacuum = FULL;
    PRAGMA journal_mode = WAL;
    BEGIN IMMEDIATE;
    CREATE TABLE pages (id INTEGER PRIMARY KEY AUTOINCREMENT, {_COLUMNS});
    CREATE INDEX pages_by_title ON pages (title);
    CREATE INDEX pages_by_name ON pages (name_key);
    CREATE INDEX pages_by_position ON pages (lat, lon);
    CREATE TABLE suggestions (town TEXT PRIMARY KEY, guide TEXT NOT NULL);
    CREATE TABLE searches (town TEXT PRIMARY KEY, made TEXT NOT NULL);
    PRAGMA user_version = {FORMAT};
    COMMIT;
"""
_SAME_PAGE = f"""pages.title = incoming.title AND pages.site = incoming.site
    AND abs(pages.lat - incoming.lat) + abs(pages.lon - incoming.lon) < {SAME_PAGE_DEGREES}"""
_CLAIM_DISTRICTS = """
    UPDATE pages SET city_key = city.name_key FROM pages AS city, json_each(city.districts) AS district
    WHERE pages.title = district.value AND pages.site = city.site AND pages.city_key = '' AND pages.id != city.id"""


class Damaged(Refusal):
    """The file cannot be read. Adding guides starts a new one."""


class Entry(NamedTuple):
    """What is known of a page without unpacking it. A changed page gets a new id."""

    id: int
    title: str
    name_key: str
    city_key: str  # empty unless it is a district
    country: str
    lat: float
    lon: float
    site: str
    origin: Origin
    kept: str  # an ISO date
    places: int
    size: int  # bytes

    @property
    def point(self) -> Point:
        return Point(lat=self.lat, lon=self.lon)


class Kept(NamedTuple):
    pages: int
    places: int
    replaced: int
    outdated: int  # left out, as the library or the same file has a later version


class Shelf:
    """Every failure is a `Refusal`. Reading never creates the file."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / DATABASE

    def entries(self) -> list[Entry]:
        return self._entries("1")

    def named(self, name: str) -> list[Entry]:
        return self._entries("name_key = ?", name_key(name))

    def near(self, point: Point, km: float) -> list[Entry]:
        """The nearest first."""
        tall = km / KM_PER_DEGREE
        wide = tall / cos(radians(min(abs(point.lat) + tall, 90)))
        box = "lat BETWEEN ? AND ? AND 180 - abs(180 - abs(lon - ?)) <= ?"
        found = self._entries(box, point.lat - tall, point.lat + tall, point.lon, wide)
        return sorted((e for e in found if point.km_to(e.point) <= km), key=lambda e: point.km_to(e.point))

    def pages(self, ids: Sequence[int]) -> list[Page]:
        """In the order asked for, without any that were removed meanwhile."""
        bodies = dict(
            self._select("SELECT id, body FROM pages WHERE id IN (SELECT value FROM json_each(?))", _list(ids))
        )
        with self._explained():
            return [Page.model_validate_json(zlib.decompress(bodies[id])) for id in ids if id in bodies]

    def keep(self, pages: Iterable[Page], origin: Origin, today: date) -> Kept:
        """All or none. They wait in a temporary table, so that the library is locked only for the final copy."""
        with self._writing() as database:
            database.execute(f"CREATE TEMP TABLE incoming ({_COLUMNS})")
            database.execute("CREATE INDEX incoming_by_title ON incoming (title)")
            for page in pages:
                row = _row(page, origin, today)
                database.execute(f"INSERT INTO incoming VALUES ({', '.join('?' * len(row))})", row)
            database.execute("BEGIN IMMEDIATE")
            kept = _take_incoming(database)
            database.execute("COMMIT")
            return kept

    def remove(self, ids: Sequence[int]) -> None:
        with self._writing() as database:
            database.execute("DELETE FROM pages WHERE id IN (SELECT value FROM json_each(?))", (_list(ids),))
            database.execute("DELETE FROM searches")

    def suggestions(self) -> dict[str, str]:
        """Guides in JSON, by the label of their town."""
        return dict(self._select("SELECT town, guide FROM suggestions"))

    def keep_suggestions(self, town: str, guide: str) -> None:
        with self._writing() as database:
            database.execute("REPLACE INTO suggestions VALUES (?, ?)", (town, guide))

    def remove_suggestions(self, town: str) -> None:
        with self._writing() as database:
            database.execute("DELETE FROM suggestions WHERE town = ?", (town,))

    def searched(self, town: str) -> date | None:
        """When Wikivoyage was last asked about a town, whatever it answered."""
        rows = self._select("SELECT made FROM searches WHERE town = ?", town)
        return date.fromisoformat(rows[0][0]) if rows else None

    def note_search(self, town: str, today: date) -> None:
        with self._writing() as database:
            database.execute("REPLACE INTO searches VALUES (?, ?)", (town, today.isoformat()))

    def set_aside_if_damaged(self) -> Path | None:
        """Reads the whole file. Returns where a damaged one was moved to."""
        try:
            if self._select("PRAGMA quick_check(1)") in ([], [("ok",)]):
                return None
        except Damaged:
            pass
        with self._explained():
            for suffix in ("-wal", "-shm"):
                Path(f"{self.path}{suffix}").unlink(missing_ok=True)
            return self.path.replace(self.path.with_suffix(".damaged"))

    def _entries(self, condition: str, *values: object) -> list[Entry]:
        rows = self._select(f"SELECT {', '.join(Entry._fields)} FROM pages WHERE {condition} ORDER BY id", *values)
        return [Entry(*row) for row in rows]

    def _select(self, query: str, *values: object) -> list[tuple[Any, ...]]:
        with self._explained():
            if not self.path.exists():
                return []
            with closing(self._connect()) as database:
                return database.execute(query, values).fetchall() if self._format(database) else []

    @contextmanager
    def _writing(self) -> Iterator[sqlite3.Connection]:
        with self._explained():
            private_file(self.path)
            # SQLite does not wait its turn to switch a new file to WAL.
            with FileLock(self.path.with_suffix(".lock"), mode=0o600), closing(self._connect()) as database:
                if not self._format(database):
                    database.executescript(_SCHEMA)
            with closing(self._connect()) as database:
                yield database

    def _connect(self) -> sqlite3.Connection:
        return sqlite3.connect(self.path, timeout=BUSY_SECONDS, isolation_level=None)

    def _format(self, database: sqlite3.Connection) -> int:
        found = int(database.execute("PRAGMA user_version").fetchone()[0])
        if found > FORMAT:
            raise Refusal(f"The guides in {self.path} were saved by a newer Waybook. Update Waybook to use them.")
        return found

    @contextmanager
    def _explained(self) -> Iterator[None]:
        damaged = Damaged(f"The stored guides in {self.path} are damaged. Add or fetch a guide to start afresh.")
        try:
            yield
        except (zlib.error, ValidationError) as error:
            raise damaged from error
        except (sqlite3.Error, OSError) as error:
            if getattr(error, "sqlite_errorcode", 0) & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                raise damaged from error
            cause = getattr(error, "strerror", error)
            raise Refusal(f"Waybook cannot use {self.path}: {cause}. The stored guides are unchanged.") from error


def _list(ids: Sequence[int]) -> str:
    return json.dumps(list(ids))


def _row(page: Page, origin: Origin, today: date) -> tuple[object, ...]:
    body = zlib.compress(page.model_dump_json(exclude_defaults=True).encode(), level=3)
    where = (page.title, name_key(page.name), name_key(page.city), page.country, page.lat, page.lon)
    whence = (page.site, page.revision, origin, today.isoformat())
    return (*where, *whence, len(page.listings), len(body), json.dumps(page.districts), body)


def _take_incoming(database: sqlite3.Connection) -> Kept:
    def delete_incoming(table: str, condition: str) -> int:
        query = f"DELETE FROM incoming WHERE EXISTS (SELECT 1 FROM {table} WHERE {_SAME_PAGE} AND {condition})"
        return database.execute(query).rowcount

    repeated = delete_incoming("incoming AS pages", "pages.rowid > incoming.rowid")
    outdated = delete_incoming("pages", "pages.revision > incoming.revision")
    replaced = database.execute(f"DELETE FROM pages WHERE EXISTS (SELECT 1 FROM incoming WHERE {_SAME_PAGE})").rowcount
    database.execute(f"INSERT INTO pages ({_COLUMNS}) SELECT * FROM incoming")
    database.execute(_CLAIM_DISTRICTS)
    pages, places = database.execute("SELECT count(*), total(places) FROM incoming").fetchone()
    return Kept(pages, int(places), replaced, outdated + repeated)

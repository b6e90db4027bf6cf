"""The atlas's files. scripts/atlas compiles all but the entry rules."""

import sqlite3
from contextlib import closing
from pathlib import Path

from resources import RESOURCES

FOLDER = RESOURCES / "atlas"
AIRPORTS = FOLDER / "airports.sqlite"
BASEMAP = FOLDER / "basemap.npz"
CLIMATE = FOLDER / "climate.npz"
COUNTRIES = FOLDER / "countries.json"
ENTRY_RULES = FOLDER / "entry-rules.toml"
LAND = FOLDER / "land.npz"
PLACES = FOLDER / "places.sqlite"
RATES = FOLDER / "rates.json"


def select(database: Path, query: str, *values: object) -> list[sqlite3.Row]:
    """A connection costs microseconds, so each query has its own and any thread may ask."""
    with closing(sqlite3.connect(f"{database.as_uri()}?mode=ro&immutable=1", uri=True)) as connection:
        connection.row_factory = sqlite3.Row
        return connection.execute(query, values).fetchall()

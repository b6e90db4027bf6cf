"""Records of named places in open data, which the built-in guides are held to.

To look places up while writing a guide:  python -m tests.witnesses LAT LON KM [NAME ...]
"""

import csv
import gzip
import json
import re
import sqlite3
import sys
import tempfile
from functools import cache
from pathlib import Path

from filelock import FileLock

from planner.trip.location import Point
from planner.trip.text import fold
from tests.outside import outside


def _rows(path):
    with gzip.open(path, "rt", encoding="utf-8", newline="") as file:
        yield from csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)


def _records(folder):
    for row in _rows(folder / "wikipedia-geotagged.tsv.gz"):
        yield row["label"] or row["title"], row["lat"], row["lon"], "wikipedia", row["page_len"]
    for row in _rows(folder / "pins.tsv.gz"):
        yield row["name"], row["lat"], row["lon"], row["kind"], 0
    for row in _rows(folder / "wikivoyage-destinations.tsv.gz"):
        yield row["title"].rpartition("/")[2], row["lat"], row["lon"], "destination", 0
    for name in ("wikivoyage-guides", "wikivoyage-big-cities"):
        with gzip.open(folder / f"{name}.jsonl.gz", "rt", encoding="utf-8") as file:
            for line in file:
                for listing in json.loads(line)["listings"]:
                    yield listing["name"], listing["lat"], listing["lon"], listing["kind"], 0
    for path in folder.glob("osm-*.jsonl.gz"):
        with gzip.open(path, "rt", encoding="utf-8") as file:
            for node in map(json.loads, file):
                yield node["tags"].get("name"), node["lat"], node["lon"], "osm", 0


@cache
def _index():
    """Indexing 1.5 million records takes a while, so the index is kept in the temporary folder."""
    folder = outside("data/places")
    size = sum(file.stat().st_size for file in folder.glob("*.gz"))
    path = Path(tempfile.gettempdir()) / f"waybook-witnesses-{size}.db"
    with FileLock(path.with_suffix(".lock")):
        index = sqlite3.connect(path)
        if not index.execute("SELECT 1 FROM sqlite_master WHERE name = 'position'").fetchone():
            with index:
                index.execute("CREATE TABLE IF NOT EXISTS records (name TEXT, lat REAL, lon REAL, kind, weight INT)")
                located = (record for record in _records(folder) if all(record[:3]))
                index.executemany("INSERT INTO records VALUES (?, ?, ?, ?, ?)", located)
                index.execute("CREATE INDEX position ON records (lat, lon)")
    return index


def records_near(point, km):
    """(name, position, kind) of each record within `km`, longest Wikipedia article first."""
    rows = _index().execute(
        "SELECT name, lat, lon, kind FROM records WHERE lat BETWEEN ?1 - ?3 AND ?1 + ?3"
        " AND lon BETWEEN ?2 - 4 * ?3 AND ?2 + 4 * ?3 AND abs(lon) <= 180 ORDER BY weight DESC",
        (point.lat, point.lon, km / 110),
    )
    records = ((name, Point(lat=lat, lon=lon), kind) for name, lat, lon, kind in rows)
    return [record for record in records if point.km_to(record[1]) <= km]


def _spellings(name):
    """A record's title may add what tells it from its namesakes, after a comma or in brackets."""
    return {fold(form).removeprefix("the ") for form in (name, re.split(r", | \(", name)[0])}


def has_witness(names, point, km):
    wanted = {fold(name).removeprefix("the ") for name in names}
    return any(wanted & _spellings(name) for name, _, _ in records_near(point, km))


def main(lat, lon, km, *names):
    records = records_near(Point(lat=lat, lon=lon), float(km))
    folded = [fold(record[0]) for record in records]
    for wanted in names or [""]:
        key = fold(wanted)
        found = [record for record, name in zip(records, folded, strict=True) if key in name][: 4 if names else 400]
        lines = [f"{name} {point.lat:.4f} {point.lon:.4f} ({kind})" for name, point, kind in found]
        print(f"{wanted}: {' | '.join(lines) or 'none'}" if names else "\n".join(lines))


if __name__ == "__main__":
    main(*sys.argv[1:])

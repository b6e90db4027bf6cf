"""How well raw listings are read and ranked: python -m tests.benchmarks.listings [--sample SEED]

With --sample it prints random readings of hours and prices to be labelled, drawn in proportion to their counts.
"""

import argparse
import csv
import gzip
import random
from collections import defaultdict
from statistics import correlation, fmean

from rapidfuzz import fuzz

from planner.guides.builtin import built_in_guide, built_in_summaries
from planner.guides.intake.pack import read_pack
from planner.guides.intake.skips import Skips
from planner.guides.listings.duplicates import Register
from planner.guides.listings.guide import places_of
from planner.guides.listings.hours import ASSUMED, read_hours
from planner.guides.listings.places import USUAL_VISITING
from planner.guides.listings.prices import read_price
from planner.trip.text import fold
from tests.outside import SHARED

PLACES = SHARED / "data/places"
SAMPLE = 200
FEWEST_MATCHED = 8  # sights of a town, for its ranking to be measured
CELLS_A_DEGREE = 200  # about 500 m
SAME_TITLE = 88


def rows(name):
    with gzip.open(PLACES / name, "rt", encoding="utf-8") as file:
        yield from csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)


def readings(field):
    def read(row):
        if field == "hours":
            return read_hours(row["text"], row["country"], USUAL_VISITING)
        price = read_price(row["text"], row["country"])
        return price and f"{price.usual}{' for one' * price.for_one}"

    return [(row, int(row["count"]), read(row)) for row in rows("hours-and-prices.tsv.gz") if row["field"] == field]


def report_reading():
    for field in ("hours", "price"):
        found = readings(field)
        total = sum(count for _, count, _ in found)
        read = sum(count for _, count, reading in found if reading)
        timeless = sum(count for _, count, reading in found if reading and ASSUMED in reading)
        print(
            f"{field}: {read / total:.1%} of {total:,} read"
            + f", {timeless / total:.1%} as days alone" * bool(timeless)
        )


def print_sample(seed):
    for field in ("hours", "price"):
        read = [found for found in readings(field) if found[2]]
        drawn = random.Random(seed).choices(read, [count for _, count, _ in read], k=SAMPLE)
        for number, (row, _, reading) in enumerate(drawn, start=1):
            print(number, row["country"], row["text"], "=>", reading)


def ranks(values):
    ordered = sorted(values)
    return [ordered.index(value) + ordered.count(value) / 2 for value in values]


def agreement(towns):
    """Each town is a list of (our importance, place in the page's order, the reference's measure)."""
    towns = [town for town in towns if len(town) >= FEWEST_MATCHED and len({row[2] for row in town}) > 1]
    ours = [correlation(ranks([row[0] for row in town]), ranks([row[2] for row in town])) for town in towns]
    order = [correlation(ranks([-row[1] for row in town]), ranks([row[2] for row in town])) for town in towns]
    return (
        f"mean Spearman {fmean(ours):.2f} (the page's own order: {fmean(order):.2f}), "
        f"{len(towns)} towns, {sum(map(len, towns)):,} sights"
    )


def ranked_sights(page):
    order = {listing.name: number for number, listing in enumerate(page.listings)}
    return [
        (place, order.get(place.name, len(order)))
        for place in places_of([page], page.name)
        if place.role == "sight" and place.point
    ]


def against_built_in(pages):
    for summary in built_in_summaries():
        curated = Register(summary.name, built_in_guide(summary.id).with_role("sight"))
        for page in pages:
            if page.name in (summary.name, *summary.aliases) and page.country == summary.country:
                twins = [(place, order, curated.twin_of(place)) for place, order in ranked_sights(page)]
                yield [(place.importance, order, twin.importance) for place, order, twin in twins if twin]


def against_wikipedia(pages):
    def cell(lat, lon):
        return round(float(lat) * CELLS_A_DEGREE), round(float(lon) * CELLS_A_DEGREE)

    def around(place):
        row, column = cell(place.lat, place.lon)
        return [(row + down, column + across) for down in (-1, 0, 1) for across in (-1, 0, 1)]

    towns = [(page, ranked_sights(page)) for page in pages if sum(each.kind == "see" for each in page.listings) >= 15]
    wanted = {each for _, sights in towns for place, _ in sights for each in around(place)}
    articles = defaultdict(list)
    for row in rows("wikipedia-geotagged.tsv.gz"):
        if (at := cell(row["lat"], row["lon"])) in wanted and row["page_len"] and not row["label"]:
            articles[at].append((fold(row["title"].split("(")[0].split(",")[0]), int(row["page_len"])))
    for page, sights in towns:
        town = []
        for place, order in sights:
            names = {fold(name) for name in place.names} - {fold(page.name)}
            near = (article for each in around(place) for article in articles[each])
            if lengths := [size for title, size in near if any(fuzz.ratio(title, n) >= SAME_TITLE for n in names)]:
                town.append((place.importance, order, max(lengths)))
        yield town


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sample", type=int, metavar="SEED")
    seed = parser.parse_args().sample
    if seed is not None:
        print_sample(seed)
        return
    report_reading()
    with gzip.open(PLACES / "wikivoyage-guides.jsonl.gz") as stream:
        pages = list(read_pack(stream, Skips()))
    print("ranking against the built-in guides:", agreement(against_built_in(pages)))
    print("ranking against Wikipedia page length:", agreement(against_wikipedia(pages)))


if __name__ == "__main__":
    main()

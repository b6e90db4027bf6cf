"""The usual trip and one ten times its size, which every front end is timed on."""

from dataclasses import dataclass
from random import Random

from tests.planner.imports.samples import csv_of
from tests.trips import in_future

SYLLABLES = ("ka", "mi", "no", "shi", "ta", "ra", "yu", "ko", "sen", "ji", "ma", "do")
QUESTION, ORDER = "How much is food?", "We have a child with us now"


@dataclass(frozen=True)
class Size:
    name: str
    request: str
    places: int  # in the file that is imported


SIZES = (
    Size("7 days", f"Istanbul, 7 days from {in_future(100)}, from Oslo, 2 people, 4000 EUR", 500),
    Size(
        "70 days",
        "Delhi, Jaipur, Goa, Bangkok, Chiang Mai, Hanoi, Hong Kong, Beijing, Seoul, Tokyo, Kyoto, Singapore, Bali and "
        f"Sydney, 70 days from {in_future(100)}, from Oslo, 2 people",
        5000,
    ),
)


def invented_places(count, towns):
    """Names, notes and positions, scattered over the towns."""
    chance = Random(1)
    for number in range(count):
        town = chance.choice(towns)
        name = " ".join("".join(chance.choices(SYLLABLES, k=3)).title() for _ in range(2))
        position = (round(chance.gauss(at, 0.05), 5) for at in (town.lat, town.lon))
        yield name, f"A friend's tip, number {number}", *position


def places_file(size, trip, folder):
    file = folder / "places.csv"
    file.write_bytes(csv_of(list(invented_places(size.places, [stay.town for stay in trip.stays]))))
    return file

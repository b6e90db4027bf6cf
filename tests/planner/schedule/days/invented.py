"""Random guides, parties and changes, each made from a seeded `random.Random`."""

from datetime import date, time, timedelta
from decimal import Decimal
from typing import get_args

from planner.trip.change import Add, Move, Pin, Remove, ReplanDay, SetLength, SetNote, Swap
from planner.trip.guide import Area, DailyCosts, DayTrip, Dish, Guide, MealTimes, Transit
from planner.trip.money import Money, PriceRange
from planner.trip.place import BestTime, Place, PlaceKind, Theme
from planner.trip.source import BUILT_IN, TRAVELLER, UNVERIFIED
from tests.planner.schedule.days.trips import stops

TOWNS = [
    ("Lyon", "FR", 45.76, 4.84, "Europe/Paris"),
    ("Osaka", "JP", 34.69, 135.50, "Asia/Tokyo"),
    ("Tromsø", "NO", 69.65, 18.96, "Europe/Oslo"),
    ("Longyearbyen", "SJ", 78.22, 15.63, "Arctic/Longyearbyen"),
    ("Santiago", "CL", -33.45, -70.66, "America/Santiago"),
    ("Pokhara", "NP", 28.21, 83.99, "Asia/Kathmandu"),
    ("Chicago", "US", 41.88, -87.63, "America/Chicago"),
    ("Auckland", "NZ", -36.89, 174.77, "Pacific/Auckland"),
]
HOURS = [
    None,
    "24/7",
    "09:00-17:00",
    "Tu-Su 10:00-18:00; PH off",
    "Mo-Sa 08:30-12:30,15:00-19:00; Su,PH 14:00-16:00",
    "Apr-Sep 09:00-20:00; Oct-Mar 10:00-16:00; We off",
    "sunrise-sunset",
    "Sa,Su 06:00-13:00",
    "Th-Sa 19:00-02:00",
    "Mo-Fr 09:07-16:52",
    "ask at the desk!",
]
KITCHEN_HOURS = [None, "11:00-23:00", "Tu-Su 12:00-14:30,19:00-22:00", "17:30-01:00; PH off", "Mo-Fr 07:00-15:00"]
SIGHT_KINDS = [kind for kind in get_args(PlaceKind) if kind not in ("restaurant", "cafe", "hotel", "hostel")]
# Clocks change, or holidays fall, within days of each of these.
STARTS = [date(2027, 3, 12), date(2027, 3, 26), date(2027, 4, 1), date(2027, 6, 19), date(2027, 9, 2)]
STARTS += [date(2027, 10, 29), date(2027, 12, 22)]


def dollars(amount):
    return Money(amount=Decimal(amount), currency="USD")


def guide(chance, sights=None, town=None):
    name, country, lat, lon, zone = town or chance.choice(TOWNS)
    spread = chance.choice([0.005, 0.02, 0.08])

    def near(offset=0):
        return {"lat": lat + offset + chance.gauss(0, spread), "lon": lon + chance.gauss(0, spread)}

    def sight(number):
        away = chance.random() < 0.1
        known = {"source": BUILT_IN, "hours": chance.choice(HOURS), "price": dollars(chance.choice([0, 8, 30]))}
        return Place(
            id=f"{name}/sight/{number}",
            role="sight",
            kind=chance.choice(SIGHT_KINDS),
            name=f"{name} sight {number}",
            area=f"District {number % 5}",
            importance=chance.choice([1, 2, 3, 3, 3, 4, 5]),
            minutes=chance.choice([10, 22, 45, 60, 60, 90, 120, 180, 420]),
            themes=chance.sample(get_args(Theme), 2),
            best_time=chance.choice(["any"] * 6 + list(get_args(BestTime))),
            setting=chance.choice(["indoor", "outdoor", "mixed"]),
            last_entry=chance.choice([0, 0, 30, 90]),
            **(
                {"source": UNVERIFIED}
                if chance.random() < 0.1
                else {**known, **near(0.3 * away), "day_trip": "The lakes" * away}
            ),
        )

    def eatery(number):
        price, hours = dollars(chance.choice([8, 20, 90])), chance.choice(KITCHEN_HOURS)
        fields = {"role": "eat", "kind": "restaurant", "source": BUILT_IN, "price": price, "hours": hours}
        diets = chance.choice([(), ("vegan",)])
        return Place(id=f"{name}/eat/{number}", name=f"{name} table {number}", diets=diets, **fields, **near())

    count = chance.choice([0, 3, 15, 50]) if sights is None else sights
    room = PriceRange(low=dollars(80), high=dollars(120))
    return Guide(
        id=name,
        name=name,
        country=country,
        lat=lat,
        lon=lon,
        zone=zone,
        currency="USD",
        source=BUILT_IN,
        places=[*map(sight, range(count)), *map(eatery, range(chance.choice([0, 4, 20])))],
        areas=[Area(name=f"District {n}", why="Lively.", **near()) for n in range(chance.choice([0, 5]))],
        dishes=[Dish(name="Bean stew", description="Hearty.", diets=["vegan"])],
        meal_times=chance.choice([MealTimes(), MealTimes(lunch=time(14), dinner=time(21, 30))]),
        transit=Transit(main=chance.choice(["metro", "bus", "taxi", "walk"]), fare=dollars(2)),
        day_trips=[DayTrip(name="The lakes", mode="train", minutes=chance.choice([40, 130]), fare=dollars(12))],
        costs=chance.choice([{}, {"mid-range": DailyCosts(room=room, food=dollars(60))}]),
    )


def party(chance):
    children = chance.choice([(), (), (2,), (7, 12)])
    return {
        "start": chance.choice(STARTS) + timedelta(chance.randrange(3)),
        "days": chance.choice([1, 2, 4, 6, 10]),
        "adults": chance.randint(1, 5),
        "children": len(children),
        "child_ages": children,
        "pace": chance.choice(["relaxed", "moderate", "packed"]),
        "diet": chance.choice([(), (), ("vegan",)]),
        "interests": chance.sample(get_args(Theme), 2),
        "limited_mobility": chance.random() < 0.2,
        "earliest_start": chance.choice([None, None, None, time(6), time(10, 37), time(16)]),
        "latest_end": chance.choice([None, None, None, time(1), time(21), time(19), time(16, 30)]),
        "cap": chance.choice([None, None, dollars(0), dollars(100)]),
    }


def change(chance, plan):
    day = chance.choice(plan.days)
    stop = chance.choice(chance.choice([stops(plan), stops(plan, "sight", "meal")]) or stops(plan)).id
    own = Place(
        id=f"own/{chance.random()}", role=chance.choice(["sight", "eat"]), kind="other", name="", source=TRAVELLER
    )
    place = chance.choice([own.but(name=own.id), *(idea.place for idea in plan.ideas[:3])])
    at = time(chance.randrange(24), chance.randrange(60))
    where = chance.choice(
        [
            {},
            {},
            {"last": True},
            {"at": at},
            *({"before": s.id} for s in chance.sample(day.stops, min(len(day.stops), 2))),
        ]
    )
    return chance.choice(
        [
            Move(stop=stop, day=day.date, **where),
            Move(stop=stop, day=day.date, **where),
            Add(place=place, day=day.date, **where),
            Add(place=place),
            Remove(stop=stop),
            Pin(stop=stop, pinned=chance.random() < 0.8),
            Swap(stop=stop, place=chance.choice([None, place])),
            SetLength(stop=stop, minutes=chance.choice([10, 33, 120, 400, 960])),
            SetNote(stop=stop, note="Bring cash"),
            ReplanDay(day=day.date),
        ]
    )

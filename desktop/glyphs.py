"""Which icon stands for what. Anything unknown, such as a new specialist, gets a general one."""

from planner.trip.parts import Conditions
from planner.trip.place import Place
from planner.trip.plan import Stop

# fmt: off
PLACES = {
    "museum": "landmark", "gallery": "palette", "church": "church", "temple": "landmark", "shrine": "landmark",
    "mosque": "landmark", "synagogue": "landmark", "palace": "castle", "castle": "castle", "ruins": "landmark",
    "monument": "landmark", "building": "building-2", "street": "footprints", "neighbourhood": "footprints",
    "market": "store", "shop": "shopping-bag", "park": "trees", "garden": "trees", "viewpoint": "binoculars",
    "beach": "waves", "nature": "mountain", "hike": "mountain", "zoo": "paw-print", "aquarium": "waves",
    "theme-park": "ferris-wheel", "spa": "waves", "theatre": "drama", "stadium": "ticket", "boat": "ship",
    "activity": "ticket", "bar": "martini", "cafe": "coffee",
}
STOPS = {
    "meal": "utensils", "rest": "coffee", "event": "ticket", "journey": "route", "terminal": "luggage",
    "check-in": "key-round", "check-out": "luggage", "return": "bed-double",
}
MODES = {
    "walk": "footprints", "metro": "tram-front", "bus": "bus", "taxi": "car-taxi-front", "train": "train-front",
    "boat": "ship", "plane": "plane", "flight": "plane", "car": "car", "ferry": "ship",
}
SPECIALISTS = {
    "flights": "plane", "hotels": "bed-double", "restaurants": "utensils", "activities": "landmark",
    "info": "cloud-sun", "visa": "stamp", "transport": "tram-front", "events": "party-popper",
}
# fmt: on
WET, SHOWERY = 0.5, 0.25  # chances of rain


def place_glyph(place: Place) -> str:
    return {"eat": "utensils", "stay": "bed-double"}.get(place.role) or PLACES.get(place.kind, "map-pin")


def stop_glyph(stop: Stop, mode: str | None = None) -> str:
    """`mode` is that of a journey that leaves when the stop begins."""
    if stop.kind == "journey" and mode in MODES:
        return MODES[mode]
    return STOPS.get(stop.kind) or (place_glyph(stop.place) if stop.place else "map-pin")


def specialist_glyph(name: str) -> str:
    return SPECIALISTS.get(name, "compass")


def weather_glyph(weather: Conditions) -> str:
    if weather.rain_chance >= WET:
        return "cloud-rain" if weather.high > 1 else "snowflake"
    return "cloud-sun" if weather.rain_chance >= SHOWERY else "sun"

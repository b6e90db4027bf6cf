"""Somewhere to see, eat or sleep."""

from typing import Literal

from pydantic import Field

from planner.trip.location import Latitude, Longitude, Point, point_at
from planner.trip.money import Money
from planner.trip.source import Source
from planner.trip.value import Value

Style = Literal["budget", "mid-range", "luxury"]
Diet = Literal["vegetarian", "vegan", "pescatarian", "halal", "kosher", "gluten-free", "dairy-free"]
Meal = Literal["lunch", "dinner"]
Role = Literal["sight", "eat", "stay"]
BestTime = Literal["any", "morning", "afternoon", "sunset", "evening"]
# fmt: off
Theme = Literal[
    "sights", "history", "art", "museums", "architecture", "religion", "culture", "nature", "gardens", "views",
    "outdoors", "adventure", "beaches", "wildlife", "food", "markets", "shopping", "nightlife", "music", "science",
    "sport", "pop-culture", "wellness", "family", "romance",
]
PlaceKind = Literal[
    "museum", "gallery", "church", "temple", "shrine", "mosque", "synagogue", "palace", "castle", "ruins", "monument",
    "building", "bridge", "square", "street", "neighbourhood", "market", "shop", "park", "garden", "viewpoint",
    "beach", "nature", "hike", "zoo", "aquarium", "theme-park", "spa", "theatre", "stadium", "cemetery", "boat",
    "activity", "bar", "restaurant", "cafe", "hotel", "hostel", "other",
]
# fmt: on


class Photo(Value):
    url: str
    credit: str


class Place(Value):
    id: str
    role: Role
    kind: PlaceKind
    name: str
    local_name: str = ""
    aliases: tuple[str, ...] = ()
    lat: Latitude | None = None
    lon: Longitude | None = None
    area: str = ""
    address: str = ""
    description: str = ""
    source: Source
    url: str | None = None
    photo: Photo | None = None
    rating: float | None = None

    importance: float = Field(3, ge=1, le=5)  # 5 is an icon that nobody skips on a first visit
    minutes: int = Field(60, ge=10)
    themes: tuple[Theme, ...] = ()
    best_time: BestTime = "any"
    setting: Literal["indoor", "outdoor", "mixed"] = "mixed"
    hours: str | None = None  # OpenStreetMap opening_hours; None when unknown
    last_entry: int = 0  # minutes before closing
    price: Money | None = None  # an adult's ticket or meal, or a double room for a night; None when unknown
    child_price: Money | None = None
    ticket_of: str = ""  # the name of the sight whose ticket covers it, in place of a price of its own
    book_ahead: bool = False
    step_free: bool | None = None
    for_children: Literal["great", "fine", "no"] = "fine"
    day_trip: str = ""  # the guide's day trip that it belongs to

    cuisine: str = ""
    order: str = ""  # what to order
    diets: tuple[Diet, ...] = ()  # diets that get a proper meal here
    meals: tuple[Meal, ...] = ("lunch", "dinner")

    style: Style | None = None
    stars: int | None = None
    amenities: tuple[str, ...] = ()

    @property
    def point(self) -> Point | None:
        return point_at(self.lat, self.lon)

    @property
    def shared_ticket(self) -> str:
        return self.ticket_of and f"On the ticket for {self.ticket_of}"

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(name for name in (self.name, self.local_name, *self.aliases) if name)

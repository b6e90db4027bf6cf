"""Chooses where each lunch and dinner is eaten."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Sequence

from planner.schedule.days.agenda import Agenda, whim
from planner.schedule.days.timetable import FAULT, Slot, least_bad, timetable
from planner.schedule.days.town import Town
from planner.schedule.days.visit import Order, Spot, Visit, whereabouts
from planner.trip.guide import Area
from planner.trip.place import Meal, Place
from planner.trip.text import fold, listed, sentences, slug

# What a place is worth against any table on the way, in the currency of `Visit.worth`.
NAMED_PLACE = 4.0
PER_STAR = 0.8  # of importance
WISHED = 6.0
NEIGHBOURHOOD = 3.0
BEEN_THERE = 1.0  # a neighbourhood, for each meal there already
OFF_STYLE = 2.5  # for each doubling of the usual price, and for each halving at a luxury dinner
SEEN_ANOTHER_DAY = 4.0  # a market or street that is also one of the trip's sights
DINNER_OUT = 4.5  # people go further for dinner
WORTH_KEEPING = 20.0  # a place already in the plan
WHIM = 3.0

DEAREST = {"budget": 1.8, "mid-range": 2.5, "luxury": math.inf}  # times the usual price
DAYS_BEFORE_RETURNING = 3  # to a neighbourhood
MOST_TRIED = 5
SAME_PLACE_KM = 0.15
AREA = "area/"


class Tables:
    """A town's places to eat, and which of them the trip has used."""

    def __init__(self, town: Town, used: Iterable[str], refused: Iterable[str] = ()) -> None:
        self.town = town
        dining = town.stay.dining
        known = {fold(name) for place in dining.places for name in place.names}
        areas = [self._as_place(area) for area in dining.areas if fold(area.name) not in known]
        self.places = {place.id: place for place in (*dining.places, *areas) if place.point}
        self._refused = set(refused)
        self._used = {*used, *refused}

    def suits(self, place: Place, meal: Meal) -> bool:
        """For the diet and the purse."""
        if place.id not in self.places or meal not in place.meals:
            return False
        if place.kind == "bar" and self.town.request.children:
            return False
        brief = self.town.brief
        return self._dearness(place, meal) <= (1 if brief.strict_food else DEAREST[brief.food_style])

    def seat(self, agendas: Sequence[Agenda], stay: Sequence[Agenda]) -> None:
        """Finds places for the meals of these agendas that have none. `stay` is every day in the town."""
        for agenda in agendas:
            _give_up_what_no_longer_fits(agenda)
        eaten = [
            (a.outing.date, v.place.id) for a in stay for v in (*a.order, *a.meals) if v.kind == "meal" and v.place
        ]
        sights = [(agenda, visit.spot) for agenda in stay for visit in agenda.order if visit.family == "market"]
        offers = [
            (appeal, agenda, table.meal, place)
            for agenda in agendas
            for table in agenda.meals
            if table.spot is None
            for appeal, place in self._offers(
                agenda, table, [spot for day, spot in sights if day is not agenda and spot]
            )
        ]
        # Each place goes to the meal that it suits best. Neighbourhoods come after every named place has had its turn.
        offers.sort(key=lambda offer: (offer[3].id.startswith(AREA), -offer[0]))
        times = Counter(place_id for _, place_id in eaten)
        for appeal, agenda, meal, place in offers:
            today = agenda.outing.date
            if place.id.startswith(AREA):
                free = place.id not in self._refused and all(
                    abs((day - today).days) >= DAYS_BEFORE_RETURNING for day, id in eaten if id == place.id
                )
            else:
                free = not times[place.id] and place.id not in self._used
            if free and self._book(agenda, meal, place, appeal - BEEN_THERE * times[place.id]):
                eaten.append((today, place.id))
                times[place.id] += 1

    def _offers(self, agenda: Agenda, table: Visit, markets: Sequence[Spot]) -> list[tuple[float, Place]]:
        """The likeliest places for a meal, each with its appeal less the detour to it."""
        assert table.meal
        slots = least_bad(agenda.outing, agenda.order, agenda.meals).slots
        here, after = _surroundings(agenda, slots, table)
        hop = self.town.hop
        offers = []
        for place in self.places.values():
            spot = self.town.spot(place)
            elsewhere = spot.day_trip != (here.day_trip if table.meal == "lunch" else after.day_trip)
            if not elsewhere and self.suits(place, table.meal):
                detour = hop(here, spot)[1] + hop(spot, after)[1] - hop(here, after)[1]
                appeal = self._appeal(place, table.meal, markets) - detour
                if appeal > 0 and agenda.outing.timing(at_place(self.town, place, table)).starts:
                    offers.append((appeal, place))
        offers.sort(key=lambda offer: -offer[0])
        named = [offer for offer in offers if not offer[1].id.startswith(AREA)]
        return [*named[: MOST_TRIED * 4], *(offer for offer in offers if offer[1].id.startswith(AREA))]

    def _book(self, agenda: Agenda, meal: Meal | None, place: Place, margin: float) -> bool:
        """Takes the place if the meal still has none, and the day is no worse for it."""
        table = next(visit for visit in agenda.meals if visit.meal == meal)
        if table.spot is not None or margin <= 0:
            return False
        assert meal
        meals: Order = tuple(at_place(self.town, place, table) if visit is table else visit for visit in agenda.meals)
        now = least_bad(agenda.outing, agenda.order, agenda.meals)
        limit = min(now.cost + self._appeal(place, meal, ()), (now.fault + 1) * FAULT)
        if timetable(agenda.outing, agenda.order, meals, below=limit) is None:
            return False
        agenda.meals = meals
        return True

    def _appeal(self, place: Place, meal: Meal, markets: Sequence[Spot]) -> float:
        brief = self.town.brief
        appeal = DINNER_OUT * (meal == "dinner") + WHIM * whim(brief.version, place.id) * bool(brief.version)
        if place.id.startswith(AREA):
            return appeal + NEIGHBOURHOOD
        doublings = math.log2(max(self._dearness(place, meal), 0.1))
        too_plain = brief.food_style == "luxury" and meal == "dinner"
        appeal += (
            NAMED_PLACE + PER_STAR * place.importance - OFF_STYLE * (abs(doublings) if too_plain else max(doublings, 0))
        )
        if place.kind in ("market", "street") and any(_same_place(place, spot) for spot in markets):
            appeal -= SEEN_ANOTHER_DAY
        return appeal + WISHED * (place.id in self.town.wished_tables)

    def _dearness(self, place: Place, meal: Meal) -> float:
        """Its price against the usual one for the trip's style."""
        usual = self.town.dollars(self.town.usual_price(meal))
        return self.town.dollars(place.price) / usual if place.price and usual else 1

    def _as_place(self, area: Area) -> Place:
        id = f"{AREA}{slug(self.town.location.name)}/{slug(area.name)}"
        return area.as_place(id, "eat", self.town.stay.dining.source).but(area=area.name)


def at_place(town: Town, place: Place, table: Visit) -> Visit:
    """The same meal, with whatever the traveller has set on it, at this place."""
    name = place.name
    if table.meal and place.kind in ("street", "neighbourhood"):
        several = re.search(r" [a-z]+s$", name)  # such as "Old town taverns"
        name = (
            f"{table.meal.title()} {whereabouts(name, 'at' if several else 'on' if place.kind == 'street' else 'in')}"
        )
    return table.but(id="" if place.id.startswith(AREA) else place.id, name=name, place=place, spot=town.spot(place))


def any_table(meal: Visit) -> Visit:
    return meal.but(id="", place=None, spot=None, placed=False) if meal.place else meal


def _give_up_what_no_longer_fits(agenda: Agenda) -> None:
    """A place that Waybook chose is kept while it is open and not far out of the way. The traveller's always is."""
    outing, order = agenda.outing, agenda.order
    chosen = outing.meals_beside(order, agenda.meals)
    meals = tuple(meal if meal.placed else any_table(meal) for meal in chosen)
    doubtful = [meal for meal in chosen if meal not in meals and meal.day_trip in ("", agenda.day_trip)]
    for tried in (doubtful, *([meal] for meal in doubtful)):  # mostly they can all stay
        kept = tuple(meal if meal in tried else other for meal, other in zip(chosen, meals, strict=True))
        if kept != meals and least_bad(outing, order, kept).cost < least_bad(outing, order, meals).cost + WORTH_KEEPING:
            meals = kept
    agenda.meals = meals


def why_here(town: Town, place: Place | None, turn: int) -> str:
    """`turn` counts the stay's meals, so that the dishes suggested go round."""
    diet = listed(town.request.diet)
    if place and not place.id.startswith(AREA):
        suited = diet and set(town.request.diet) <= set(place.diets)
        reasons = [
            place.cuisine or "On your way",
            f"Good for a {diet} diet" if suited else "",
            place.order and f"Order {place.order}",
        ]
        return sentences(reasons)
    dishes = [dish.name for dish in town.stay.dining.dishes if not dish.sweet]
    chosen = dict.fromkeys(dishes[(2 * turn + offset) % len(dishes)] for offset in range(2)) if dishes else {}
    where = "A good part of town to eat in, near your route." if place else "Pick a table close by."
    advice = f" Look for {listed(chosen, 'or')}." if chosen else ""
    return f"{where}{advice}{f' Ask what is {diet}.' if diet else ''}"


def _surroundings(agenda: Agenda, slots: Sequence[Slot], table: Visit) -> tuple[Spot, Spot]:
    """Where the meal would be taken if it had no place, and where the day goes next."""
    spots = [agenda.outing.start_spot, *(slot.spot for slot in slots), agenda.outing.end_spot]
    index = next(index for index, slot in enumerate(slots, 1) if slot.visit is table)
    return spots[index], spots[index + 1]


def _same_place(place: Place, spot: Spot) -> bool:
    return bool(place.point and spot.point and place.point.km_to(spot.point) < SAME_PLACE_KM)

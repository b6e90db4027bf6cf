from datetime import time, timedelta

import pytest

from planner.schedule.days.check import check, repair
from planner.schedule.days.edit import apply_change
from planner.schedule.days.fill import plan_days, refit
from planner.trip.change import Add, Move, Pin, Remove, ReplanDay, SetLength, SetNote, Swap
from planner.trip.errors import Refusal
from planner.trip.money import Money
from planner.trip.place import Place
from planner.trip.plan import Plan
from planner.trip.source import TRAVELLER
from tests.planner.schedule.days.trips import MONDAY, booking, built_in, conflicts, names, stops, trip

TUESDAY, WEDNESDAY = MONDAY + timedelta(1), MONDAY + timedelta(2)
AUNT = Place(id="own/aunt", role="sight", kind="other", name="Tea with Aunt", minutes=45, source=TRAVELLER)


class Florence:
    """Four days from a Monday, and the changes made to them."""

    def __init__(self):
        self.frames, self.brief = self.trip()
        self.plan = plan_days(self.frames, self.brief)

    def trip(self, **options):
        return trip(built_in("florence").but(day_trips=()), **{"days": 4, "adults": 2, **options})

    def change(self, change, overrule=False):
        self.plan, text = apply_change(self.plan, change, self.brief, overrule)
        return text

    def refit(self, **options):
        self.frames, self.brief = self.trip(**options)
        self.plan = refit(self.plan, self.frames, self.brief)

    def stop(self, name):
        return next(stop for stop in stops(self.plan) if stop.name == name)

    def idea(self, name):
        return next(idea for idea in self.plan.ideas if idea.place.name == name)


@pytest.fixture
def florence():
    return Florence()


def test_a_removal_touches_one_day_and_is_remembered(florence):
    before, uffizi = florence.plan, florence.stop("Uffizi Gallery")
    assert florence.change(Remove(stop=uffizi.id)).startswith("Removed Uffizi Gallery.")
    assert [day.date for day in florence.plan.days if day not in before.days] == [uffizi.start.date()]
    assert florence.idea("Uffizi Gallery").removed
    assert refit(florence.plan, florence.frames, florence.brief) == florence.plan


def test_a_move_to_a_closing_day_is_refused_unless_overruled(florence):
    move = Move(stop=florence.stop("Uffizi Gallery").id, day=MONDAY)
    with pytest.raises(Refusal, match="Uffizi Gallery is closed on Monday 11 October"):
        florence.change(move)
    assert "Overruled" in florence.change(move, overrule=True)
    florence.plan = repair(florence.plan, florence.brief)
    assert florence.stop("Uffizi Gallery").conflicts == ("Uffizi Gallery is closed on Monday 11 October.",)
    florence.change(move.but(day=TUESDAY))
    assert conflicts(florence.plan) == []


def test_a_move_goes_where_it_is_told(florence):
    square, first = florence.stop("Piazza della Signoria"), florence.plan.days[1].stops[0]
    florence.change(Move(stop=square.id, day=WEDNESDAY, at=time(16)))
    assert f"{florence.stop(square.name).start:%a %H:%M}" == "Wed 16:00"
    florence.change(Move(stop=square.id, day=TUESDAY, before=first.id), overrule=True)
    assert florence.plan.days[1].stops[0].id == square.id


def test_a_longer_visit_pushes_the_rest_later(florence):
    first = next(stop for stop in florence.plan.days[1].stops if stop.kind == "sight")
    assert "now lasts" in florence.change(SetLength(stop=first.id, minutes=first.minutes + 20))
    assert florence.stop(first.name).minutes == first.minutes + 20
    with pytest.raises(Refusal):
        florence.change(SetLength(stop=first.id, minutes=16 * 60))


def test_an_unlocated_place_can_be_added_once(florence):
    assert "Added Tea with Aunt" in florence.change(Add(place=AUNT, day=TUESDAY))
    assert florence.stop(AUNT.name).point is None
    with pytest.raises(Refusal, match="already in the plan, on Tuesday"):
        florence.change(Add(place=AUNT))


def test_a_place_to_eat_takes_over_a_meal(florence):
    trattoria = Place(id="own/t", role="eat", kind="restaurant", name="Da Noi", lat=43.77, lon=11.25, source=TRAVELLER)
    florence.change(Add(place=trattoria, day=TUESDAY, at=time(20)))
    assert [stop.name for stop in florence.plan.days[1].stops if stop.meal == "dinner"] == ["Da Noi"]
    florence.change(Remove(stop="own/t"))
    assert [stop.meal for stop in florence.plan.days[1].stops if stop.meal] == ["lunch", "dinner"]


def test_a_swap_brings_in_one_other_sight(florence):
    before = set(names(florence.plan))
    florence.change(Swap(stop=florence.stop("Santa Croce").id))
    after = set(names(florence.plan))
    assert before - after == {"Santa Croce"} and len(after - before) == 1


def test_replanning_a_day_keeps_its_pin_and_the_other_days(florence):
    pinned = next(stop for stop in florence.plan.days[0].stops if stop.kind == "sight")
    florence.change(Pin(stop=pinned.id))
    before = florence.plan
    florence.change(ReplanDay(day=MONDAY))
    assert florence.plan.days[1:] == before.days[1:]
    assert florence.plan.days[0] != before.days[0]
    assert florence.stop(pinned.name).start == pinned.start


def test_what_cannot_be_changed_says_why(florence):
    for stop, reason in [(florence.plan.days[0].stops[0].id, "arriving or leaving"), ("gone", "no longer")]:
        with pytest.raises(Refusal, match=reason):
            florence.change(Remove(stop=stop))
    with pytest.raises(Refusal, match="not a day of this trip"):
        florence.change(Add(place=AUNT, day=MONDAY - timedelta(1)))
    with pytest.raises(Refusal, match="km from Florence"):
        florence.change(Add(place=AUNT.but(lat=41.9, lon=12.5), day=TUESDAY))


@pytest.mark.parametrize(
    "revision",
    [{"start": MONDAY + timedelta(7)}, {"start": TUESDAY}, {"days": 2}, {"days": 7}, {"pace": "relaxed"}, None],
)
def test_edits_survive(florence, revision):
    florence.change(Remove(stop=florence.stop("Santa Croce").id))
    florence.change(Pin(stop=florence.stop("Uffizi Gallery").id))
    florence.change(SetNote(stop=florence.stop("Ponte Vecchio").id, note="Buy a ring"))
    florence.change(SetLength(stop=florence.stop("Accademia Gallery").id, minutes=40))
    florence.change(Add(place=AUNT, day=MONDAY + timedelta(3)))
    pinned_at = florence.stop("Uffizi Gallery").start.time()
    if revision:
        florence.refit(**revision)
    else:
        florence.plan = plan_days(*florence.trip(brief={"version": 1}), keeping=florence.plan)
    # A checkpoint holds the plan as JSON.
    florence.plan = Plan.model_validate_json(florence.plan.model_dump_json())
    assert conflicts(florence.plan) == []
    assert florence.idea("Santa Croce").removed
    assert (florence.stop("Uffizi Gallery").pinned, florence.stop("Uffizi Gallery").start.time()) == (True, pinned_at)
    assert florence.stop("Ponte Vecchio").note == "Buy a ring"
    assert florence.stop("Accademia Gallery").minutes == 40
    assert florence.stop(AUNT.name)


def test_a_week_later_the_sights_are_the_same(florence):
    before = names(florence.plan)
    florence.refit(start=MONDAY + timedelta(7))
    assert names(florence.plan) == before


def test_a_pin_that_cannot_be_kept_goes_to_the_ideas_with_the_reason(florence):
    florence.change(Pin(stop=florence.stop("Uffizi Gallery").id))
    florence.refit(days=1)
    assert florence.idea("Uffizi Gallery").why_not == "Closed on Monday, your only day there."


def test_a_lower_pace_or_cap_drops_sights_and_new_days_are_filled(florence):
    before = set(names(florence.plan))
    florence.refit(pace="relaxed")
    assert len(names(florence.plan)) < len(before)
    florence.refit(pace="relaxed", cap=Money(amount=50, currency="EUR"))
    assert sum(stop.price.amount for stop in stops(florence.plan, "sight") if stop.price) <= 50
    florence.refit(pace="relaxed", days=5)
    assert any(stop.kind == "sight" for stop in florence.plan.days[4].stops)


def test_a_new_diet_changes_only_meals(florence):
    before = names(florence.plan)
    florence.refit(diet=["vegan"])
    assert names(florence.plan) == before
    eateries = [stop.place for stop in stops(florence.plan, "meal") if stop.place]
    assert all("vegan" in place.diets or place.id.startswith("area/") for place in eateries)


def test_a_booking_moves_its_sight_and_keeps_its_date_when_the_trip_moves(florence):
    tickets = booking(built_in("florence"), WEDNESDAY, "15:00", 120, kind="sight", name="Uffizi")
    for start in (MONDAY, TUESDAY):
        florence.refit(start=start, brief={"bookings": (tickets,)})
        visits = [stop for stop in stops(florence.plan) if stop.place and stop.place.name == "Uffizi Gallery"]
        assert [(stop.booking, stop.start) for stop in visits] == [(tickets.id, tickets.start)]
        assert conflicts(florence.plan) == []
    florence.refit(start=TUESDAY)
    assert not any(stop.booking for stop in stops(florence.plan))


@pytest.mark.parametrize(
    ("spoil", "conflict"),
    [
        (lambda stop: stop.but(end=stop.end + timedelta(hours=3)), "clashes with"),
        (lambda stop: stop.but(lat=stop.lat + 0.5), "It takes about"),
        (lambda stop: stop.but(hours="Su 10:00-11:00"), "is closed on Tuesday"),
        (lambda stop: stop.but(place=stop.place.but(last_entry=24 * 60)), "Last entry"),
        (lambda stop: stop.but(end=stop.start), "too short"),
    ],
)
def test_the_checker_finds_a_spoilt_stop_and_repair_mends_it(florence, spoil, conflict):
    days = list(florence.plan.days)
    days[1] = days[1].but(stops=(spoil(days[1].stops[0]), *days[1].stops[1:]))
    spoilt = check(florence.plan.but(days=tuple(days)), florence.brief)
    assert any(conflict in found for found in conflicts(spoilt))
    assert conflicts(repair(spoilt, florence.brief)) == []

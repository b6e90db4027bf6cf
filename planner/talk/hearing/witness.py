"""A second look at the changes that cost most when misread: people, days, towns and the budget.

The readers go from words to a change. This goes back from the change, and asks whether the words say as much.
"""

import re
from datetime import date
from decimal import Decimal

from planner.reading.counts import count_of
from planner.reading.party import ADULT_AGE
from planner.reading.request import revise_request
from planner.reading.words import whole
from planner.talk.calendar import SMALL_NUMBER, days_called
from planner.talk.clause import Clause, clause_of
from planner.talk.hearing.company import PERSON
from planner.talk.revising.party import JOINING, LEAVING
from planner.talk.spotting import Spotter
from planner.talk.tools.request import ChangeRequest
from planner.talk.turn import Turn
from planner.trip.errors import Refusal, Unclear
from planner.trip.request import Form, Request
from planner.trip.text import fold
from planner.trip.trip import Trip

_WEIGHTY = {"adults", "children", "start", "end", "destinations", "budget"}
SLIVER = Decimal("0.2")
_NO_COUNT = r"\d+[,.]\d[\d,.]*|[$€£¥]\d+|\w+ ?(?:%|per ?cent|k\b|grand|hundred|thousand)"
_FEWER_PEOPLE = (
    rf"{LEAVING}|only|just|alone|solo|myself|my own|fewer|less|remove|minus|without|no|not|down to|out|me and"
)
_LOSING_A_TOWN = (
    r"only|just|instead|rather|replace|swap|switch|change|not|no|\w+n'?t|drop|skip|cut|remove|forget|ditch|scrap|lose"
    r"|cancel|out|whole|all|without"
)
_TURNED_DOWN = r"(?:instead of|rather than|not|from)(?: on)?"


def says_less(change: ChangeRequest, message: Clause, turn: Turn, spotter: Spotter) -> bool:
    old, today = turn.request, turn.today
    try:
        if _WEIGHTY.isdisjoint(fields := change.fields(turn, spotter)):
            return False
        new = revise_request(old, Form(**fields), today=today, answers={})
    except (Refusal, Unclear):
        return False  # it will be refused or asked about, with the reason
    said = clause_of(change.words, spotter)
    return not (
        _of_the_party(said, old, new)
        and _of_the_dates(said, old, new, today)
        and _of_the_towns(said, old, new)
        and _of_the_budget(said, old, new)
        and _of_the_counts(message if new.dates != old.dates else said, turn.trip, new)
    )


def _of_the_budget(said: Clause, old: Request, new: Request) -> bool:
    """Neither a sliver of what it was, nor the old figure taken for a step: "add 750 to the 5000"."""
    if not (old.budget and new.budget) or new.budget == old.budget or new.currency != old.currency:
        return True
    times = new.budget.amount / old.budget.amount
    return times > SLIVER and (times != 2 or len(re.findall(r"\d[\d,.]{2,}", said.shape)) < 2)


def _of_the_counts(said: Clause, trip: Trip, new: Request) -> bool:
    """Each small figure must be something in the trip as it was or will be, or the step between them."""
    old = trip.request
    assert old
    if (new.dates, new.people) == (old.dates, old.people):
        return True
    shape = re.sub(_NO_COUNT, "", said.shape)
    counts = {count_of(found[0]) or 0 for found in whole(SMALL_NUMBER).finditer(shape)}
    known: set[int | None] = {1}
    if new.dates != old.dates:
        known |= {day.day for each in (old, new) for day in (each.start, each.end)}
        known |= {len(each.dates) - last for each in (old, new) for last in (0, 1)}
        known |= {
            abs(days) // size for days in ((new.start - old.start).days, (new.end - old.end).days) for size in (1, 7)
        }
        known |= {
            len(new.dates) // 7,
            *(stay.nights for stay in trip.stays),
            *(each.nights for each in new.destinations),
        }
    if new.people != old.people or said.has(r"of us|adults?|people|kids|children"):
        for name in ("adults", "children", "people"):
            known |= {getattr(old, name), getattr(new, name), abs(getattr(new, name) - getattr(old, name))}
        known |= {*old.child_ages, *new.child_ages, *range(ADULT_AGE, 100)}
    return counts <= known


def _of_the_party(said: Clause, old: Request, new: Request) -> bool:
    counted = said.has(rf"({SMALL_NUMBER}) adults", unless=r"more|extra|another|add\w*|plus|fewer|less|adults \w+")
    if counted and count_of(counted[1]) != new.adults:
        return False
    if said.has(JOINING, unless=rf"{LEAVING}|(?<!aged )(?:{SMALL_NUMBER})|both|we(?:'ve)? (?:have|got)|couple|family"):
        named = [found[0] for found in whole(PERSON).finditer(said.shape)]
        if len(named) == 1 and not named[0].endswith(("s", "ren")) and not said.has("and (?:his|her)"):
            return new.people == old.people + 1
    if new.adults >= old.adults and new.children >= old.children:
        return True
    total = said.has(rf"(?:are|be|'re|it|it's|that|to|of|^)(?: now)? ?({SMALL_NUMBER})(?! of the)")
    return bool(said.has(_FEWER_PEOPLE) or (total and count_of(total[1]) in (new.adults, new.people)))


def _of_the_dates(said: Clause, old: Request, new: Request, today: date) -> bool:
    """Each date that is given in figures must be where the trip now starts or ends."""
    if (new.start, new.end) == (old.start, old.end):
        return True
    named = (typed for typed in said.all("DAY") if typed != said.first("DAY", after=_TURNED_DOWN))
    dates = [days_called(typed, new, today) for typed in named if typed[-2:] in ("st", "nd", "rd", "th")]
    return all({new.start, new.end} & set(meant) for meant in dates)


def _of_the_towns(said: Clause, old: Request, new: Request) -> bool:
    kept = {fold(place.name) for place in new.destinations}
    lost = [place for place in old.destinations if place.kind == "town" and fold(place.name) not in kept]
    is_a_new_list = kept <= set(map(fold, said.all("TOWN")))
    is_only_shortened = said.has(r"from \w+ (?:nights? )?to \w+")
    return not lost or is_a_new_list or bool(said.has(_LOSING_A_TOWN) and not is_only_shortened)

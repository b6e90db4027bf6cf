"""Says what a change really did, from the plan before it and the plan after."""

from collections.abc import Iterator, Sequence
from datetime import date

from planner.schedule.days.recall import whole_stops
from planner.trip.change import DayChange, Pin, Remove, ReplanDay, SetLength, SetNote, Swap
from planner.trip.marks import VISITS
from planner.trip.plan import Plan, Stop
from planner.trip.text import counted, duration, listed, long_day

Stops = dict[str, tuple[date, Stop]]


def report(before: Plan, after: Plan, change: DayChange, overruled: Sequence[Stop]) -> str:
    old, new = _stops(before), _stops(after)
    parts = {stop.id: stop.part_of for day in before.days for stop in day.stops if stop.part_of}
    target = getattr(change, "stop", "")
    if isinstance(change, SetNote):
        name = next(stop.name for day in after.days for stop in day.stops if stop.id == target)
        return f"{'Saved your' if change.note.strip() else 'Removed the'} note on {name}."
    target = parts.get(target, target)
    sentences = [*_of_target(old, new, change, target), *_of_others(old, new, change, target)]
    sentences += dict.fromkeys(f"Overruled: {conflict}" for stop in overruled for conflict in stop.conflicts)
    if not sentences and isinstance(change, ReplanDay):
        return f"Nothing else fits {long_day(change.day)} better, so it stays as it was."
    return " ".join(sentences) or "Nothing changed."


def _stops(plan: Plan) -> Stops:
    return {stop.id: (day.date, stop) for day in plan.days for stop in whole_stops(day.stops)}


def _of_target(old: Stops, new: Stops, change: DayChange, target: str) -> Iterator[str]:
    if target not in old:
        return
    was = old[target][1]
    day, stop = new.get(target, (None, None))
    if stop is None or day is None or (isinstance(change, Remove | Swap) and stop.name != was.name):
        yield f"{'Removed' if isinstance(change, Remove) else 'Took out'} {was.name}."
    elif isinstance(change, Pin):
        yield (
            f"Pinned {stop.name} at {stop.start:%H:%M} on {long_day(day)}." if stop.pinned else f"Unpinned {stop.name}."
        )
    elif isinstance(change, SetLength):
        yield f"{stop.name} now lasts {duration(stop.minutes)}, from {stop.start:%H:%M} to {stop.end:%H:%M}."
    elif stop.start != was.start:
        yield f"Moved {stop.name} to {stop.start:%H:%M} on {long_day(day)}."


def _of_others(old: Stops, new: Stops, change: DayChange, target: str) -> Iterator[str]:
    def is_new(stop: Stop) -> bool:
        return stop.id not in old or old[stop.id][1].place != stop.place

    visits = [(day, stop) for day, stop in new.values() if stop.kind in VISITS]
    for day, stop in visits:
        if is_new(stop) and stop.meal:
            where = stop.name.partition(" ")[2] if stop.name.startswith(f"{stop.meal.title()} ") else f"at {stop.name}"
            yield f"{stop.meal.title()} on {long_day(day)} is now {where}, at {stop.start:%H:%M}."
        elif is_new(stop):
            yield f"Added {stop.name} at {stop.start:%H:%M} on {long_day(day)}."
    if gone := [stop.name for id, (_, stop) in old.items() if stop.kind == "sight" and id not in new and id != target]:
        yield f"{listed(gone)} went to the ideas{'' if isinstance(change, ReplanDay) else ' to make room'}."
    shifted = [
        stop for _, stop in visits if stop.id != target and not is_new(stop) and stop.start != old[stop.id][1].start
    ]
    if len(shifted) == 1:
        yield f"{shifted[0].name} is now at {shifted[0].start:%H:%M}."
    elif shifted:
        yield f"{counted(len(shifted), 'other stop')} changed times."

"""How many messages have their right effect.

    python -m tests.benchmarks.conversation FILE [--model SPEC] [--show]
    python -m tests.benchmarks.conversation --turns 200

A line of FILE is {"message", "trip": a request, "before": [earlier messages], "expect": {...}}. `CHECKS` lists what can
be expected, and the trip is `REQUEST` unless one is given.
"""

import argparse
import asyncio
import gc
import json
import statistics
import tempfile
import time
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from planner.app.talking import talk
from planner.services.models.chat import choose_model
from planner.services.trace import recording
from planner.talk.tools.manners import EXAMPLES
from planner.trip.conversation import Reply
from planner.trip.text import fold
from planner.trip.trip import Trip
from tests.trips import opened_app, stops

REQUEST = "Rome then Florence, 5-11 October 2027, from London, 2 adults, 5000 EUR"
MEALS = ("Lunch ", "Dinner ")
EVERYDAY = ("What is the weather like?", "Drop the Pantheon", "How much is food?", "Undo that", "Show me hotels")


@dataclass
class Outcome:
    first: Trip
    before: Trip
    reply: Reply

    @property
    def after(self):
        return self.reply.trip

    @property
    def is_unchanged(self):
        fields = ("request", "days", "beds", "hops", "bookings")
        return all(getattr(self.before, name) == getattr(self.after, name) for name in fields)

    @property
    def saved(self):
        return self.before.cost.total.amount - self.after.cost.total.amount

    def named(self, name):
        """Not a meal that is only taken near it."""
        visits = (stop for stop in stops(self.after, "sight", "meal", "event") if not stop.name.startswith(MEALS))
        return [stop for stop in visits if fold(name) in fold(stop.name)]

    def minutes_at(self, name):
        """Of each visit. A long one is broken by lunch, which it may count or not."""
        for visit in self.named(name):
            parts = [stop for day in self.after.days for stop in day.stops if visit.id in (stop.id, stop.part_of)]
            yield sum(stop.minutes for stop in parts if not stop.meal)
            yield (parts[-1].end - visit.start).total_seconds() // 60


def each_stop(holds):
    return lambda got, wanted: all(
        any(holds(stop, value) for stop in got.named(name)) for name, value in wanted.items()
    )


def means_of(trip):
    return Counter(way.mode for hop in trip.hops for way in hop.options[:1])


def has_fields(got, wanted):
    request = got.after.request.model_dump(mode="json")
    # "Take the bus to Bath" is obeyed as well by changing that journey as by changing the request.
    request["travel_by"] += means_of(got.after) - means_of(got.before)
    return all(
        all(item in request[name] for item in value) if isinstance(value, list) else request[name] == value
        for name, value in wanted.items()
    )


def changed_fields(got):
    """A field that an undo puts back as it was at first is not changed."""
    had = [dict(got.first.request), dict(got.before.request)]
    return {name for name, value in got.after.request if all(value != each[name] for each in had)} - {"assumed"}


def sights_on(trip, day):
    return sum(stop.start.date().isoformat() == day for stop in stops(trip, "sight"))


CHECKS = {
    "unchanged": lambda got, _: got.is_unchanged,
    "asks": lambda got, _: got.is_unchanged and any("?" in line for line in own_lines(got.reply)),
    "reply_has": lambda got, texts: any(text.lower() in "\n".join(own_lines(got.reply)).lower() for text in texts),
    "agent": lambda got, agent: got.reply.agent == agent,
    "absent": lambda got, names: not any(map(got.named, names)),
    "present": lambda got, names: all(map(got.named, names)),
    "on_day": each_stop(lambda stop, day: stop.start.date().isoformat() == day),
    "starts": each_stop(lambda stop, times: times[0] <= f"{stop.start:%H:%M}" <= times[1]),
    "minutes": lambda got, wanted: all(minutes in got.minutes_at(name) for name, minutes in wanted.items()),
    "pinned": each_stop(lambda stop, pinned: stop.pinned == pinned),
    "noted": each_stop(lambda stop, words: fold(words) in fold(stop.note)),
    "request": has_fields,
    "cheaper_by": lambda got, least: got.saved >= least,
    "dearer": lambda got, _: got.saved < 0,
    "fewer_on": lambda got, day: sights_on(got.after, day) < sights_on(got.before, day),
    "booked": lambda got, reference: any(booking.reference == reference for booking in got.after.bookings),
    "chart": lambda got, _: any(message.chart for message in got.reply.messages),
    "more_on": lambda got, day: sights_on(got.after, day) > sights_on(got.before, day),
    "towns": lambda got, names: sorted(stay.town.name for stay in got.after.stays) == sorted(names),
    "only_changes": lambda got, names: changed_fields(got) <= set(names),
    "as_at_first": lambda got, _: got.after.days == got.first.days,
}


def own_lines(reply):
    """Without the list of examples and the footnotes, which would pass for many an answer or question."""
    texts = [message.text for message in reply.messages]
    return [line for text in texts for line in text.splitlines() if not line.endswith(EXAMPLES)]


async def run_case(app, planned, case):
    """The expectations that failed, the outcome, the CPU and wall seconds, and the model's prompt tokens."""
    first = before = await app.duplicate(planned.id)
    for message in case.get("before", ()):
        before = (await talk(app, first.id, message)).trip
    with recording() as calls:
        cpu, wall = time.process_time(), time.perf_counter()
        outcome = Outcome(first, before, await talk(app, first.id, case["message"]))
        seconds = (time.process_time() - cpu, time.perf_counter() - wall)
    failed = [name for name, wanted in case["expect"].items() if not CHECKS[name](outcome, wanted)]
    await app.delete(first.id)
    return failed, outcome, seconds, sum(call.prompt_tokens or 0 for call in calls)


async def score(folder, file, model, show):
    cases = [json.loads(line) for line in file.read_text(encoding="utf-8").splitlines() if line.strip()]
    async with opened_app(folder) as app:
        planned = {text: await app.plan(text) for text in {case.get("trip", REQUEST) for case in cases}}
    right, wrong_changes, times, tokens = 0, 0, [], []
    async with opened_app(folder, model=choose_model(model), offline=True) as app:
        gc.freeze()  # as both front ends do once they have loaded
        for case in cases:
            failed, outcome, seconds, used = await run_case(app, planned[case.get("trip", REQUEST)], case)
            right += not failed
            wrong_changes += bool(failed) and not outcome.is_unchanged
            times.append(seconds)
            tokens.append(used)
            if failed or show:
                mark = "ok" if not failed else "MISS" if outcome.is_unchanged else "WRONG CHANGE"
                said = "\n".join(own_lines(outcome.reply))
                print(f"{mark} {failed or ''} {case['message']!r}\n    {said[:230]!r}")
    print(f"Wrong changes, made without asking first: {wrong_changes}")
    for name, each in zip(("CPU", "Wall"), map(sorted, zip(*times, strict=True)), strict=True):
        median, high = statistics.median(each), each[len(each) * 9 // 10]
        print(f"{name} seconds a turn: median {median:.3f}, 90th percentile {high:.3f}, most {each[-1]:.3f}")
    print(f"Prompt tokens a turn: median {statistics.median(tokens):.0f}, most {max(tokens)}")
    print(f"Right, of {len(cases)}: {100 * right / len(cases):.1f}%")


async def endure(folder, turns):
    """Each ten turns' mean cost. The messages repeat, so every ten are the same work."""
    query = "SELECT coalesce(sum(length(checkpoint) + length(metadata)), 0) FROM checkpoints"
    async with opened_app(folder) as app:
        trip = await app.plan(REQUEST)
        gc.freeze()  # as both front ends do once they have loaded
        for done in range(10, turns + 1, 10):
            [(stored,)], started = await app.store.saver.conn.execute_fetchall(query), time.process_time()
            for message in EVERYDAY * 2:
                await talk(app, trip.id, message)
            seconds, [(now,)] = time.process_time() - started, await app.store.saver.conn.execute_fetchall(query)
            if done in (20, turns):
                print(f"Turns {done - 9} to {done}: {seconds / 10:.3f} CPU s and {(now - stored) / 10:.0f} bytes each")


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("file", type=Path, nargs="?")
    parser.add_argument("--model", default="none")
    parser.add_argument("--show", action="store_true", help="print every reply")
    parser.add_argument("--turns", type=int, default=200)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        work = (
            score(Path(home), options.file, options.model, options.show)
            if options.file
            else endure(Path(home), options.turns)
        )
        asyncio.run(work)

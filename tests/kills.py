"""Kills Waybook at random moments of planning, editing, chatting and importing, and checks what is left.

python -m tests.kills [KILLS]
"""

import asyncio
import os
import random
import select
import signal
import sys
import tempfile
import time
from itertools import count
from pathlib import Path

from planner.agents.roster import SPECIALISTS
from planner.app.importing import apply_import, read_import
from planner.app.talking import talk
from planner.trip.change import Revise, SetNote
from planner.trip.progress import Progress
from planner.trip.request import Form
from tests.trips import FLORENCE, opened_app, stops

LONGEST_LIFE_SECONDS = 1.2


async def work(folder, tag, chance, say):
    """Says `KIND TRIP WORD` each time that a change has been shown as done."""
    async with opened_app(folder) as app:
        say("started")
        known = [summary.id for summary in await app.trips() if summary.status == "ready"]
        trip = await app.trip(known[0]) if known and chance.random() < 0.7 else await app.plan(FLORENCE)
        say(f"trip {trip.id} -")
        for number in count():
            word, stop = f"{tag}x{number}", chance.choice(stops(trip, "sight"))
            match chance.choice(("note", "party", "chat", "import")):
                case "note":
                    trip = await app.change(trip.id, SetNote(stop=stop.id, note=f"{stop.note} {word}"))
                    say(f"note {trip.id} {word}")
                case "party":
                    trip = await app.change(trip.id, Revise(form=Form(adults=str(trip.request.adults % 4 + 1))))
                case "chat":
                    await talk(app, trip.id, f"How much is food? {word}", None)
                    say(f"chat {trip.id} {word}")
                case "import":
                    (file := folder / "places.csv").write_text(f"Name\nCafe {word}\n")
                    trip = await apply_import(app, trip.id, await read_import(app, trip.id, file))
                    say(f"idea {trip.id} {word}")


def work_until_killed(folder, tag, chance):
    """Forking spares each of the many lives the time of importing LangGraph."""
    reading, writing = os.pipe()
    if not (child := os.fork()):
        try:
            asyncio.run(work(folder, tag, chance, lambda line: os.write(writing, f"{line}\n".encode())))
        finally:
            sys.excepthook(*sys.exc_info())
            os._exit(1)
    os.close(writing)
    select.select([reading], [], [], 60)
    time.sleep(chance.random() ** 2 * LONGEST_LIFE_SECONDS)
    os.kill(child, signal.SIGKILL)
    assert os.waitpid(child, 0)[1] == signal.SIGKILL, "it failed before it was killed"
    with os.fdopen(reading) as said:
        return [line.split() for line in said][1:]


async def check(folder, promises):
    """Returns how many interrupted runs it resumed."""
    from planner.app.talking import conversation

    resumed, specialists = 0, {specialist.name for specialist in SPECIALISTS}
    async with opened_app(folder) as app:
        trips = {summary.id: await app.trip(summary.id) for summary in await app.trips()}
        for id, trip in trips.items():
            if trip.status != "ready":
                events, finished = [], {section.name for section in trip.sections}
                trips[id] = await app.resume(id, events.append)
                assert not finished & specialists & {event.step for event in events if isinstance(event, Progress)}
                resumed += 1
            assert trips[id].status == "ready" and stops(trips[id], "sight")
        for kind, id, word in promises:
            kept = repr(await conversation(app, id)) if kind == "chat" else trips[id].model_dump_json()
            assert word in kept, (kind, id, word)
    return resumed


def main(kills):
    chance, resumed, promised = random.Random(1), 0, 0
    with tempfile.TemporaryDirectory() as scratch:
        for number in range(kills):
            folder = Path(scratch, str(number // 10))
            promises = work_until_killed(folder, f"k{number}", chance)
            resumed += asyncio.run(check(folder, promises))
            promised += len(promises)
    print(f"{kills} kills: all {promised} things shown as done were there, and {resumed} interrupted runs resumed")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 200)

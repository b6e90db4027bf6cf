"""Asks a model to write about a finished plan, and keeps what the plan bears out."""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import get_args

from planner.assist.grounding import grounded, sentences
from planner.assist.shapes import answered, list_of, shape, text_of
from planner.assist.words import ORDINARY, telling_stems
from planner.services.models.chat import Model
from planner.trip.journey import Stay
from planner.trip.plan import Day, PartOfDay, Stop
from planner.trip.request import Request
from planner.trip.text import counted, listed
from planner.trip.trip import Prose

INSTRUCTIONS = (
    "Write notes for a traveller as JSON on one line, in plain words, using only the facts given. "
    "Add no other places, prices or times. overview: one sentence on the trip. "
    "Each day: one short sentence on what to do. tips: shorten the advice."
)
MOST_NOTES = 14
SMALL_MOST_NOTES = 7
STOPS_A_NOTE = 3
MOST_TOWNS = 6
MOST_TIPS = 3
SMALL_MOST_TIPS = 1
NAME_CHARACTERS = 60
OVERVIEW_CHARACTERS = 240
NOTE_CHARACTERS = 180
TOKENS_A_SENTENCE = 45
_NO = re.compile(r"\b(?:no|not|never|cannot|avoid|without)\b|n['’]t\b", re.IGNORECASE)


async def write_prose(
    model: Model, request: Request, stays: Sequence[Stay], days: Sequence[Day], tips: Sequence[str]
) -> Prose:
    """A long trip gets notes for some of its days, spread over the whole of it."""
    small = (await model.abilities()).small
    most = SMALL_MOST_NOTES if small else MOST_NOTES
    noted = {f"day_{number}": day for number, day in _days_to_note(days, most)}
    advice = [tip for tip in tips if len(tip) <= NOTE_CHARACTERS][: SMALL_MOST_TIPS if small else MOST_TIPS]
    trip = _trip_facts(request, stays)
    day_lines = {key: f"{key}: {_outline(day)}" for key, day in noted.items()}
    fields = {"overview": text_of(OVERVIEW_CHARACTERS)} | dict.fromkeys(noted, text_of(NOTE_CHARACTERS))
    if advice:
        fields["tips"] = list_of(text_of(NOTE_CHARACTERS), len(advice))
    answer = await model.ask(
        shape("Notes", fields),
        INSTRUCTIONS,
        "\n".join([trip, *day_lines.values(), *(f"Advice: {tip}" for tip in advice)]),
        max_tokens=TOKENS_A_SENTENCE * (1 + len(noted) + len(advice)),
    )
    said = answered(answer)
    overview = _finished(said.get("overview", ""), OVERVIEW_CHARACTERS)
    notes = {day.date: _note(said.get(key, ""), key, day, stays) for key, day in noted.items()}
    prose = Prose(
        overview=grounded(overview, "\n".join([trip, *(_day_facts(day, stays) for day in days)])),
        day_notes={date: note for date, note in notes.items() if note},
        tips=tuple(dict.fromkeys(filter(None, (_tip(tip, advice) for tip in said.get("tips", ()))))),
    )
    return prose if prose == Prose() else prose.but(written_by=model.name)


def _finished(text: str, limit: int) -> str:
    """Adds a forgotten full stop. Text that ran into its limit gets none, so its broken last sentence is dropped."""
    return f"{text}." if text[-1:].isalnum() and len(text) < limit - 1 else text


def _visits(day: Day) -> list[Stop]:
    return [stop for stop in day.stops if stop.kind in ("sight", "event")]


def _days_to_note(days: Sequence[Day], most: int) -> list[tuple[int, Day]]:
    full = [(number, day) for number, day in enumerate(days, start=1) if _visits(day)]
    return full if len(full) <= most else [full[index * len(full) // most] for index in range(most)]


def _trip_facts(request: Request, stays: Sequence[Stay]) -> str:
    towns = list(dict.fromkeys(stay.town.name for stay in stays))
    if len(towns) > MOST_TOWNS:
        towns[MOST_TOWNS:] = ["other towns"]
    likes = f" They like {listed(request.interests[:3])}." if request.interests else ""
    return f"Trip: {counted(len(request.dates), 'day')} in {listed(towns)}.{likes}"


def _outline(day: Day) -> str:
    """The main visits in their order. With no times or prices to copy, a model gets none of them wrong."""
    visits = _visits(day)
    main = sorted(visits, key=lambda stop: -stop.place.importance if stop.place else 0)[:STOPS_A_NOTE]
    parts = groupby((stop for stop in visits if stop in main), key=lambda stop: stop.part_of_day)
    return "; ".join(f"{listed(stop.name[:NAME_CHARACTERS] for stop in stops)} ({part})" for part, stops in parts)


def _day_facts(day: Day, stays: Sequence[Stay]) -> str:
    lines = []
    if day.stay is not None:
        lines += [stays[day.stay].town.name, stays[day.stay].town.country_name]
    for stop in _visits(day):
        lines.append(stop.name)
        if place := stop.place:
            # A description may name other places, so only its plain words count.
            lines += [*place.names, place.kind, *place.themes, *re.findall(r"\b[a-z]+\b", place.description)]
    return "\n".join(lines)


def _note(text: str, key: str, day: Day, stays: Sequence[Stay]) -> str:
    kept = grounded(_finished(text, NOTE_CHARACTERS), f"{key.replace('_', ' ')}\n{_day_facts(day, stays)}")
    return " ".join(sentence for sentence in sentences(kept) if _keeps_to_the_timetable(sentence, day))


def _keeps_to_the_timetable(sentence: str, day: Day) -> bool:
    """A clause that names visits and a part of the day must have at least one of them in that part."""
    for clause in re.split(r"[,;]|\bthen\b|\bbefore\b|\bfollowed by\b", sentence.lower()):
        words = telling_stems(clause) - ORDINARY
        planned = {stop.part_of_day for stop in _visits(day) if words & telling_stems(stop.name)}
        if planned and any(part in clause and part not in planned for part in get_args(PartOfDay)):
            return False
    return True


def _tip(text: str, advice: Sequence[str]) -> str:
    """A tip must be mostly in the words of one piece of advice, and must not turn it round."""
    words = telling_stems(text)
    for given in advice:
        if 2 * len(words & telling_stems(given)) > len(words) and bool(_NO.search(text)) == bool(_NO.search(given)):
            return grounded(_finished(text, NOTE_CHARACTERS), given)
    return ""

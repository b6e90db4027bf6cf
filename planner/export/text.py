"""The trip as plain text, for the terminal."""

from collections.abc import Iterator
from itertools import groupby

from planner.export.describe import describe
from planner.export.document import Chapter, Entry, Group, Visit
from planner.trip.text import joined
from planner.trip.trip import Trip

TIME_WIDTH = 13
UNDER_A_STOP = " " * (4 + TIME_WIDTH)


def trip_text(trip: Trip) -> str:
    document = describe(trip)
    lines = [f"{document.title}  (trip {trip.id})", document.subtitle]
    for chapter in document.chapters:
        lines += _chapter(chapter)
    return "\n".join((*lines, "", *document.credits))


def _chapter(chapter: Chapter) -> Iterator[str]:
    yield f"\n{chapter.title}\n{'-' * len(chapter.title)}"
    yield from filter(None, (chapter.subtitle, chapter.note))
    for part, visits in groupby(chapter.visits, lambda visit: visit.stop.part_of_day):
        yield f"  {part.capitalize()}"
        for visit in visits:
            yield from _visit(visit)
    for group in chapter.groups:
        yield from _group(group)


def _visit(visit: Visit) -> Iterator[str]:
    if visit.leg:
        yield f"{UNDER_A_STOP}↓ {visit.leg}"
    yield f"    {visit.time:{TIME_WIDTH}}{joined(visit.title, visit.subtitle)}"
    facts = joined(*(f"{label}: {value}" for label, value in visit.facts), visit.source and f"[{visit.source}]")
    yield from (UNDER_A_STOP + line for line in (*visit.lines, facts, *visit.conflicts) if line)


def _group(group: Group) -> Iterator[str]:
    if group.heading:
        yield f"  {group.heading}"
    yield from (f"    - {line}" for line in group.lines)
    yield from (f"    {label}: {value}" for label, value in group.facts)
    yield from (f"    [{'x' if done else ' '}] {item}" for item, done in group.checklist)
    widths = [max(map(len, column)) for column in zip(*group.table, strict=True)]
    yield from (f"    {'  '.join(map(str.ljust, row, widths))}".rstrip() for row in group.table)
    for entry in group.entries:
        yield from _entry(entry)


def _entry(entry: Entry) -> Iterator[str]:
    heading = joined(entry.title, entry.subtitle, entry.source and f"[{entry.source}]")
    yield f"    {'*' if entry.chosen else '-'} {heading}"
    facts = joined(*(f"{label}: {value}" for label, value in entry.facts))
    links = (f"{link.title}: {link.url}" for link in entry.links if link.title != "Map")
    yield from (f"      {line}" for line in (*entry.lines, facts, *links) if line)

"""The trip as Markdown."""

import re
from collections.abc import Iterator
from urllib.parse import quote

from planner.export.describe import describe
from planner.export.document import Chapter, Entry, Group
from planner.trip.source import Link
from planner.trip.text import joined
from planner.trip.trip import Trip

MARKUP = re.compile(r"[\\`*_\[\]<>|~&#]|^[-+=]|(?<=^\d)[.)]|(?<=^\d\d)[.)]")


def write_markdown(trip: Trip) -> bytes:
    document = describe(trip)
    blocks = [f"# {_text(document.title)}", _text(document.subtitle)]
    for chapter in document.chapters:
        blocks += _chapter(chapter)
    blocks += ["## Credits", *map(_text, document.credits)]
    return ("\n\n".join(filter(None, blocks)) + "\n").encode()


def _text(text: str) -> str:
    return MARKUP.sub(r"\\\g<0>", " ".join(text.split()))


def _link(link: Link) -> str:
    return f"[{_text(link.title)}]({quote(link.url, safe=':/?&=%#+,@;')})"


def _chapter(chapter: Chapter) -> Iterator[str]:
    yield from (f"## {_text(chapter.title)}", _text(chapter.subtitle), _text(chapter.note))
    visits = []
    for visit in chapter.visits:
        leg = [joined(_text(visit.leg), _link(visit.directions) if visit.directions else "")]
        visits.append(_entry(visit, f"{visit.time} ", [*map(_text, visit.conflicts), *leg]))
    yield "\n".join(visits)
    for group in chapter.groups:
        yield from _group(group)


def _group(group: Group) -> Iterator[str]:
    yield group.heading and f"### {_text(group.heading)}"
    yield "\n".join(f"- {_text(line)}" for line in group.lines)
    yield "\n".join(f"- **{_text(label)}:** {_text(value)}" for label, value in group.facts)
    yield "\n".join(f"- [{'x' if done else ' '}] {_text(item)}" for item, done in group.checklist)
    if group.table:
        header, *rows = (f"| {' | '.join(map(_text, row))} |" for row in group.table)
        yield "\n".join((header, "|" + " --- |" * len(group.table[0]), *rows))
    yield "\n".join(_entry(entry, "✓ " if entry.chosen else "", []) for entry in group.entries)


def _entry(entry: Entry, prefix: str, more: list[str]) -> str:
    facts = joined(*(f"{_text(label)}: {_text(value)}" for label, value in entry.facts))
    footer = joined(*map(_link, entry.links), entry.source and f"*Source: {_text(entry.source)}*")
    details = filter(None, (*map(_text, entry.lines), facts, *more, footer))
    return "\n  - ".join((f"- {prefix}{joined(f'**{_text(entry.title)}**', _text(entry.subtitle))}", *details))

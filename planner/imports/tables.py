"""Places in a CSV file or a workbook, such as a Google Takeout list."""

import csv
import io
import re
import warnings
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, suppress
from itertools import chain, islice

from planner.imports.contents import Item, LeftOut, Unreadable, check_count
from planner.imports.decoding import archive_of, text_of
from planner.imports.fields import field_of, fields_in, place_from

Row = Sequence[str]

SEPARATORS = ",;\t|"
HEADER_WITHIN = 30  # rows; a title or a description may come first
MOST_COLUMNS = 60
NO_HEADER = "has no column headed Name or Title"
# Waybook's own tables hold journeys, costs and credits too.
NOT_PLACES = {
    "journey",
    "terminal",
    "check-in",
    "check-out",
    "return",
    "rest",
    "estimate",
    "total",
    "budget",
    "expense",
    "credit",
}
_BLANK = " \t\n\xa0`-"  # with the fence and the rule of a table copied from a chat
_DEFUSED = re.compile(r"^'(?=\s*[=+\-@])")


def read_csv(data: bytes) -> Iterator[Item]:
    text = re.sub(r"\A\"?sep=.\"?\s*?\n", "\n", text_of(data))
    separator = max(SEPARATORS, key=lambda each: _fit(text, each))
    rows = csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True, strict=True)
    try:
        yield from read_rows(rows)
    except csv.Error as error:
        raise Unreadable(f"has a quotation mark out of place or never closed, by line {rows.line_num}") from error


def is_table(text: str) -> bool:
    return any(_fit(text, separator)[0] > 1 for separator in SEPARATORS)


def read_xlsx(data: bytes) -> Iterator[Item]:
    """Every sheet with headings is read, or else the first that has anything."""
    sheets = {title: rows for title, rows in _sheets(data).items() if any(rows)}
    headed = [
        title for title, rows in sheets.items() if any(map(_known_headings, islice(filter(any, rows), HEADER_WITHIN)))
    ]
    for title, rows in sheets.items():
        if title in (headed or list(sheets)[:1]):
            yield from read_rows(rows)
        else:
            yield LeftOut(f"Sheet “{title}”", f"It {NO_HEADER}.")


def read_rows(table: Iterable[Row]) -> Iterator[Item]:
    rows = ((number, row) for number, row in enumerate(table, 1) if "".join(row).strip(_BLANK))
    top = list(islice(rows, HEADER_WITHIN))
    if not top:
        return
    at = max(range(len(top)), key=lambda index: _known_headings(top[index][1]))
    if _known_headings(top[at][1]) > 1 or (_known_headings(top[at][1]) and at < len(top) - 1):
        header, body = _headings(top[at][1]), top[at + 1 :]
    else:
        header, body = _lone_column([row for _, row in top]), top
    is_own = {"Kind", "Price", "Currency"} <= set(header)
    for number, row in chain(body, rows):
        if _headings(row) == header:
            continue
        fields = fields_in({heading: _DEFUSED.sub("", cell) for heading, cell in zip(header, row, strict=False)})
        if "".join(row[len(header) :]).strip():
            yield LeftOut(f"Row {number}", "It has more cells than there are headings. Put text with commas in quotes.")
        elif _is_a_total(row):
            yield LeftOut(f"Row {number}", "It is a total.")
        elif is_own and (fields.get("category") in NOT_PLACES or "lat" not in fields):
            yield LeftOut(fields.get("name", f"Row {number}"), "It is not a place.")
        else:
            yield from place_from(fields, f"Row {number}")


def _is_a_total(row: Row) -> bool:
    first = next(cell for cell in row if cell.strip())
    return first.strip(" :").lower() in ("total", "totals", "grand total", "sum")


def _headings(row: Row) -> list[str]:
    headings = [cell.strip() for cell in row]
    if len(headings) > 2 and headings[2] == "URL" and not (field_of(headings[0]) or field_of(headings[1])):
        headings[:2] = "Title", "Note"  # a Takeout list in another language
    return headings


def _known_headings(row: Row) -> int:
    """None count unless one of them can name a place."""
    fields = {found[0] for heading in _headings(row[:MOST_COLUMNS]) if (found := field_of(heading))}
    return len(fields) if fields & {"name", "address"} else 0


def _lone_column(rows: Sequence[Row]) -> list[str]:
    """A single column needs no heading."""
    used = {index for row in rows for index, cell in enumerate(row) if cell.strip()}
    if len(used) > 1:
        raise Unreadable(NO_HEADER)
    return [*[""] * min(used), "name"]


def _fit(text: str, separator: str) -> tuple[int, bool]:
    """How many headings a separator brings to light; failing that, whether it is the usual one."""
    known = [0]
    with suppress(csv.Error):
        rows = csv.reader(io.StringIO(text[:20_000], newline=None), delimiter=separator, skipinitialspace=True)
        known += map(_known_headings, islice(filter(any, rows), HEADER_WITHIN))
    return max(known), separator == SEPARATORS[0]


def _sheets(data: bytes) -> dict[str, list[Row]]:
    from openpyxl import load_workbook

    with archive_of(data), warnings.catch_warnings(action="ignore"):  # openpyxl warns of styles that it drops
        try:
            with closing(load_workbook(io.BytesIO(data), read_only=True, data_only=True)) as workbook:
                for sheet in workbook.worksheets:
                    sheet.reset_dimensions()  # some programs state them wrongly
                return {
                    sheet.title: _cells(sheet.iter_rows(max_col=MOST_COLUMNS, values_only=True))
                    for sheet in workbook.worksheets
                }
        except Unreadable:
            raise
        except Exception as error:  # openpyxl has no error of its own for a broken part
            raise Unreadable("is damaged, or is not an Excel workbook") from error


def _cells(rows: Iterable[Sequence[object]]) -> list[Row]:
    table: list[Row] = []
    filled = 0
    for row in rows:
        cells = ["" if cell is None else str(cell) for cell in row]
        table.append(cells if any(cells) else ())
        filled += any(cells)
        check_count(filled - HEADER_WITHIN)
    return table

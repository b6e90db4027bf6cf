"""The plan and its costs for a spreadsheet."""

import csv
import io
from collections.abc import Iterator
from datetime import date
from decimal import Decimal

from xlsxwriter import Workbook

from planner.export.describe import describe
from planner.export.document import Document
from planner.trip.trip import Trip

Cell = str | Decimal | float | date | None
Row = dict[str, Cell]

FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
WIDEST_COLUMN = 420  # pixels


def write_csv(trip: Trip) -> bytes:
    """One table, as CSV has no sheets. The Kind column tells the stops from the costs and credits."""
    document = describe(trip)
    rows = [*_plan(document), *_costs(trip), *_credits(document)]
    text = io.StringIO()
    writer = csv.DictWriter(text, _columns(rows))
    writer.writeheader()
    writer.writerows({column: _defused(cell) for column, cell in row.items()} for row in rows)
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel guesses a legacy encoding


def write_xlsx(trip: Trip) -> bytes:
    document, file = describe(trip), io.BytesIO()
    settings = {"strings_to_formulas": False, "strings_to_urls": False, "default_date_format": "yyyy-mm-dd"}
    sheets = {"Plan": _plan(document), "Costs": _costs(trip), "Credits": _credits(document)}
    with Workbook(file, {"in_memory": True, **settings}) as workbook:
        for name, source in sheets.items():
            sheet, rows = workbook.add_worksheet(name), list(source)
            # Unlike plain `write`, this never takes "{=…}" for an array formula.
            sheet.add_write_handler(str, lambda sheet, *cell: sheet.write_string(*cell))
            columns = _columns(rows)
            sheet.write_row(0, 0, columns, workbook.add_format({"bold": True}))
            for number, row in enumerate(rows, 1):
                sheet.write_row(number, 0, [row.get(column) for column in columns])
            sheet.freeze_panes(1, 0)
            sheet.autofit(WIDEST_COLUMN)
    return file.getvalue()


def _plan(document: Document) -> Iterator[Row]:
    for day in document.days:
        for visit in day.visits:
            stop = visit.stop
            yield {
                "Date": day.day,
                "Start": f"{stop.start:%H:%M}",
                "End": f"{stop.end:%H:%M}",
                "Time zone": stop.zone,
                "Kind": stop.kind,
                "Name": visit.title,
                "Local name and address": visit.subtitle,
                "Price": stop.price.rounded().amount if stop.price else None,
                "Currency": stop.price.currency if stop.price else "",
                "Hours": f"{stop.hours} (assumed)" if stop.hours_assumed else stop.hours,
                "Getting there": visit.leg,
                "Notes": " ".join((*visit.lines, *visit.conflicts)),
                "Source": visit.source,
                "Latitude": stop.lat,
                "Longitude": stop.lon,
            }


def _costs(trip: Trip) -> Iterator[Row]:
    assert trip.cost and trip.request
    amounts = [("estimate", line.category.capitalize(), line, line.basis) for line in trip.cost.lines]
    totals = (("total", "Estimated total", trip.cost.total), ("budget", "Budget", trip.request.budget))
    spent = [("expense", expense.what, expense.amount, expense.category) for expense in trip.expenses]
    for kind, name, money, notes in (*amounts, *((*total, "") for total in totals), *spent):
        if money:
            yield {"Kind": kind, "Name": name, "Price": money.amount, "Currency": money.currency, "Notes": notes}


def _credits(document: Document) -> Iterator[Row]:
    return ({"Kind": "credit", "Notes": credit} for credit in document.credits)


def _columns(rows: list[Row]) -> list[str]:
    return list(dict.fromkeys(column for row in rows for column in row))


def _defused(cell: Cell) -> Cell:
    """A spreadsheet would run text that looks like a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip(" ").startswith(FORMULA_STARTS) else cell

"""Each export is read back with another library than the one that wrote it."""

import asyncio
import csv
import gzip
import io
import time
from datetime import date, datetime, timedelta
from decimal import Decimal
from html.parser import HTMLParser
from importlib.resources import files
from pathlib import Path
from xml.dom import minidom

import openpyxl
import pypdf
import pytest
import typst
import vobject
from fontTools.ttLib import TTFont
from markdown_it import MarkdownIt

from planner.app.sharing import export_trip, open_parcel
from planner.export.formats import FORMATS, file_name, rendered, write_whole
from planner.export.options import ExportOptions
from planner.export.pdf import BEYOND_OUR_FONTS, FONT_PACKAGES
from planner.trip.change import AddBooking, Move, Remove, SetNote
from planner.trip.errors import Refusal
from planner.trip.parts import Conditions
from planner.trip.plan import Booking
from resources import RESOURCES
from tests.trips import FLORENCE, opened_app, sight_names, stops

TITLE = '京都 / 秋: "紅葉"?'
SCRIPTS = "浅草寺 วัดโพธิ์ مسجد Эрмитаж 경복궁"
HOSTILE = '=1+1 <script>alert("x")</script> #emph[x] **b** [a](b) \x0b;,\\'


@pytest.fixture(scope="module")
def trip(tmp_path_factory):
    async def plan():
        async with opened_app(tmp_path_factory.mktemp("home")) as app:
            planned = await app.plan("Tokyo and Kyoto, 11-16 October 2027, from London, 2 people, 6000 USD")
            return await app.rename(planned.id, TITLE)

    planned = asyncio.run(plan())
    first, second, *_ = stops(planned, "sight")
    odd = {
        first.id: first.but(name=HOSTILE, note=HOSTILE, place=first.place.but(url="javascript:alert(1)")),
        second.id: second.but(note=SCRIPTS),
    }
    return planned.but(days=tuple(day.but(stops=tuple(odd.get(s.id, s) for s in day.stops)) for day in planned.days))


def export(trip, suffix, **options):
    return rendered(trip, suffix, ExportOptions(**options))


def assert_in_order(names, text):
    position = 0
    for name in names:
        position = text.index(name, position)


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.text, self.tags, self.addresses = "", set(), []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.addresses += [(name, value) for name, value in attrs if name in ("href", "src")]

    def handle_data(self, data):
        self.text += data


def test_a_forecast_is_given_by_part_of_day(trip):
    info = trip.parts.info
    forecast = info.weather[0].but(parts={"evening": Conditions(high=14, low=12, rain_chance=0.8)})
    foreseen = trip.but(parts=trip.parts.but(info=info.but(weather=(forecast, *info.weather[1:]))))
    assert "14 °C, 80% rain" in export(foreseen, ".txt").decode()
    assert "Through the day" not in export(trip, ".txt").decode()


def test_pdf(trip):
    pdf = pypdf.PdfReader(io.BytesIO(export(trip, ".pdf")))
    pages = [" ".join(page.extract_text().split()) for page in pdf.pages]
    text = " ".join(pages)
    assert_in_order(sight_names(trip)[1:], text)
    assert "#emph[x] **b**" in text and "model-written" in text
    assert [word for word in ("浅草寺", "Эрмитаж", "경복궁") if word not in text] == []
    assert f"2 / {len(pages)}" in pages[1]
    bookmarks = [item.title for item in pdf.outline]
    assert {"Summary", "Weather", "Packing", "Budget", "Visa and entry"} <= set(bookmarks)
    assert sum(title.startswith("Day ") for title in bookmarks) == len(trip.days)
    annotations = [each.get_object() for page in pdf.pages for each in page.get("/Annots", [])]
    links = [each["/A"]["/URI"] for each in annotations if "/URI" in each.get("/A", {})]
    assert links and all(link.startswith("https://") for link in links)
    fonts = " ".join(font["/BaseFont"] for page in pdf.pages for font in map(dict, _fonts(page)))
    assert all(name in fonts for name in ("CJK", "Thai", "Arabic"))


def test_the_systems_fonts_are_left_out_only_for_letters_that_ours_have():
    folders = [RESOURCES / "fonts", *(Path(str(files(package))) for package in FONT_PACKAGES)]
    found = typst.Fonts(include_system_fonts=False, font_paths=folders).fonts()
    ours = {code for path in {font.path for font in found} - {None} for code in TTFont(path).getBestCmap()}
    trusted = [chr(code) for code in range(0x10000) if not BEYOND_OUR_FONTS.match(chr(code))]
    assert [letter for letter in trusted if letter.isprintable() and ord(letter) not in ours] == []
    assert all(map(BEYOND_OUR_FONTS.search, ("ירושלים", "თბილისი", "អង្គរ")))


def _fonts(page):
    return [font.get_object() for font in page["/Resources"]["/Font"].values()]


def test_pdf_paper(trip):
    widths = [
        pypdf.PdfReader(io.BytesIO(export(trip, ".pdf", paper=p))).pages[0].mediabox.width for p in ("A4", "Letter")
    ]
    assert list(map(round, widths)) == [595, 612]


def test_html_is_self_contained_with_directions_for_each_leg(trip):
    page = Page(export(trip, ".html").decode())
    assert_in_order(sight_names(trip), page.text)
    assert not page.tags & {"script", "link", "img"}
    assert all(name == "href" and value.startswith(("https://", "#")) for name, value in page.addresses)
    legs = [stop for stop in stops(trip) if stop.leg and stop.leg.minutes and stop.point]
    assert sum("/maps/dir/?api=1&destination" in value for _, value in page.addresses) == len(legs) > 20


def test_markdown(trip):
    page = Page(MarkdownIt("commonmark").enable("table").render(export(trip, ".md").decode()))
    assert_in_order([" ".join(name.split()) for name in sight_names(trip)], page.text)
    assert "table" in page.tags and "script" not in page.tags


def test_calendar(trip):
    text = export(trip, ".ics").decode()
    calendar = vobject.readOne(text)
    events = {event.summary.value: event for event in calendar.vevent_list}
    stay = next(event for name, event in events.items() if name.startswith("Stay") and "Tokyo" in name)
    tokyo = next(stay for stay in trip.stays if stay.town.name == "Tokyo")
    assert (stay.dtstart.value, stay.dtend.value) == (tokyo.first_day, tokyo.first_day + timedelta(tokyo.nights))
    flight = stops(trip, "journey")[0]
    assert (events[flight.name].dtstart.value, events[flight.name].dtend.value) == (flight.start, flight.end)
    assert {zone.tzid.value for zone in calendar.vtimezone_list} == {"Europe/London", "Asia/Tokyo"}
    assert f"DTSTART;TZID=Europe/London:{flight.start:%Y%m%dT%H%M}00" in text
    assert len({event.uid.value for event in calendar.vevent_list}) == len(calendar.vevent_list)
    assert any(name.startswith("=1+1 <script>") for name in events)


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="the system's zone cannot be changed here")
def test_a_trip_reads_the_same_from_either_side_of_the_date_line(trip, monkeypatch):
    seen = []
    for zone in ("Pacific/Honolulu", "Pacific/Auckland"):
        with monkeypatch.context() as there:
            there.setenv("TZ", zone)
            time.tzset()
            events = vobject.readOne(export(trip, ".ics").decode()).vevent_list
            seen.append((export(trip, ".txt"), [(event.summary.value, event.dtstart.value) for event in events]))
        time.tzset()
    assert seen[0] == seen[1]
    assert trip.stays[0].first_day in [start for name, start in seen[0][1] if name.startswith("Stay")]


async def test_a_moved_stop_keeps_its_calendar_id(app):
    trip = await app.plan(FLORENCE)
    stop = stops(trip, "sight")[0]
    moved = await app.change(trip.id, Move(stop=stop.id, day=date(2027, 10, 15)), overrule=True)
    before, after = (
        next(e for e in vobject.readOne(export(each, ".ics").decode()).vevent_list if e.summary.value == stop.name)
        for each in (trip, moved)
    )
    assert before.uid.value == after.uid.value and before.dtstart.value != after.dtstart.value


@pytest.mark.parametrize(("suffix", "tag"), [(".gpx", "wpt"), (".kml", "Placemark")])
def test_maps(trip, suffix, tag):
    marks = minidom.parseString(export(trip, suffix)).getElementsByTagName(tag)
    names = [mark.getElementsByTagName("name")[0].firstChild.data for mark in marks]
    assert_in_order([name.replace("\x0b", "") for name in sight_names(trip)], " ".join(names))
    sight = stops(trip, "sight")[1]
    mark = next(mark for mark, name in zip(marks, names, strict=True) if name.endswith(sight.name))
    assert (f"{sight.lon},{sight.lat}" if suffix == ".kml" else f'lat="{sight.lat}" lon="{sight.lon}"') in mark.toxml()


def test_csv(trip):
    rows = list(csv.DictReader(io.StringIO(export(trip, ".csv").decode("utf-8-sig"), newline="")))
    assert [row["Name"] for row in rows if row["Kind"] == "sight"] == [f"'{HOSTILE}", *sight_names(trip)[1:]]
    assert sum(Decimal(row["Price"]) for row in rows if row["Kind"] == "estimate") == trip.cost.total.amount


def test_xlsx(trip):
    workbook = openpyxl.load_workbook(io.BytesIO(export(trip, ".xlsx")))
    assert not [cell for sheet in workbook for row in sheet for cell in row if cell.data_type == "f"]
    _, *rows = workbook["Plan"].values
    assert [row[5] for row in rows if row[4] == "sight"][1:] == sight_names(trip)[1:]
    assert rows[0][0].date() == trip.days[0].date
    assert next(row[2] for row in workbook["Costs"].values if row[0] == "total") == trip.cost.total.amount


@pytest.mark.parametrize(("title", "name"), [(TITLE, "京都 秋 紅葉.pdf"), ("con", "Trip con.pdf"), ("???", "Trip.pdf")])
def test_a_suggested_file_name_is_legal_on_windows(title, name):
    assert file_name(title, ".pdf") == name


def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    (file := tmp_path / "trip.pdf").write_bytes(b"old")
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(Refusal, match="No space"):
        write_whole(file, b"new")
    assert [(path.name, path.read_bytes()) for path in tmp_path.iterdir()] == [("trip.pdf", b"old")]


async def test_every_format_is_written_for_a_town_with_no_guide(app, tmp_path):
    trip = await app.plan("Ulaanbaatar on 3 July 2027")
    for suffix in FORMATS:
        await export_trip(app, trip.id, file := tmp_path / f"trip{suffix.upper()}")
        assert file.stat().st_size > 200
    with pytest.raises(Refusal, match=r"\.pdf"):
        await export_trip(app, trip.id, Path("trip.docx"))


async def test_a_waybook_file_opens_whole_elsewhere_with_references_only_if_asked(app, tmp_path):
    trip = await app.plan(FLORENCE)
    start = datetime.fromisoformat("2027-10-13T20:30+02:00")
    opera = Booking(id="o", kind="event", name="Opera", start=start, end=start + timedelta(hours=2), reference="QX7P2L")
    note = SetNote(stop=stops(trip, "sight")[0].id, note="Opera tickets are under qx7p2l")
    trip = await app.change(trip.id, note, AddBooking(booking=opera))
    await export_trip(app, trip.id, shared := tmp_path / "shared.waybook")
    await export_trip(app, trip.id, whole := tmp_path / "whole.waybook", ExportOptions(with_references=True))
    assert b"qx7p2l" not in gzip.decompress(shared.read_bytes()).lower()
    async with opened_app(tmp_path / "elsewhere") as other:
        opened = await open_parcel(other, whole)
        assert opened == trip.but(id=opened.id, can_undo=False)
        edited = await other.change(opened.id, Remove(stop=note.stop))
        assert await open_parcel(other, whole) == edited
        assert len(await other.trips()) == 1


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (lambda: b"hello", "not a .waybook"),
        (lambda: gzip.compress(b'{"waybook": 1, "title": 3}'), "damaged"),
        (lambda: gzip.compress(b'{"waybook": 2}'), "newer"),
        (lambda: gzip.compress(b" " * 50_000_001, 1), "50 MB"),
    ],
)
async def test_a_bad_waybook_file_is_refused_and_changes_nothing(app, tmp_path, content, cause):
    (file := tmp_path / "bad.waybook").write_bytes(content())
    with pytest.raises(Refusal, match=cause):
        await open_parcel(app, file)
    assert await app.trips() == []

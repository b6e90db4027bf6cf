import random
from contextlib import suppress

import pytest

from planner.imports.contents import LeftOut
from planner.imports.files import read_file, read_pasted
from planner.trip.errors import Refusal
from planner.trip.saved import SavedPlace
from tests.outside import outside
from tests.planner.imports.samples import PLACE_WRITERS, PLACES, csv_of, damaged, gpx_of, kml_of, zip_of

BOMB = '<!DOCTYPE kml [<!ENTITY a "aaaaaaaaaa"><!ENTITY b "&a;&a;&a;&a;&a;">]><kml><name>&b;</name></kml>'


def places(items):
    return [(item.name, item.note, item.lat, item.lon) for item in items if isinstance(item, SavedPlace)]


def left_out(items):
    return [item.name for item in items if isinstance(item, LeftOut)]


@pytest.mark.parametrize("suffix", PLACE_WRITERS)
def test_every_format_gives_the_same_places(file, suffix):
    assert places(read_file(file(f"List{suffix.upper()}", PLACE_WRITERS[suffix]()))) == PLACES


@pytest.mark.parametrize(
    "content",
    [
        csv_of(separator="\t").decode().encode("utf-16"),
        csv_of().decode().encode("cp1252"),
        b"sep=;\r\n" + csv_of(separator=";").replace(b".", b",").replace(b"\n", b"\r\n"),
        b"Places\n\n" + csv_of().replace(b"Name", b" TITLE ").replace(b"\n", b"\n,,,\n"),
    ],
)
def test_a_table_as_spreadsheets_save_it(file, content):
    assert places(read_file(file("list.csv", content))) == PLACES


@pytest.mark.parametrize(
    "cell", ["-33.5, 151.25", "33.5 S 151.25 E", "33°30'S 151°15'0″E", "POINT (151.25 -33.5)", "−33,5; 151,25"]
)
def test_a_position_in_one_cell(file, cell):
    assert places(read_file(file("list.csv", f'Name,Coordinates\nPier,"{cell}"'))) == [("Pier", "", -33.5, 151.25)]


def test_an_impossible_position_is_reported_and_the_place_kept(file):
    remark, place = read_file(file("list.csv", "name,lat,lon\nPier,151.2,-33.8"))
    assert "151.2" in remark.why and (place.name, place.lat) == ("Pier", None)


def test_a_takeout_list_takes_positions_from_its_links(file):
    text = (
        "Summer\n\nTitle,Note,URL,Tags,Comment\n,,,,\n"
        "Pier,Early,https://www.google.com/maps/place/Pier/data=!4m2!3m1!1s0x1:0x2,,Windy\n"
        'Dropped pin,,"https://www.google.com/maps/search/43.77,11.25",,\n'
        'Well,,"https://www.google.com/maps/place/Well/@43.1,11.1,17z/data=!3d43.2!4d11.2",,\n'
    )
    expected = [("Pier", "Early\nWindy", None, None), ("Dropped pin", "", 43.77, 11.25), ("Well", "", 43.2, 11.2)]
    assert places(read_file(file("takeout.zip", zip_of({"Saved/Want to go.csv": text})))) == expected


def test_real_takeout_files():
    assert places(read_file(outside("services/samples/takeout/saved_list_old.csv"))) == [("Urfa Durum", "", None, None)]
    eye, pin, address = read_file(outside("services/samples/takeout/saved_places.json"))
    assert (eye.name, round(eye.lat), round(pin.lat), address.lat, address.note) == ("London Eye", 52, 42, None, "")
    assert "Vatican" in address.name


def test_nothing_in_a_gpx_file_is_dropped_silently(file):
    route = '<rte><name>Walk</name><rtept lat="43.7" lon="11.2"><name>Gate</name></rtept></rte>'
    items = read_file(file("a.gpx", gpx_of(more=route + '<trk><trkseg><trkpt lat="1" lon="2"/></trkseg></trk>' * 2)))
    assert places(items) == [*PLACES, ("Gate", "", 43.7, 11.2)]
    assert left_out(items) == ["Walk", "Track 1", "Track 2"]


def test_a_placemark_with_only_an_address_is_unlocated(file):
    mark = "<Placemark><name>Flat</name><address>Via Verdi 5</address><description><![CDATA[<b>Ring</b><br>twice]]>"
    (place,) = read_file(file("a.kml", kml_of([], f"{mark}</description></Placemark>")))
    assert (place.name, place.address, place.note, place.lat) == ("Flat", "Via Verdi 5", "Ring\ntwice", None)


def test_a_pasted_list():
    items = read_pasted("Must do:\n1. Uffizi - book it\n\n • Bar 1900, Oltrarno\n- [ ] 金閣寺\n")
    assert [place[:2] for place in places(items)] == [("Uffizi", "book it"), ("Bar 1900, Oltrarno", ""), ("金閣寺", "")]
    assert [place.name for place in read_pasted("Uffizi, Bargello, Boboli")] == ["Uffizi", "Bargello", "Boboli"]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.csv", lambda: "", "empty"),
        ("a.csv", lambda: "1,2\n3,4", "no column headed Name"),
        ("a.csv", lambda: 'Name,Note\n"Pier,x\nWell,y', "quotation mark"),
        ("a.csv", lambda: "Name\n" + "Pier\n" * 20_001, "20,000 places"),
        ("a.csv", lambda: bytes(50_000_001), "50 MB"),
        ("a.kmz", lambda: zip_of({"doc.kml": bytes(50_000_001)}), "unpacks to more than the limit of 50 MB"),
        ("a.xlsx", lambda: zip_of({"doc.kml": bytes(50_000_001)}), "50 MB"),
        ("a.xlsx", lambda: "Name\nPier", "damaged"),
        ("a.kml", lambda: BOMB, "entities"),
        ("a.gpx", lambda: gpx_of()[:-30], "well-formed"),
        ("a.json", lambda: "[" * 100_000, "nested"),
        ("a.geojson", lambda: '{"features": []}', "no places"),
        ("a.ics", lambda: "BEGIN:VCALENDAR\nBEGIN:VEVENT", "calendar"),
        ("a.docx", lambda: "x", ".kml"),
    ],
)
def test_a_refusal_names_the_file_and_the_cause(file, name, content, cause):
    with pytest.raises(Refusal, match=f"{name} .*{cause}"):
        read_file(file(name, content()))


@pytest.mark.parametrize("suffix", PLACE_WRITERS)
def test_a_damaged_file_is_read_or_refused(file, suffix):
    chance, refused = random.Random(1), 60
    for _ in range(60):
        with suppress(Refusal):
            read_file(file(f"a{suffix}", damaged(PLACE_WRITERS[suffix](), chance)))
            refused -= 1
    assert refused

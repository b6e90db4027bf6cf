import bz2
import gzip
import json
import lzma

import pytest
import zstandard

from planner.guides.intake.importing import add_file
from planner.guides.library import Library
from planner.trip.errors import Refusal
from tests.planner.guides.pages import SIGHTS, TODAY, dump, listing, pack, record, town, wikitext

GHENT, LEUVEN = town("Ghent"), town("Leuven")
PACK = pack(record("Ghent", GHENT), record("Leuven", LEUVEN))


@pytest.fixture
def library(home):
    return Library(home)


@pytest.fixture
def add(library, tmp_path):
    def add(content):
        (tmp_path / "guides").write_bytes(content)
        return add_file(library.shelf, tmp_path / "guides", TODAY, lambda _: None)

    return add


def as_windows_saves_it(content):
    return b"\xef\xbb\xbf" + content.replace(b"\n", b"\r\n\r\n")


@pytest.mark.parametrize(
    "saved", [bytes, gzip.compress, bz2.compress, lzma.compress, zstandard.compress, as_windows_saves_it]
)
def test_adds_a_pack_however_it_is_saved(add, library, saved):
    assert add(saved(PACK)).lines == ["Added 2 pages with 12 places."]
    assert {place.name for place in library.guide_for(GHENT).places} == set(SIGHTS)


def test_adds_a_dump_and_says_what_it_left_out(add, library):
    articles = {
        "Ghent": wikitext(GHENT),
        "Gent": "#REDIRECT [[Ghent]]",
        "Template:See": wikitext(LEUVEN),
        "Packing": "{{usabletopic}}",
    }
    added = add(bz2.compress(dump(articles)))
    assert (added.pages, [skipped.examples for skipped in added.skipped]) == (1, [("Packing",)])
    assert library.guide_for(GHENT).source.label == "Wikivoyage: Ghent, CC BY-SA 4.0, 2026-06-07"
    assert library.guide_for(GHENT).source.url.endswith("oldid=99")
    assert library.locate("Ghent")[0].country == "BE"


def test_faulty_lines_and_listings_are_named_and_the_rest_is_added(add):
    listings = [listing("Salt Museum"), listing("Moon", lat=123), {"kind": "see"}]
    added = add(pack(record("Ghent", GHENT, listings), record("Leuven", LEUVEN, country="Belgium")) + b'{"title": \n')
    assert (added.pages, added.places) == (1, 1)
    report = "\n".join(added.lines)
    for words in ("“lat” is wrong", "line 1, listing 2: 123", "no “name”", "two-letter ISO code (line 2)", "(line 3)"):
        assert words in report


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "neither a guide pack"),
        (b"name,lat\nGhent,51", "neither a guide pack"),
        (PACK.decode().encode("utf-16"), "UTF-8"),
        (json.dumps(record("Ghent", GHENT), indent=1).encode(), "one whole JSON object"),
        (gzip.compress(PACK)[:-20], "cut short"),
        (dump({"Ghent": wikitext(GHENT)})[:-5], "cut short"),
        (dump({"Ghent": wikitext(GHENT)}, wiki="dewikivoyage"), "only the English Wikivoyage"),
        (gzip.compress(PACK + b"{" * 5_000_000), "Line 3 is over the limit"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_through_adds_nothing(add, library, content, cause):
    with pytest.raises(Refusal, match=cause):
        add(content)
    assert library.shelf.entries() == []


def test_a_later_revision_replaces_a_page_and_an_earlier_one_does_not(add, library):
    add(PACK)
    assert add(pack(record("Ghent", GHENT, [listing("New Museum")], revision=8))).replaced == 1
    assert "later version" in add(PACK).lines[1]
    assert [place.name for place in library.guide_for(GHENT).places] == ["New Museum"]


def test_a_pack_of_ones_own_joins_wikivoyages_page_under_its_own_credit(add, library):
    add(PACK)
    own = record("Ghent", GHENT, [listing("Gran's Garden", lon=3.74)], revision_url=None, credit="Our notes")
    assert add(pack(own)).replaced == 0
    sources = {place.source.label for place in library.guide_for(GHENT).places}
    assert sources == {"Our notes: Ghent", "Wikivoyage: Ghent, CC BY-SA 4.0"}

"""Reads an XML dump or export of the English Wikivoyage, a page at a time."""

from collections.abc import Iterator
from typing import IO
from xml.etree.ElementTree import Element, ParseError, XMLPullParser

from planner.guides.intake.skips import Skips
from planner.guides.intake.wikitext import NoDestination, read_article
from planner.guides.page import Page
from planner.services.wikivoyage import Article
from planner.trip.errors import Refusal
from planner.trip.units import MEGABYTE

CHUNK_BYTES = 64 * 1024
MOST_PAGE_BYTES = 16 * MEGABYTE  # MediaWiki allows 2 MB, which escaping can multiply
ARTICLES = "0"  # their namespace
WIKI = "enwikivoyage"


def read_dump(stream: IO[bytes], skips: Skips) -> Iterator[Page]:
    for element in _page_elements(stream):
        revisions = element.findall("{*}revision")
        if element.findtext("{*}ns") != ARTICLES or element.find("{*}redirect") is not None or not revisions:
            continue
        title = element.findtext("{*}title", "")
        try:
            yield read_article(_article(title, revisions[-1]))
        except NoDestination as reason:
            skips.note(str(reason), title)
        except ValueError:
            skips.note("page that cannot be read", title)


def _article(title: str, revision: Element) -> Article:
    number, timestamp, text = (revision.findtext(f"{{*}}{tag}", "") for tag in ("id", "timestamp", "text"))
    return Article.model_validate({"title": title, "revision": number, "revised": timestamp[:10] or None, "text": text})


def _page_elements(stream: IO[bytes]) -> Iterator[Element]:
    parser: XMLPullParser[Element] = XMLPullParser(["end"])
    since_last_page = 0
    try:
        while chunk := stream.read(CHUNK_BYTES):
            parser.feed(chunk)
            since_last_page += len(chunk)
            if since_last_page > MOST_PAGE_BYTES:
                raise Refusal(f"One of its pages is over the limit of {MOST_PAGE_BYTES // MEGABYTE} MB.")
            for element in (event[-1] for event in parser.read_events()):
                assert isinstance(element, Element)
                tag = element.tag.rpartition("}")[2]
                if tag == "dbname" and element.text != WIKI:
                    raise Refusal(f"It is a dump of {element.text}, and Waybook reads only the English Wikivoyage.")
                if tag == "page":
                    yield element
                    element.clear()
                    since_last_page = 0
        parser.close()
    except ParseError as error:
        raise Refusal(f"Its XML is cut short or broken ({error}).") from error

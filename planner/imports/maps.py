"""Places in KML and GPX files."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element, ParseError

from bs4 import BeautifulSoup
from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from planner.imports.contents import Item, LeftOut, Unreadable, check_count
from planner.imports.fields import fields_in, one_line, place_from

A_LINE = "It is a line or an area, not a place."
MOST_TAGS = 1_500_000  # which take a few seconds to parse
_OWN_PIN = re.compile(r"\d+\.\d+ (.*)")
_OWN_NOTES = re.compile(r"Day \d+ · .*, \d\d:\d\d")
_MARKUP = re.compile(r"</?[a-zA-Z][^<>]*>|&#?\w+;")


def read_map(data: bytes) -> Iterator[Item]:
    check_count(data.count(b"<Placemark") + data.count(b"<wpt"))
    if data.count(b"<") > MOST_TAGS:
        raise Unreadable(f"has more than the limit of {MOST_TAGS:,} XML tags. Save it again without its tracks")
    try:
        root = fromstring(data.lstrip())
    except DefusedXmlException as error:
        raise Unreadable("declares XML entities, which can unpack without end, so it is not read") from error
    except (ParseError, ValueError, LookupError) as error:
        raise Unreadable(f"is not well-formed XML ({error})") from error
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2].lower()
    if root.tag not in ("gpx", "kml", "document"):
        raise Unreadable("is neither KML nor GPX")
    return _gpx(root) if root.tag == "gpx" else _kml(root)


def _gpx(root: Element) -> Iterator[Item]:
    for number, point in enumerate(root.iter("wpt"), 1):
        yield from _waypoint(point, f"Waypoint {number}")
    for tag, sort in (("rte", "Route"), ("trk", "Track")):
        for number, line in enumerate(root.iter(tag), 1):
            named = [point for point in line.iter("rtept") if point.findtext("name")]
            for point in named:
                yield from _waypoint(point, sort)
            why = "Its named points are read, but not the line between them." if named else A_LINE
            yield LeftOut(one_line(line.findtext("name", "")) or f"{sort} {number}", why)


def _waypoint(point: Element, where: str) -> Iterator[Item]:
    link = point.find("link")
    values = _texts(point) | point.attrib | ({} if link is None else {"url": link.get("href", "")})
    return place_from(_without_own_labels(fields_in(values)), where)


def _kml(root: Element) -> Iterator[Item]:
    for number, mark in enumerate(root.iter("placemark"), 1):
        values = _texts(mark)
        values["description"] = _plain(values.get("description", ""))
        extras = {each.get("name", ""): "".join(each.itertext()) for each in mark.iter("simpledata")}
        extras |= {each.get("name", ""): each.findtext("value", "") for each in mark.iter("data")}
        fields = fields_in(extras) | fields_in(values)
        coordinates = mark.findtext(".//point/coordinates")
        if (coordinates is None and mark.find(".//coordinates") is not None) or mark.find(".//track") is not None:
            yield LeftOut(one_line(fields.get("name", "")) or f"Placemark {number}", A_LINE)
            continue
        if coordinates:
            fields["lon"], fields["lat"] = [*coordinates.strip().split(","), ""][:2]
        yield from place_from(_without_own_labels(fields), f"Placemark {number}")
    for link in root.iter("networklink"):
        why = "It is only a link to a map online. Export the map again with its data."
        yield LeftOut(one_line(link.findtext("name", "")) or "Network link", why)
    for overlay in root.iter("groundoverlay"):
        yield LeftOut(one_line(overlay.findtext("name", "")) or "Overlay", "It is a picture, not a place.")


def _texts(element: Element) -> dict[str, str]:
    return {child.tag: "".join(child.itertext()) for child in element}


def _plain(description: str) -> str:
    """KML descriptions are HTML."""
    if not _MARKUP.search(description):
        return description
    return BeautifulSoup(re.sub(r"(?i)<br ?/?>|</(?:p|div|li|tr)>", "\n", description), "html.parser").get_text()


def _without_own_labels(fields: dict[str, str]) -> dict[str, str]:
    """The number and the timetable that Waybook gave a pin are not the traveller's words."""
    pin = _OWN_PIN.fullmatch(fields.get("name", ""))
    return fields | {"name": pin[1], "note": ""} if pin and _OWN_NOTES.match(fields.get("note", "")) else fields

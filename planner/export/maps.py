"""The trip for map apps: GPX and KML, by day."""

from collections.abc import Iterator
from html import escape
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from gpxpy.gpx import GPX, GPXTrack, GPXTrackPoint, GPXTrackSegment, GPXWaypoint

from planner.export.describe import describe
from planner.export.document import Document
from planner.export.xml_text import xml_safe
from planner.trip.location import Point
from planner.trip.text import joined
from planner.trip.trip import Trip


class Pin(NamedTuple):
    name: str
    notes: str
    point: Point


class Layer(NamedTuple):
    name: str
    pins: list[Pin]
    colour: str = ""  # of its route; the beds have none


def write_gpx(trip: Trip) -> bytes:
    document, gpx = describe(trip), GPX()
    gpx.creator, gpx.name, gpx.description = "Waybook", xml_safe(document.title), xml_safe("\n".join(document.credits))
    for layer in _layers(trip, document):
        for name, notes, point in layer.pins:
            gpx.waypoints.append(GPXWaypoint(point.lat, point.lon, name=name, description=notes, type=layer.name))
        if layer.colour and len(layer.pins) > 1:
            track = GPXTrack(name=layer.name)
            track.segments.append(GPXTrackSegment([GPXTrackPoint(pin.point.lat, pin.point.lon) for pin in layer.pins]))
            gpx.tracks.append(track)
    return gpx.to_xml().encode()


def write_kml(trip: Trip) -> bytes:
    document, root = describe(trip), Element("kml", xmlns="http://www.opengis.net/kml/2.2")
    everything = _feature(root, "Document", document.title, "\n".join(document.credits))
    for layer in _layers(trip, document):
        folder = _feature(everything, "Folder", layer.name)
        for pin in layer.pins:
            _coordinates(SubElement(_feature(folder, "Placemark", pin.name, pin.notes), "Point"), [pin])
        if layer.colour and len(layer.pins) > 1:
            route = _feature(folder, "Placemark", layer.name)
            style = SubElement(SubElement(route, "Style"), "LineStyle")
            SubElement(style, "color").text = "ff" + bytes.fromhex(layer.colour[1:])[::-1].hex()  # aabbggrr
            SubElement(style, "width").text = "3"
            _coordinates(SubElement(route, "LineString"), layer.pins)
    indent(root)
    return bytes(tostring(root, encoding="utf-8", xml_declaration=True))


def _layers(trip: Trip, document: Document) -> Iterator[Layer]:
    beds = [bed for bed, stay in zip(trip.beds, trip.stays, strict=True) if stay.nights]
    pins = [
        _pin(bed.place.name, joined(bed.why, bed.place.source.label), at) for bed in beds if (at := bed.place.point)
    ]
    if pins:
        yield Layer("Where to stay", pins)
    for number, day in enumerate(document.days, 1):
        pins = [
            _pin(f"{number}.{visit.number} {visit.title}", f"{day.title}, {visit.time}\n{visit.notes}", at)
            for visit in day.visits
            if visit.number and (at := visit.stop.point)
        ]
        if pins:
            yield Layer(day.title, pins, day.colour)


def _pin(name: str, notes: str, point: Point) -> Pin:
    return Pin(xml_safe(name), xml_safe(notes), point)


def _feature(parent: Element, tag: str, name: str, description: str = "") -> Element:
    feature = SubElement(parent, tag)
    SubElement(feature, "name").text = xml_safe(name)
    if description:  # map apps show it as HTML, so it is escaped for that as well as for XML
        SubElement(feature, "description").text = escape(xml_safe(description), quote=False).replace("\n", "<br>")
    return feature


def _coordinates(geometry: Element, pins: list[Pin]) -> None:
    SubElement(geometry, "coordinates").text = " ".join(f"{pin.point.lon},{pin.point.lat}" for pin in pins)

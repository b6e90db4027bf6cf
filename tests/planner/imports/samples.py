"""Small files of each kind that can be imported, about a trip to Florence from 12 to 15 October 2027."""

import io
import json
import zipfile
from email.message import EmailMessage

from xlsxwriter import Workbook

from planner.app.importing import apply_import, read_import

PLACES = [
    ("the Uffizi", "Botticelli first, then coffee", 43.7678, 11.2553),
    ("Nonna’s bench", "Où l'on s'est rencontrés", 43.7731, 11.2601),
    ("Sydney Opera House", "", -33.8568, 151.2153),
]


def csv_of(places=PLACES, separator=","):
    rows = [("Name", "Note", "Latitude", "Longitude"), *places]
    return "\n".join(separator.join(f'"{cell}"' for cell in row) for row in rows).encode()


def xlsx_of(places=PLACES):
    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as workbook:
        sheet = workbook.add_worksheet()
        for number, row in enumerate([("My places",), (), ("Name", "Note", "Latitude", "Longitude"), *places]):
            sheet.write_row(number, 1, row)
    return file.getvalue()


def kml_of(places=PLACES, more=""):
    marks = "".join(
        f"<Placemark><name>{name}</name><description>{note}</description>"
        f"<Point><coordinates>{lon},{lat},0</coordinates></Point></Placemark>\n"
        for name, note, lat, lon in places
    )
    return _xml(f'<kml xmlns="http://www.opengis.net/kml/2.2"><Document>\n{marks}{more}</Document></kml>')


def gpx_of(places=PLACES, more=""):
    points = "".join(
        f'<wpt lat="{lat}" lon="{lon}"><name>{name}</name><desc>{note}</desc></wpt>\n'
        for name, note, lat, lon in places
    )
    return _xml(f'<gpx version="1.1" xmlns="http://www.topografix.com/GPX/1/1">\n{points}{more}</gpx>')


def geojson_of(places=PLACES):
    features = [
        {
            "type": "Feature",
            "geometry": {"type": "Point", "coordinates": [lon, lat]},
            "properties": {"name": name, "description": note},
        }
        for name, note, lat, lon in places
    ]
    return json.dumps({"type": "FeatureCollection", "features": features}).encode()


def zip_of(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


PLACE_WRITERS = {
    ".csv": csv_of,
    ".xlsx": xlsx_of,
    ".kml": kml_of,
    ".kmz": lambda places=PLACES: zip_of({"doc.kml": kml_of(places)}),
    ".gpx": gpx_of,
    ".geojson": geojson_of,
}


def reserved(sort, subject, **more):
    traveller = {"underName": {"@type": "Person", "name": "Pat Passenger"}, "ticketToken": "qrCode:M1BARCODE"}
    return {"@type": f"{sort}Reservation", "reservationNumber": "QX7P2M", "reservationFor": subject} | traveller | more


def flight(number, origin, leaves, destination, arrives, **more):
    ends = {"departureAirport": {"iataCode": origin}, "arrivalAirport": {"iataCode": destination}}
    return reserved("Flight", {"flightNumber": number, "departureTime": leaves, "arrivalTime": arrives} | ends, **more)


def train(origin, leaves, destination, arrives):
    ends = {"departureStation": {"name": origin}, "arrivalStation": {"name": destination}}
    return reserved("Train", {"departureTime": leaves, "arrivalTime": arrives} | ends)


def hotel(town="Firenze", first="2027-10-12", last="2027-10-15", **more):
    place = {"name": "Albergo Città", "address": {"streetAddress": "Via Verdi 5", "addressLocality": town}}
    return reserved("Lodging", place, checkinDate=first, checkoutDate=last, **more)


OUT = flight("BA3279", "LCY", "2027-10-12T11:20:00+01:00", "FLR", "2027-10-12T14:35:00+02:00")
HOME = flight("BA3280", "FLR", "2027-10-15T15:20", "LCY", "2027-10-15T16:35")


def page_of(*reservations):
    return f'<html><script type="application/ld+json">{json.dumps(reservations, ensure_ascii=False)}</script></html>'


def mail_of(*reservations):
    message = EmailMessage()
    message["Subject"], message["From"] = "Your booking", "tickets@example.com"
    message.set_content("Thank you.")
    message.add_alternative(page_of(*reservations), subtype="html", cte="quoted-printable")
    message.set_boundary("between")
    return message.as_bytes()


def calendar_of(*events):
    entries = "".join(f"BEGIN:VEVENT\nUID:{n}@example.com\n{event}\nEND:VEVENT\n" for n, event in enumerate(events))
    return f"BEGIN:VCALENDAR\nVERSION:2.0\nPRODID:x\n{entries}END:VCALENDAR\n".encode()


CALENDAR = calendar_of(
    "SUMMARY:Flight to Florence (BA 3279)\nLOCATION:London LCY\nDTSTART:20271012T102000Z\nDTEND:20271012T123500Z\n"
    "DESCRIPTION:Passenger: Pat Passenger\\nConfirmation number: QX7P2M",
    "SUMMARY:Stay at Albergo Città\nDTSTART;VALUE=DATE:20271012\nDTEND;VALUE=DATE:20271015",
    "SUMMARY:Tosca\nLOCATION:Teatro del Maggio\nDTSTART;TZID=Europe/London:20271013T190000\nDURATION:PT2H30M",
    "SUMMARY:Dentist\nDTSTART:20270301T090000Z",
)


async def imported(app, trip, source):
    reading = await read_import(app, trip.id, source)
    return reading, await apply_import(app, trip.id, reading)


def saved_ideas(trip):
    return {idea.place.name: idea for idea in trip.ideas if idea.saved}


def _xml(body):
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{body}\n'.encode()


def damaged(content, chance):
    at = chance.randrange(len(content))
    noise = chance.choice([b"", chance.randbytes(2), b'"', b"<", b"9999", b"\n", b"null", b"-"])
    return content[:at] + noise + content[at + chance.choice([0, 1, 3, 12, len(content)]) :]

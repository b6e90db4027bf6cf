"""The kinds of file that can be imported."""

PLACE_FILES = (".csv", ".tsv", ".xlsx", ".kml", ".kmz", ".gpx", ".geojson", ".json", ".zip", ".txt")
BOOKING_FILES = (".eml", ".html", ".htm", ".ics")

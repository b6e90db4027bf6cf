"""Every source of live data, with what it gives and what it is sent, for Preferences to list."""

from dataclasses import dataclass

from planner.services.fetched import key_name
from planner.services.frankfurter import FRANKFURTER
from planner.services.http import Service
from planner.services.keys import key_variable
from planner.services.open_meteo import ARCHIVE, GEOCODING, OPEN_METEO
from planner.services.open_weather import OPEN_WEATHER
from planner.services.photon import PHOTON
from planner.services.photos import COMMONS, PICTURES, WIKIPEDIA
from planner.services.serpapi import SERPAPI
from planner.services.tavily import TAVILY
from planner.services.ticketmaster import TICKETMASTER
from planner.services.tiles import OPENSTREETMAP
from planner.services.wikivoyage import DUMPS, WIKIDATA, WIKIVOYAGE


@dataclass(frozen=True)
class LiveSource:
    services: tuple[Service, ...]
    gives: str
    sent: str
    key_url: str | None = None  # where to get a key; None when it needs none

    @property
    def name(self) -> str:
        return self.services[0].name

    @property
    def key(self) -> str | None:
        """The name that `get_key`, `set_key` and `forget_key` take."""
        return key_name(self.services[0]) if self.key_url else None

    @property
    def variable(self) -> str | None:
        """The environment variable that can hold the key."""
        return key_variable(self.key) if self.key else None


SOURCES = (
    LiveSource(
        (WIKIVOYAGE, WIKIDATA, DUMPS),
        gives="Guides to towns, with each sight's fame and position from Wikidata.",
        sent="Each town's name and position, and which of its sights the guide lists.",
    ),
    LiveSource(
        (OPEN_METEO, ARCHIVE, GEOCODING),
        gives="The forecast, typical weather beyond it, and towns that Waybook does not know.",
        sent="Each town's position, and the name of a town that Waybook does not know.",
    ),
    LiveSource((FRANKFURTER,), gives="The day's exchange rates.", sent="Nothing about you or the trip."),
    LiveSource(
        (PHOTON,),
        gives="Addresses and places from OpenStreetMap.",
        sent="The words that you search for, and the town's position.",
    ),
    LiveSource(
        (WIKIPEDIA, COMMONS, PICTURES),
        gives="Photos of places from Wikimedia Commons, with their credit.",
        sent="The position of each place that you look at, and the name of its photo.",
    ),
    LiveSource((OPENSTREETMAP,), gives="Streets on the map.", sent="Which part of the map you are looking at."),
    LiveSource(
        (SERPAPI,),
        gives="Flights with times and fares, hotels with rates and photos, restaurants with ratings and hours.",
        sent="Airports, towns, dates, cabin, currency, how many travel, children's ages and diet; "
        "in Thorough mode, words from your wishes. Photos are fetched from Google.",
        key_url="https://serpapi.com/manage-api-key",
    ),
    LiveSource(
        (TAVILY,),
        gives="Web pages with tips, entry rules and places to eat, and searches for the researcher.",
        sent="Towns, countries, your passport's country and diet, and questions put to the researcher; "
        "in Thorough mode, words from your wishes.",
        key_url="https://app.tavily.com/",
    ),
    LiveSource(
        (TICKETMASTER,),
        gives="Concerts, matches and shows on your dates.",
        sent="Each town's position and dates; in Thorough mode, words from your wishes.",
        key_url="https://developer.ticketmaster.com/",
    ),
    LiveSource(
        (OPEN_WEATHER,),
        gives="The five-day forecast by part of the day.",
        sent="Each town's position.",
        key_url="https://home.openweathermap.org/api_keys",
    ),
)

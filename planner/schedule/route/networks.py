"""Which railways, roads, ferries and airline hubs there are. Model-written, and coarse on purpose."""

from typing import NamedTuple


def _codes(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _lines(*lines: str) -> tuple[frozenset[str], ...]:
    return tuple(frozenset(line.split(", ")) for line in lines)


class Railway(NamedTuple):
    main_kmh: int  # between large towns, with stops
    local_kmh: int
    dollars_per_km: float
    smallest_town: int = 10_000  # a town with fewer people is not counted on to have a station


EUROPE = _codes(
    "AD AL AT BA BE BG CH CZ DE DK EE ES FI FR GB GI GR HR HU IE IT LI LT LU LV MC MD ME MK NL NO PL PT RO RS SE SI SK "
    "SM VA XK"
)

# Countries where trains join most towns.
RAILWAYS = {
    code: railway
    for codes, railway in {
        "FR": Railway(185, 90, 0.14),
        "ES": Railway(200, 80, 0.11, 30_000),
        "IT VA": Railway(160, 75, 0.15),
        "DE": Railway(130, 85, 0.15),
        "GB": Railway(145, 85, 0.19),
        "AT BE NL LU MC DK": Railway(110, 75, 0.18),
        "CH": Railway(95, 65, 0.40, 0),
        "SE FI": Railway(125, 90, 0.13),
        "NO IE": Railway(80, 65, 0.16, 15_000),
        "PT PL CZ": Railway(105, 65, 0.09),
        "HU SK SI": Railway(85, 60, 0.08),
        "RO BG UA BY": Railway(60, 50, 0.05, 20_000),
        "RU KZ": Railway(80, 60, 0.05, 100_000),
        "JP": Railway(185, 75, 0.18),
        "KR TW": Railway(165, 80, 0.11, 50_000),
        "CN HK": Railway(220, 120, 0.07, 100_000),
        "IN": Railway(70, 55, 0.03, 100_000),
        "BD PK": Railway(55, 45, 0.02, 300_000),
    }.items()
    for code in codes.split()
}

# Lines that are far better than their countries' others, or their only useful ones. Names are folded.
RAIL_LINES = {
    line: railway
    for railway, lines in {
        Railway(200, 200, 0.2): _lines("london, lille, paris, brussels"),
        Railway(155, 155, 0.17): _lines(
            "paris, lille, brussels, antwerp, rotterdam, amsterdam",
            "london, rotterdam, amsterdam",
            "paris, brussels, liege, aachen, cologne, frankfurt, frankfurt am main",
            "paris, basel, zurich, lausanne, geneva",
        ),
        Railway(105, 105, 0.12): _lines("vienna, bratislava, gyor, budapest", "dublin, belfast"),
        Railway(125, 125, 0.2): _lines(
            "boston, providence, new haven, new york, new york city, newark, philadelphia, wilmington, baltimore, "
            "washington, washington dc, washington d c, richmond",
            "miami, fort lauderdale, west palm beach, orlando",
        ),
        Railway(80, 80, 0.15): _lines(
            "san diego, anaheim, los angeles, santa barbara, san luis obispo",
            "vancouver, seattle, tacoma, portland, eugene",
            "milwaukee, chicago, st louis",
            "chicago, ann arbor, detroit",
            "windsor, toronto, kingston, ottawa, montreal, quebec, quebec city",
            "new york, new york city, albany, buffalo, niagara falls",
            "newcastle, sydney, wollongong, canberra, melbourne",
            "brisbane, gold coast",
        ),
        Railway(115, 115, 0.08): _lines(
            "tangier, kenitra, rabat, casablanca, marrakesh, marrakech, meknes, fes, fez",
            "istanbul, eskisehir, ankara, konya",
            "tashkent, samarkand, bukhara, khiva",
            "mecca, makkah, jeddah, medina, madinah",
            "vientiane, vang vieng, luang prabang",
            "athens, larissa, thessaloniki",
            "haifa, tel aviv, jerusalem, beersheba",
        ),
        Railway(85, 85, 0.06): _lines(
            "jakarta, bandung, cirebon, semarang, yogyakarta, surakarta, surabaya, malang",
            "george town, butterworth, ipoh, kuala lumpur, johor bahru",
            "alexandria, cairo, giza, luxor, aswan",
            "nairobi, mombasa",
            "tbilisi, batumi",
        ),
        Railway(55, 55, 0.04): _lines(
            "chiang mai, lampang, phitsanulok, ayutthaya, bangkok, hua hin, surat thani, hat yai",
            "hanoi, ninh binh, hue, da nang, nha trang, ho chi minh city",
            "zagreb, split",
            "tunis, sousse, sfax",
        ),
        Railway(40, 40, 0.04): _lines("colombo, kandy, ella, galle, matara"),
    }.items()
    for line in lines
}
RAIL_REGIONS = (EUROPE - _codes("BG FI NO IE PT"), _codes("NO SE DK"), _codes("CN HK"))
HIGH_SPEED_TOWN = 250_000  # people

# Countries whose shared borders visitors commonly cross by road.
ROAD_REGIONS = (
    EUROPE,
    *map(
        _codes,
        (
            "US CA", "US MX", "MX GT BZ SV HN NI CR PA", "AR BO BR CL PE PY UY", "PE EC CO", "TH LA KH VN MY SG",
            "CN HK MO", "IN NP BT BD", "ZA NA BW ZW ZM MZ LS SZ MW", "KE TZ UG RW", "AE OM SA QA BH KW", "IL JO PS",
            "TR GR BG GE", "GE AM", "KZ KG UZ TJ", "UA PL MD RO SK HU", "RU BY KZ", "GH TG BJ CI", "SN GM", "MY BN",
        ),
    ),
)  # fmt: skip

# The average speed of a long drive. Elsewhere it is SLOW_ROAD_KMH.
ROAD_KMH = {
    **dict.fromkeys(_codes("US CA AU AE SA QA OM KW NA BW ZA FR DE ES PT AT BE NL LU DK IT HU PL CZ HR SI"), 95),
    **dict.fromkeys(_codes("GB IE CH SE FI EE LV LT SK GR BG RS TR CN KR JP TW MY TH MX AR CL UY MA IL NZ IS"), 78),
}
SLOW_ROAD_KMH = 55
DRIVING_COUNTRIES = _codes("US CA AU NZ IS ZA NA OM")  # where visitors take a car for granted
ROADLESS = _codes("GL SJ")  # no road joins one town to another

# Countries with ferries between their own islands, and pairs of countries with ferries between them.
FERRY_COUNTRIES = _codes("GR HR IT ES FR GB DK SE NO EE MT TH MY ID PH JP KR VN KH NZ FJ TZ SC CV BS BZ MX HN PF")
FERRY_PAIRS = frozenset(
    map(
        _codes,
        (
            "FI EE", "FI SE", "EE SE", "GB IE", "GB IM", "GB JE", "GB GG", "FR JE", "FR GG", "GB NL", "ES MA", "AR UY",
            "IT HR", "IT GR", "IT AL", "IT ME", "IT MT", "GR TR", "GR AL", "DK NO", "JP KR", "SG ID", "HK MO", "VI VG",
        ),
    )
)  # fmt: skip

# Airports with nonstop flights to most of the world, and those with a good many long ones.
WORLD_HUBS = _codes(
    "LHR CDG FRA AMS IST MAD MUC ZRH FCO DXB DOH AUH SIN HKG HND NRT ICN PEK PVG BKK DEL SYD JFK EWR LAX SFO ORD DFW "
    "ATL IAD YYZ YVR GRU"
)
GATEWAYS = _codes(
    "LGW MAN DUB BCN LIS MXP ORY BRU VIE CPH ARN OSL HEL WAW ATH KEF GVA BER TLV CAI CMN ADD NBO JNB CPT MRU JED RUH "
    "BOM BLR CMB MLE KUL CGK DPS HKT SGN HAN MNL TPE KIX CAN PKX MEL BNE PER AKL HNL SEA BOS MIA MCO IAH DEN LAS PHL "
    "DTW MSP CLT YUL YYC MEX CUN HAV PUJ PTY BOG LIM SCL EZE GIG"
)

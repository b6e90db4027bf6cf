"""python -m scripts.atlas [--only PART ...]"""

import argparse

from scripts.atlas.airports import compile_airports
from scripts.atlas.basemap import compile_basemap
from scripts.atlas.climate import compile_climate
from scripts.atlas.countries import compile_countries
from scripts.atlas.gazetteer import compile_gazetteer
from scripts.atlas.land import compile_land
from scripts.atlas.money import compile_rates

# In this order, since later parts read earlier ones.
PARTS = {
    "rates": compile_rates,
    "countries": compile_countries,
    "gazetteer": compile_gazetteer,
    "land": compile_land,
    "basemap": compile_basemap,
    "airports": compile_airports,
    "climate": compile_climate,
}

parser = argparse.ArgumentParser(description="Compile resources/atlas.")
parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
wanted = parser.parse_args().only
for name, compile_part in PARTS.items():
    if name in wanted:
        print(f"Compiling {name}", flush=True)
        compile_part()

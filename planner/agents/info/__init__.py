"""The info specialist: a sub-graph of weather, then packing, then food culture and tips."""

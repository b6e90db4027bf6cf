"""Reference facts for the whole world: places, airports, climate, countries and money."""

"""Routes, journeys, days and costs: what code decides and checks."""

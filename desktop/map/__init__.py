"""The map: drawn with QPainter, useful offline, and with streets when online look-ups are on."""

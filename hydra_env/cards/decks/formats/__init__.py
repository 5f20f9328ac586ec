"""A reader for each format of decklist."""

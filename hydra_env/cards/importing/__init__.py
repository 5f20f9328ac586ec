"""Adding cards to the user's store: from Scryfall, from MTGJSON, or from a TOML file."""

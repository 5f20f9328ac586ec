"""Rules text, compiled to the vocabulary. A card is understood whole, or refused."""

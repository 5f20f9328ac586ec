"""Drawing from the twelve libraries, and the extensions that change a draw."""

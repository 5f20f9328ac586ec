"""Cards as data: the model, the vocabulary that builds it, the bundled pool and decks."""

"""The state of a squad game, the objects in it, and the handles that name them."""

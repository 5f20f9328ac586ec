from tests.hydra_env.cards.real_cards import by_name, compiled


def real(name):
    """A card that the pool lacks. This skips the calling test if there are no real cards."""
    return compiled(by_name()[name])

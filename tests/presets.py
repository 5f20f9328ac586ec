"""The presets, for tests that run once for each."""

import hydra_env

CHALLENGE_PRESETS = ("challenge", "challenge-horde", "challenge-god")
SQUAD_PRESETS = ("squads", "squads-side-up", "squads-towns")


def preset_of(family):
    """The plainest preset of a family."""
    return f"challenge-{family}" if family in ("horde", "god") else family


def seatings(*counts):
    """Each preset with each of these numbers of players, and with those that it is made for."""
    made_for = {"partnership": [4], "jyhad": [*counts, 6]}
    made_for |= {preset: range(1, 7) for preset in CHALLENGE_PRESETS}
    made_for |= {preset: [2] for preset in SQUAD_PRESETS}
    return [(each, count) for each in hydra_env.presets() for count in made_for.get(each, counts)]

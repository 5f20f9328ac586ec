"""Setting up a scenario."""

import hydra_env
from tests.scenario.actions import Scenario
from tests.scenario.names import BASICS, FILLER

_PLENTY = "WUBRG" * 6


def lands(letters):
    """A basic land for each letter: `lands("RRG")`."""
    return [BASICS[letter] for letter in letters]


def tapped(name, **more):
    """A permanent that begins tapped."""
    return {"name": name, "tapped": True, **more}


def player(*permanents, hand=(), lands="", **rest):
    """A seat with these permanents, and a basic land for each letter of `lands`.

    A number as the `hand` stands for that many Plains. The `rest` are the other keys of a seat
    in `hydra_env.position`, such as `life`, `graveyard` and `library` (top first).
    """
    zones = {
        "battlefield": [*permanents, *(BASICS[letter] for letter in lands)],
        "hand": ["Plains"] * hand if isinstance(hand, int) else list(hand),
    }
    return {zone: cards for zone, cards in zones.items() if cards} | rest


def seats_of(size, players):
    """All the seats of a table of this size, from `{seat: player}` for those that have cards."""
    return [players.get(seat, {}) for seat in range(size)]


def setup(*seats, preset="duel", ask="always", **options):
    """Seat 0's first main phase, unless `active` or `step` say otherwise."""
    return Scenario(hydra_env.position(preset, ask=ask, seats=list(seats), **options))


def new_game(*arguments, **options):
    """`hydra_env.new_game`, as a scenario."""
    return Scenario(hydra_env.new_game(*arguments, **options))


def duel(*, mine=(), theirs=(), lands=_PLENTY, their_lands=_PLENTY, life=20, **zones):
    """My first main phase, in which both players have plenty of mana and cards to draw.

    The `zones` are `hand`, `graveyard` and `library`, and `their_hand` and so on.
    """

    def zones_of(prefix):
        return {
            "hand": zones.pop(f"{prefix}hand", ()),
            "graveyard": list(zones.pop(f"{prefix}graveyard", ())),
            "library": [*zones.pop(f"{prefix}library", ()), *[FILLER] * 12],
        }

    me = player(*mine, lands=lands, life=life, **zones_of(""))
    them = player(*theirs, lands=their_lands, **zones_of("their_"))
    assert not zones, f"unknown zones: {zones}"
    return setup(me, them, seed=1)


def after_casting(card, *answers, hand=(), **zones):
    """A `duel` in which I have cast this card, and the stack has resolved."""
    return duel(hand=[card, *hand], **zones).cast(getattr(card, "name", card), *answers)

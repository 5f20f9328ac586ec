"""The language of the rule tests: put cards in zones, script the moves, and assert.

    game = setup(player(hand=["Shock"], lands="R"), player("Tarpan", BEAR))
    game.cast("Shock", "Tarpan")
    assert (game.graveyard(THEM), game.board(THEM)) == (["Tarpan"], [BEAR])

Set up (`positions.py`). `setup` takes a `player` for each seat, and the options of
`hydra_env.position`. `duel` is a shorthand for two players with plenty of mana, and `new_game`
starts from the deal. Each gives a `Scenario`, which also has all the attributes of a `Game`.
Give `game.unwrapped` to an agent or any other part of the product.

Act (`actions.py`). Each action returns the scenario, so actions chain. `clone` branches.

    play                                          exactly these moves, and nothing else
    cast, activate, play_land, do                 one move, and then the whole stack resolves
    put_on_stack, resolve_top, resolve            the same, a piece at a time
    attack, declare_attackers, declare_blockers   a whole combat, or one declaration
    give_priority, pass_until, pass_until_asked, finish_step, end_turn, next_turn

After its own arguments, an action takes the answers to the questions on the way. An answer is a
move with or without its verb, "target Tarpan" or "Tarpan", and is used at the first question
that offers it. Without an answer, players pass, make forced moves, stack their triggers in the
order offered, and in a draw step take a main nonland or nothing. Any other choice fails the test,
and so does an unused answer. Use `play` to test that a question is asked.

Ask (`questions.py`). Zones are lists of names. A player is a seat's number, `ME` (seat 0, and
the default), `THEM` (seat 1), or a challenge deck: `HYDRA`, `HORDE`, `GOD`, or any `DECK`.

    life, hand, library, graveyard, exile, battlefield, board, stack, tapped, untapped, mana_pool
    permanent, stats, keywords, damage, is_tapped
    asked, offered, can, castable, legal_targets, legal_attackers, legal_blockers
    known_hand, known_library, observed, observed_rows

`squads`, `challenge`, `rainbow` and `heuristic` add the few words that only their tests need.
"""

from tests.scenario.actions import Scenario
from tests.scenario.names import (
    BASICS,
    BEAR,
    BOLT,
    COURSER,
    DECK,
    DRAKE,
    FILLER,
    GOD,
    HORDE,
    HUMAN,
    HYDRA,
    KICKED,
    MASTODON,
    ME,
    OGRE,
    THEM,
    UNKICKED,
    WURM,
    ZOMBIE,
)
from tests.scenario.positions import (
    after_casting,
    duel,
    lands,
    new_game,
    player,
    seats_of,
    setup,
    tapped,
)

__all__ = [
    "BASICS",
    "BEAR",
    "BOLT",
    "COURSER",
    "DECK",
    "DRAKE",
    "FILLER",
    "GOD",
    "HORDE",
    "HUMAN",
    "HYDRA",
    "KICKED",
    "MASTODON",
    "ME",
    "OGRE",
    "THEM",
    "UNKICKED",
    "WURM",
    "ZOMBIE",
    "Scenario",
    "after_casting",
    "duel",
    "lands",
    "new_game",
    "player",
    "seats_of",
    "setup",
    "tapped",
]

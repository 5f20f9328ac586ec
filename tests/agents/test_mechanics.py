"""The right moves with the main mechanics, by the heuristic and by the search."""

import pytest

import agents
import hydra_env
from hydra_env.cards.oracle.compiler import compile_card
from hydra_env.cards.oracle.printed import Printed
from hydra_env.replays.tracing import move_text
from tests.agents.heuristic.trials.test_paying import SHOCK_LAND
from tests.agents.heuristic.trials.test_planeswalkers import kip
from tests.agents.heuristic.trials.test_trials import MORPH, VEHICLE
from tests.hydra_env.cards.oracle.cards import NAME, beast, permanent, spell
from tests.scenario import BEAR, DRAKE, OGRE, WURM, player

ADVENTURER = compile_card(
    Printed("Giant // Kick", "{2}{R}", "Creature — Giant", "", "4", "3", layout="adventure"),
    [Printed("Kick", "{1}{R}", "Instant — Adventure", "Kick deals 2 damage to any target.")],
)
EVOKER = beast("When this creature enters, destroy target creature.\nEvoke {B}", "{4}{B}", "3", "3")
MAD = beast("Madness {G}", "{4}{G}", "4", "4")
LOOT = compile_card(Printed("Sifter", "{1}", "Artifact", "{T}: Draw a card, then discard a card."))
SAGA = permanent(
    "Enchantment — Saga", "I, II — Create a 2/2 white Knight creature token.\nIII — Draw a card."
)
VISION = spell("Suspend 2—{U}\nDraw three cards.", "{7}")
CAST, USE = f"cast {NAME}", f"activate {NAME}"

# My seat, theirs, and my moves in the turn.
POSITIONS = {
    "a minus that kills": (player(kip(3)), player(WURM), ["activate Kip", "mode 2"]),
    "a plus": (player(kip(3)), {}, ["activate Kip"]),
    "an attack on loyalty": (
        player(DRAKE),
        player(kip(2), WURM),
        [f"attack {DRAKE}", "choose Kip"],
    ),
    "crew": (player(VEHICLE, {"name": BEAR, "sick": True}), {}, [USE, f"attack {NAME}"]),
    "morph": (player(hand=[MORPH], lands="GGG"), {}, [f"{CAST} with morph"]),
    "evoke": (player(hand=[EVOKER], lands="B", life=7), player(WURM), [f"{CAST} with evoke"]),
    "no evoke for nothing": (player(hand=[EVOKER], lands="B"), {}, []),
    "no evoke with the mana": (player(hand=[EVOKER], lands="BBBBB"), player(WURM), [CAST]),
    "suspend": (player(hand=[VISION], lands="U"), {}, [USE]),
    "madness": (
        player(LOOT, hand=[MAD, OGRE], lands="G"),
        {},
        ["activate Sifter", f"choose {NAME}", f"{CAST} from exile"],
    ),
    "an adventure first": (
        player(hand=[ADVENTURER], lands="RRRRR"),
        player(DRAKE),
        ["cast Kick", f"target {DRAKE}", "cast Giant from exile"],
    ),
    "a saga": (player(hand=[SAGA], lands="W"), {}, [CAST]),
    "a shock land for its mana": (
        player(hand=[SHOCK_LAND, BEAR], lands="G"),
        {},
        [f"play {NAME}", "yes", f"cast {BEAR}"],
    ),
    "a basic land before it": (
        player(hand=[SHOCK_LAND, "Forest", BEAR], lands="G"),
        {},
        ["play Forest", f"cast {BEAR}"],
    ),
}


@pytest.mark.parametrize("name", ["heuristic", "search@12"])
@pytest.mark.parametrize("position", POSITIONS)
def test_the_right_moves(name, position):
    *seats, right = POSITIONS[position]
    library = {"library": [OGRE, "Mountain", BEAR, "Forest"] * 4}
    game = hydra_env.position("duel", seats=[seat | library for seat in seats])
    agent, made = agents.load(name, seed=1), []
    while game.turn == 1 and not game.is_over:
        action = agent.act(game) if game.player == 0 else game.legal_actions()[0]
        made.append(move_text(game, action))
        game.apply(action)
    made = [move for move in made if move != "pass"]
    assert made[: len(right) or None] == right

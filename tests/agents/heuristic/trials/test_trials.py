"""Cards that the simplified board does not model, which the heuristic tries in the engine."""

import random

import pytest

import agents
import hydra_env
from agents.heuristic.evaluation.evaluator import Evaluator
from agents.heuristic.evaluation.sketch import is_sketched
from hydra_env.cards.oracle.compiler import compile_card
from hydra_env.cards.oracle.printed import Printed
from hydra_env.cards.pool import EVERY_CARD
from tests.agents.heuristic.trials.test_planeswalkers import KIP
from tests.hydra_env.cards.oracle.cards import NAME, beast, permanent, spell
from tests.scenario import BEAR, DRAKE, ME, OGRE, THEM, WURM, player, tapped
from tests.scenario.heuristic import attack_with, setup

VEHICLE = beast("Crew 1", "{2}", "5", "5", "Artifact — Vehicle")
MORPH = beast("Morph {2}{G}", "{6}{G}", "6", "6")


def test_every_bundled_card_that_a_player_can_have_is_sketched():
    others = [card for card in EVERY_CARD.values() if not is_sketched(card)]
    assert [card.name for card in others if not card.is_challenge_card] == []
    assert not is_sketched(MORPH)


@pytest.mark.parametrize("preset", ["duel", "challenge", "challenge-horde", "challenge-god"])
def test_the_horde_and_xenagos_bring_trials_only_to_their_own_positions(preset):
    rules = setup({}, {}, preset=preset).unwrapped.state.rules
    assert Evaluator().is_all_sketched(rules) == (preset in ("duel", "challenge"))


def test_crews_a_vehicle_with_its_smallest_creature_and_attacks():
    game = setup(player(VEHICLE, "Tarpan", WURM), {})
    game.heuristic_turn()
    assert game.life()[1] == 9


def test_crews_a_vehicle_to_block():
    game = setup(player(OGRE), player(VEHICLE, "Tarpan"))
    game.heuristic_turn(1, attack_with(OGRE))
    assert game.graveyard(ME) == [OGRE]


def test_does_not_crew_for_nothing():
    game = setup(player(tapped(VEHICLE), "Ornithopter", {"name": BEAR, "sick": True}), {})
    assert game.heuristic_turn() == []


def test_casts_a_creature_face_down_and_turns_it_up():
    game = setup(player(hand=[MORPH], lands="GGGGGG"), {})
    game.heuristic_turn()
    assert game.stats(NAME) == (6, 6)


@pytest.mark.parametrize(
    "text",
    [
        "{0}: Proliferate.",
        "{0}: You get a poison counter.",
        "{0}: Target creature you control phases out.",
        "Pay 1 life: Surveil 1.",
        "Sacrifice two lands: You get {E}.",
    ],
)
def test_leaves_an_ability_alone_that_gains_nothing(text):
    game = setup(player(permanent("Artifact", text), BEAR, lands="GG"), {})
    assert game.heuristic_turn() == [f"attack {BEAR}"]


def test_stops_an_endless_gain():
    game = setup(player(permanent("Artifact", "{0}: You get {E} and you gain 1 life.")), {})
    assert 3 < len(game.heuristic_turn()) < 20


def test_divides_damage_to_kill_the_most():
    card = spell("Novelty deals 3 damage divided as you choose among one, two, or three targets.")
    game = setup(player(hand=[card], lands="R"), player(WURM, DRAKE, "Tarpan"))
    game.heuristic_turn()
    assert sorted(game.graveyard(THEM)) == ["Tarpan", DRAKE]


def test_copies_the_best_creature():
    text = "You may have this creature enter as a copy of any creature on the battlefield."
    game = setup(player(BEAR, hand=[beast(text, "{1}", "0", "0")], lands="U"), player(WURM))
    game.heuristic_turn()
    assert sorted(game.board()) == [WURM, BEAR]


def test_chooses_the_type_of_its_own_creatures():
    text = (
        "As this enchantment enters, choose a creature type.\n"
        "Creatures you control of the chosen type get +1/+1."
    )
    mine = player(hand=[permanent("Enchantment", text), OGRE, OGRE], lands="W")
    game = setup(mine, player(BEAR))
    game.heuristic_turn()
    assert "Ogre" in str(game.permanent(NAME)["notes"])


def test_chooses_the_colour_that_its_hand_lacks():
    text = "As this land enters, choose a color.\n{T}: Add one mana of the chosen color."
    game = setup(
        player(hand=[permanent("Land", text), DRAKE, WURM], lands="GG", library=[OGRE]), {}
    )
    assert game.heuristic_turn()[:2] == [f"play {NAME}", "colour U"]


def test_chooses_protection_from_the_colour_of_the_opponents_cards():
    text = "As Novelty enters, choose a color.\nNovelty has protection from the chosen color."
    game = setup(player(hand=[beast(text), DRAKE], lands="U"), player(OGRE, OGRE, library=[OGRE]))
    assert game.heuristic_turn()[:2] == [f"cast {NAME}", "colour R"]


def test_counters_a_spell_that_it_cannot_sketch():
    card = spell("Target player gets ten poison counters.")
    game = setup(player(hand=[card], lands="B"), player(hand=["Counterspell"], lands="UU"))
    game.heuristic_turn(1, [f"cast {NAME}", "target player_1"])
    assert game.graveyard(THEM) == ["Counterspell"]


def test_prevents_lethal_damage_with_an_effect_that_changes_the_rules():
    card = spell("Prevent all damage that would be dealt to you this turn by attacking creatures.")
    game = setup(player(WURM), player(hand=[card], lands="W", life=3))
    game.heuristic_turn(1, attack_with(WURM))
    assert game.life() == [20, 3]


@pytest.mark.parametrize(("lands", "life"), [("", 20), ("GG", 30)])
def test_takes_on_a_debt_only_if_it_can_pay(lands, life):
    text = (
        "You gain 10 life. At the beginning of your next upkeep, pay {G}{G}. "
        "If you don't, you lose the game."
    )
    game = setup(player(hand=[spell(text, "{0}")], lands=lands), {})
    game.heuristic_turn()
    assert game.life()[0] == life


def test_suspends_what_it_cannot_cast():
    game = setup(player(hand=[beast("Suspend 2—{G}", "{6}{G}", "6", "6")], lands="G"), {})
    game.heuristic_turn()
    assert game.exile() == [NAME]


def test_plays_a_land_from_exile_before_the_one_in_its_hand():
    text = "Exile the top two cards of your library. You may play them this turn."
    library = [BEAR, "Forest", "Island"]
    game = setup(player(hand=[spell(text), "Island"], lands="R", library=library), {})
    assert game.play(f"cast {NAME}").heuristic_move() == "play Forest from exile"


def test_blocks_a_creature_whose_poison_would_kill():
    game = setup(player(beast("Infect")), player("Tarpan", counters={"poison": 8}))
    game.heuristic_turn(1, attack_with(NAME))
    assert not game.is_over


def test_equips_for_an_ability_that_it_cannot_read_and_then_leaves_it_there():
    card = permanent(
        "Artifact — Equipment", "Whenever equipped creature attacks, proliferate.\nEquip {0}"
    )
    game = setup(player(card, BEAR, OGRE), {})
    assert game.heuristic_turn().count(f"activate {NAME}") == 1


def test_does_not_return_a_land_of_two_mana_for_itself():
    text = (
        "This land enters tapped.\nWhen this land enters, return a land you control to its "
        "owner's hand.\n{T}: Add {G}{G}."
    )
    game = setup(player(hand=[permanent("Land", text)], lands="G"), player(hand=[KIP]))
    game.heuristic_turn()
    assert game.battlefield() == [NAME]


def test_does_not_credit_a_response_with_a_choice_that_it_has_anyway():
    text = "Target player loses 1 life unless they sacrifice a creature of their choice."
    card = compile_card(Printed("Demand", "{B}", "Sorcery", text))
    theirs = player(beast("Pay 1 life: Proliferate.", "{1}", "5", "5"))
    game = setup(player(hand=[card], lands="B"), theirs)
    assert game.heuristic_turn(1, ["cast Demand", "target player_1"]) == ["no"]


def test_casts_a_permanent_and_gives_it_up_for_its_ability():
    card = permanent("Artifact", "{1}, Sacrifice this artifact: Surveil 1, then draw a card.")
    game = setup(player(hand=[card], lands="GG", library=[WURM] * 20), {})
    assert game.heuristic_turn()[:2] == [f"cast {NAME}", f"activate {NAME}"]


def test_looks_at_the_same_cards_only_once():
    text = "{1}: Look at the top three cards of your library, then put them back in any order."
    game = setup(player(permanent("Artifact", text), lands="GGGG"), player(hand=[KIP]))
    assert game.heuristic_turn().count(f"activate {NAME}") == 1


def mixed_deck():
    texts = {
        "Creature — Beast": [
            "Morph {G}",
            "Infect",
            "Convoke",
            "Cascade",
            "Dash {G}",
            "Foretell {G}",
        ],
        "Sorcery": [
            "Surveil 2. Draw a card.",
            "Target opponent reveals their hand. You choose a card from it. Exile that card.",
            "Manifest the top card of your library.",
            "Flip a coin. If you win the flip, you gain 9 life.",
        ],
    }
    printed = [(line, text) for line, each in texts.items() for text in each]
    cards = [
        compile_card(Printed(f"Novelty {at}", "{1}{G}", line, text, *["3", "2"] * ("—" in line)))
        for at, (line, text) in enumerate(printed)
    ]
    return ["Forest"] * 16 + cards * 3


@pytest.mark.parametrize("name", ["heuristic", "search@4"])
def test_a_fresh_deal_changes_none_of_its_moves(name):
    deck = mixed_deck()
    random.Random(1).shuffle(deck)
    seat = player(hand=deck[:7], lands="GG", library=deck[7:])
    game = hydra_env.position("duel", seats=[seat, seat], max_turns=12)
    pilot, agent = agents.load("heuristic"), agents.load(name, seed=1)
    while not game.is_over:
        before = game.view(None)
        assert agent.act(game) == agent.act(game.determinize(7))
        assert game.view(None) == before
        game.apply(pilot.act(game))

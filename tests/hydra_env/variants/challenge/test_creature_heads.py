"""Ordinary creatures that count as Heads."""

import pytest

from hydra_env import new_game
from tests.hydra_env.engine.observing.test_observation import rows
from tests.hydra_env.variants.challenge.scenes import (
    BEAR,
    BLANK,
    BRUTE,
    COURSER,
    HEAD,
    LUNGE,
    OGRE,
    WURM,
    do,
    each,
    end_turn,
    fight,
    hands,
    hero,
    hydra,
    hydra_casts,
    hydras_turn,
    its,
    question,
    scene,
    settle,
)
from tests.table import life, permanent, zone

ALL = {"preset": "challenge-creature-heads"}


@pytest.mark.parametrize(
    ("card", "damage", "gain", "cards"),
    [
        (WURM, 1, 2, 0),  # common, 6
        ("Mahamoti Djinn", 1, 2, 0),  # uncommon, 6
        ("Goblin Chieftain", 1, 2, 0),  # rare, 3
        ("Talrand, Sky Summoner", 2, 2, 1),  # rare, 4
        ("Baneslayer Angel", 2, 2, 1),  # mythic, 5
        ("Captain of the Watch", 2, 4, 1),  # rare, 6
        ("Grave Titan", 2, 4, 1),  # mythic, 6
    ],
)
def test_rarity_and_mana_value_settle_the_kind_of_head(card, damage, gain, cards):
    game = hydras_turn(hero(hand=["Unsummon"]), hero(), side=[card], **ALL)
    assert ("Head" in each(game, "subtypes")[0], hydra(game)["damage"]) == (True, damage)
    assert life(end_turn(game.clone())) == [20 - damage] * 2
    do(game, "cast Unsummon")
    assert (life(game), hands(game)) == ([20 + gain] * 2, [cards] * 2)
    assert its(game, "graveyard") == [card]


def test_a_creature_head_neither_blocks_nor_strikes_back():
    game = scene(hero(BEAR), side=["Grave Titan", WURM], **ALL)
    fight(game, (BEAR, "Grave Titan"))
    assert (each(game, "damage"), permanent(game, BEAR)["damage"]) == ([2, 0], 0)


def test_a_creature_head_grows_back_and_keeps_its_abilities():
    library = [LUNGE, "Ravenous Rats"]
    game = scene(hero(hand=["Murder", OGRE]), side=["Young Wolf"], library=library, **ALL)
    do(game, "cast Murder")
    assert (its(game), zone(game, 0, "hand")) == (["Ravenous Rats", "Young Wolf"], [])
    assert life(game) == [22]


def test_a_head_that_taps_for_its_ability_deals_no_other_damage():
    assert life(end_turn(hydras_turn(side=["Prodigal Pyromancer"], **ALL))) == [19]


def test_the_printed_cards_count_creature_heads_but_not_their_tokens():
    game = hydra_casts("Grave Titan", side=[BEAR], library=[LUNGE], hydra_cards=2, **ALL)
    assert (len(its(game)), life(game)) == (4, [18])
    game = hydra_casts("Grown from the Stump", side=[], library=[BLANK, WURM], **ALL)
    assert its(game) == [WURM]


def test_the_heroes_own_copy_of_such_a_creature_is_no_head():
    game = scene(hero(BEAR, hand=["Unsummon"]), side=[WURM], library=[BEAR], **ALL)
    do(game, "cast Unsummon", f"target {BEAR}")
    assert (zone(game, 0, "hand"), life(game), its(game)) == ([BEAR], [20], [WURM])


def test_a_deck_may_mix_printed_heads_marked_creatures_and_ordinary_ones():
    game = scene(hero(COURSER), side=[HEAD, BRUTE, BEAR, OGRE], creature_heads=[BEAR])
    assert hydra(game)["damage"] == 4
    question(game, "attack")
    game.play(f"attack {COURSER}")
    assert set(game.moves()) == {f"choose {name}" for name in (HEAD, BRUTE, BEAR)}


def test_a_printed_head_keeps_its_own_reward():
    game = do(scene(hero(hand=["Murder"]), side=[BRUTE], **ALL), "cast Murder")
    assert (life(game), hands(game)) == ([22], [1])


def test_the_game_starts_with_standard_heads_that_vary_with_the_shuffle():
    deck = {BEAR: 3, OGRE: 3, "Grave Titan": 5, LUNGE: 19}
    games = [new_game(**ALL, deck=deck, heads=2, seed=seed) for seed in range(40)]
    starts = {tuple(sorted(its(game))) for game in games}
    assert starts == {(BEAR, BEAR), (OGRE, BEAR), (OGRE, OGRE)}
    assert {hydra(game)["size"] for game in games} == {28}


def test_the_rest_is_shuffled_again_so_heads_can_lie_at_the_bottom():
    deck = {BEAR: 2, LUNGE: 2}
    games = [new_game(**ALL, deck=deck, heads=1, seed=seed) for seed in range(150)]
    at_bottom = sum(its(game, "library")[-1] == BEAR for game in games)
    assert 35 <= at_bottom <= 65  # a third of them; a sixth without the second shuffle


def test_starting_heads_trigger_nothing_but_enter_as_they_always_do():
    deck = {"Ravenous Rats": 1, "Triskelion": 1, "Crusader of Odric": 1, LUNGE: 7}
    game = new_game(**ALL, deck=deck, seed=1, ask="always")
    sizes = dict(zip(its(game), each(game, "toughness"), strict=True))
    assert sizes == {"Ravenous Rats": 1, "Triskelion": 4, "Crusader of Odric": 3}
    assert hands(settle(game, "no")) == [7]


def test_a_creature_on_both_sides_is_numbered_before_its_head_so_that_runs_repeat():
    names = [BEAR, OGRE, COURSER, WURM, "Tarpan", "Wind Drake", "Giant Spider", "Goblin Piker"]
    deck = dict.fromkeys(names, 1)
    game = new_game(**ALL, seed=1, deck=deck, decks=[deck], heads=8)
    heads = {it["name"]: it["card"] for it in rows(game, 0) if it["seat"] == 1}
    assert heads == {name: game.card_names.index(name) + 1 for name in names}

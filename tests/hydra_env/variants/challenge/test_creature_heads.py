"""Ordinary creatures that count as Heads."""

import pytest

from tests.scenario import BEAR, COURSER, HYDRA, OGRE, WURM, new_game
from tests.scenario.challenge import (
    BLANK,
    BRUTE,
    HEAD,
    LUNGE,
    hero,
    heroes_turn,
    hydra_casts,
    hydras_turn,
)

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
    assert "Head" in game.each_permanent("subtypes", HYDRA)[0]
    assert game.seat(HYDRA)["damage"] == damage
    assert game.clone().end_turn().life() == [20 - damage] * 2
    game.cast("Unsummon")
    assert (game.life(), game.hand_sizes()) == ([20 + gain] * 2, [cards] * 2)
    assert game.graveyard(HYDRA) == [card]


def test_a_creature_head_neither_blocks_nor_strikes_back():
    game = heroes_turn(hero(BEAR), side=["Grave Titan", WURM], **ALL)
    game.attack((BEAR, "Grave Titan"))
    assert (game.each_permanent("damage", HYDRA), game.damage(BEAR)) == ([2, 0], 0)


def test_a_creature_head_grows_back_and_keeps_its_abilities():
    library = [LUNGE, "Ravenous Rats"]
    game = heroes_turn(hero(hand=["Murder", OGRE]), side=["Young Wolf"], library=library, **ALL)
    game.cast("Murder")
    assert (game.battlefield(HYDRA), game.hand(0)) == (["Ravenous Rats", "Young Wolf"], [])
    assert game.life() == [22]


def test_a_head_that_taps_for_its_ability_deals_no_other_damage():
    assert hydras_turn(side=["Prodigal Pyromancer"], **ALL).end_turn().life() == [19]


def test_the_printed_cards_count_creature_heads_but_not_their_tokens():
    game = hydra_casts("Grave Titan", side=[BEAR], library=[LUNGE], hydra_cards=2, **ALL)
    assert (len(game.battlefield(HYDRA)), game.life()) == (4, [18])
    game = hydra_casts("Grown from the Stump", side=[], library=[BLANK, WURM], **ALL)
    assert game.battlefield(HYDRA) == [WURM]


def test_the_heroes_own_copy_of_such_a_creature_is_no_head():
    game = heroes_turn(hero(BEAR, hand=["Unsummon"]), side=[WURM], library=[BEAR], **ALL)
    game.cast("Unsummon", f"target {BEAR}")
    assert (game.hand(0), game.life(), game.battlefield(HYDRA)) == ([BEAR], [20], [WURM])


def test_a_deck_may_mix_printed_heads_marked_creatures_and_ordinary_ones():
    game = heroes_turn(hero(COURSER), side=[HEAD, BRUTE, BEAR, OGRE], creature_heads=[BEAR])
    assert game.seat(HYDRA)["damage"] == 4
    game.pass_until_asked("attack")
    game.play(f"attack {COURSER}")
    assert set(game.moves()) == {f"choose {name}" for name in (HEAD, BRUTE, BEAR)}


def test_a_printed_head_keeps_its_own_reward():
    game = heroes_turn(hero(hand=["Murder"]), side=[BRUTE], **ALL).cast("Murder")
    assert (game.life(), game.hand_sizes()) == ([22], [1])


def test_the_game_starts_with_standard_heads_that_vary_with_the_shuffle():
    deck = {BEAR: 3, OGRE: 3, "Grave Titan": 5, LUNGE: 19}
    games = [new_game(**ALL, deck=deck, heads=2, seed=seed) for seed in range(40)]
    starts = {tuple(sorted(game.battlefield(HYDRA))) for game in games}
    assert starts == {(BEAR, BEAR), (OGRE, BEAR), (OGRE, OGRE)}
    assert {game.seat(HYDRA)["size"] for game in games} == {28}


def test_the_rest_is_shuffled_again_so_heads_can_lie_at_the_bottom():
    deck = {BEAR: 2, LUNGE: 2}
    games = [new_game(**ALL, deck=deck, heads=1, seed=seed) for seed in range(150)]
    at_bottom = sum(game.library(HYDRA)[-1] == BEAR for game in games)
    assert 35 <= at_bottom <= 65  # a third of them; a sixth without the second shuffle


def test_starting_heads_trigger_nothing_but_enter_as_they_always_do():
    deck = {"Ravenous Rats": 1, "Triskelion": 1, "Crusader of Odric": 1, LUNGE: 7}
    game = new_game(**ALL, deck=deck, seed=1, ask="always")
    sizes = dict(zip(game.battlefield(HYDRA), game.each_permanent("toughness", HYDRA), strict=True))
    assert sizes == {"Ravenous Rats": 1, "Triskelion": 4, "Crusader of Odric": 3}
    assert game.resolve("no").hand_sizes() == [7]


def test_a_creature_on_both_sides_is_numbered_before_its_head_so_that_runs_repeat():
    names = [BEAR, OGRE, COURSER, WURM, "Tarpan", "Wind Drake", "Giant Spider", "Goblin Piker"]
    deck = dict.fromkeys(names, 1)
    game = new_game(**ALL, seed=1, deck=deck, decks=[deck], heads=8)
    heads = {it["name"]: it["card"] for it in game.observed_rows(0) if it["seat"] == 1}
    assert heads == {name: game.card_names.index(name) + 1 for name in names}

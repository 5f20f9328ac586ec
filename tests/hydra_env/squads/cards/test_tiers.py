"""Tier-N cards, and the seasons that choose among them."""

from collections import Counter
from itertools import combinations

import pytest

import hydra_env
from hydra_env.core.errors import DeckError
from tests.hydra_env.squads.table import (
    attack,
    cast,
    first,
    keywords,
    land_names,
    offered,
    pile_sizes,
    seat,
    side_up,
    squads,
    tapped,
)
from tests.table import life, permanent, play, player, stats, zone

CREATURES = {
    "W": ["Duelist", "Sentry", "Wall"],
    "U": ["Flyer", "Lurker", "Phantom"],
    "B": ["Assassin", "Shade", "Horror"],
    "R": ["Raider", "Archer", "Berserker"],
    "G": ["Brute", "Trampler", "Troll"],
    "": ["Wolf", "Pack Wolf"],
}
COLOUR_OF = {name: colour for colour, names in CREATURES.items() for name in names}
LAND_COLOURS = {"Plains": "W", "Island": "U", "Swamp": "B", "Mountain": "R", "Forest": "G"}


def colours(card):
    return frozenset("".join(COLOUR_OF[part] for part in card.split("-")))


@pytest.mark.parametrize(
    "parts",
    [
        ("Flyer", "Flyer"),
        ("Brute", "Flyer", "Raider"),
        ("Archer", "Horror", "Troll", "Wolf"),
        ("Sentry",) * 10,
    ],
)
def test_a_tier_n_card_equals_the_squad_of_its_parts(parts):
    card, squad = "-".join(parts), "+".join(parts)
    game = first(seat(card, squad))
    for key in ("power", "toughness", "keywords", "colours"):
        assert permanent(game, card)[key] == permanent(game, squad)[key]


def test_the_parts_may_be_named_in_any_order():
    game = first(seat(mana="GG", hand=["Trampler-Brute", "Brute-Trampler"]))
    assert offered(game, "cast") == ["Brute-Trampler"]


@pytest.mark.parametrize(
    ("mana", "is_enough"), [("GGUW", True), ("GGGU", True), ("GGU", False), ("GUUU", False)]
)
def test_a_tier_n_card_costs_all_that_its_parts_do(mana, is_enough):
    game = first(seat(mana=mana, hand=["Brute-Brute-Flyer-Wolf"]))
    assert bool(offered(game, "cast")) == is_enough


def test_the_coloured_mana_is_paid_before_a_wolfs():
    game = first(seat(mana="GRRU", hand=["Brute-Wolf-Wolf"]))
    game.play("cast Brute-Wolf-Wolf")
    assert offered(game, "colour") == ["R", "U"]
    play(game, "colour U", "colour R", "draw pile-1")
    assert land_names(game, 0, tapped=False) == ["Mountain"]


def test_a_tier_n_card_draws_one_card():
    game = first(seat(mana="RGU", hand=["Brute-Flyer-Raider"]))
    cast(game, "Brute-Flyer-Raider")
    assert (life(game)[0], pile_sizes(game, 0)) == (1, [35])
    assert offered(game, "attack") == ["Brute-Flyer-Raider"]


def test_a_tier_n_card_joins_a_squad_as_one_unit():
    game = first(seat(mana="GGU", hand=["Brute-Trampler", "Flyer"]))
    cast(game, "Flyer", "Brute-Trampler")
    squad = "Flyer+Brute-Trampler"
    assert (stats(game, squad), keywords(game, squad)) == ((4, 4), {"flying", "trample"})
    assert len(permanent(game, squad)["units"]) == 2


def test_a_tier_n_card_dies_all_at_once_or_not_at_all():
    game = side_up(seat("Brute", "Brute+Wolf"), seat(tapped("Brute-Trampler")))
    attack(game, "Brute", "Brute-Trampler")
    assert stats(game, "Brute-Trampler") == (3, 3)
    attack(game, "Brute+Wolf", "Brute-Trampler")
    assert (squads(game, 1), zone(game, 1, "graveyard")) == ([], ["Brute-Trampler"])


def test_a_tier_n_card_cannot_be_split():
    assert offered(first(seat("Splitter", "Brute-Trampler", mana="W")), "activate") == []


@pytest.mark.parametrize("season", [0, 1, 2027])
def test_a_season_has_three_cards_for_each_pair_of_colours_and_one_for_each_three(season):
    cards = hydra_env.season_cards(season)
    wanted = {frozenset(each): 3 for each in combinations("WUBRG", 2)}
    wanted |= {frozenset(each): 1 for each in combinations("WUBRG", 3)}
    assert len(set(cards)) == 40
    assert Counter(map(colours, cards)) == wanted


def test_a_season_follows_from_its_number():
    assert hydra_env.season_cards(5) == hydra_env.season_cards(5) != hydra_env.season_cards(6)


def test_a_season_allows_its_own_tier_n_cards_and_every_tier_1_card():
    allowed = hydra_env.season_cards(5)
    other = next(card for card in hydra_env.season_cards(6) if card not in allowed)

    def deal(card, **options):
        deck = {"Forest": 12, "Brute": 12, card: 12}
        return hydra_env.new_game("squads", decks=[deck], seed=0, **options)

    assert allowed[0] in deal(allowed[0], season=5).card_names
    assert other in deal(other).card_names
    with pytest.raises(DeckError, match="season 5"):
        deal(other, season=5)


def whole_deck(game, number):
    piles = player(game, number)["piles"].values()
    return zone(game, number, "hand") + [card["name"] for pile in piles for card in pile["known"]]


@pytest.mark.parametrize("preset", ["squads", "squads-side-up", "squads-towns"])
@pytest.mark.parametrize("season", range(4))
def test_a_seasons_decks_have_three_colours_and_all_its_cards_of_those(preset, season):
    game, again = (hydra_env.new_game(preset, season=season, seed=seed) for seed in (1, 2))
    for number in (0, 1):
        deck = whole_deck(game, number)
        mana = {LAND_COLOURS[name] for name in deck if name in LAND_COLOURS}
        fitting = [card for card in hydra_env.season_cards(season) if colours(card) <= mana]
        assert (len(deck), len(mana)) == (36, 3)
        assert sorted(name for name in deck if "-" in name) == sorted(fitting)
        assert sorted(deck) == sorted(whole_deck(again, number))

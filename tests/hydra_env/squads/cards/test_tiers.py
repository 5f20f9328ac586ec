"""Tier-N cards, and the seasons that choose among them."""

from collections import Counter
from itertools import combinations

import pytest

import hydra_env
from hydra_env.core.errors import DeckError
from tests.scenario import player, tapped
from tests.scenario.squads import first_edition, new_game, side_up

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
    game = first_edition(player(card, squad))
    for key in ("power", "toughness", "keywords", "colours"):
        assert game.permanent(card)[key] == game.permanent(squad)[key]


def test_the_parts_may_be_named_in_any_order():
    game = first_edition(player(hand=["Trampler-Brute", "Brute-Trampler"], lands="GG"))
    assert game.offered("cast") == {"Brute-Trampler"}


@pytest.mark.parametrize(
    ("mana", "is_enough"), [("GGUW", True), ("GGGU", True), ("GGU", False), ("GUUU", False)]
)
def test_a_tier_n_card_costs_all_that_its_parts_do(mana, is_enough):
    game = first_edition(player(hand=["Brute-Brute-Flyer-Wolf"], lands=mana))
    assert bool(game.offered("cast")) == is_enough


def test_the_coloured_mana_is_paid_before_a_wolfs():
    game = first_edition(player(hand=["Brute-Wolf-Wolf"], lands="GRRU"))
    game.play("cast Brute-Wolf-Wolf")
    assert game.offered("colour") == {"R", "U"}
    game.play("colour U", "colour R", "draw pile-1")
    assert game.lands(0, tapped=False) == ["Mountain"]


def test_a_tier_n_card_draws_one_card():
    game = first_edition(player(hand=["Brute-Flyer-Raider"], lands="RGU"))
    game.cast_units("Brute-Flyer-Raider")
    assert (game.life()[0], game.pile_sizes(0)) == (1, [35])
    assert game.offered("attack") == {"Brute-Flyer-Raider"}


def test_a_tier_n_card_joins_a_squad_as_one_unit():
    game = first_edition(player(hand=["Brute-Trampler", "Flyer"], lands="GGU"))
    game.cast_units("Flyer", "Brute-Trampler")
    squad = "Flyer+Brute-Trampler"
    assert (game.stats(squad), game.keywords(squad)) == ((4, 4), {"flying", "trample"})
    assert len(game.permanent(squad)["units"]) == 2


def test_a_tier_n_card_dies_all_at_once_or_not_at_all():
    game = side_up(player("Brute", "Brute+Wolf"), player(tapped("Brute-Trampler")))
    game.attack("Brute", "Brute-Trampler")
    assert game.stats("Brute-Trampler") == (3, 3)
    game.attack("Brute+Wolf", "Brute-Trampler")
    assert (game.squads(1), game.graveyard(1)) == ([], ["Brute-Trampler"])


def test_a_tier_n_card_cannot_be_split():
    game = first_edition(player("Splitter", "Brute-Trampler", lands="W"))
    assert game.offered("activate") == set()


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
        return new_game("squads", decks=[deck], seed=0, **options)

    assert allowed[0] in deal(allowed[0], season=5).card_names
    assert other in deal(other).card_names
    with pytest.raises(DeckError, match="season 5"):
        deal(other, season=5)


def whole_deck(game, number):
    piles = game.seat(number)["piles"].values()
    return game.hand(number) + [card["name"] for pile in piles for card in pile["known"]]


@pytest.mark.parametrize("preset", ["squads", "squads-side-up", "squads-towns"])
@pytest.mark.parametrize("season", range(4))
def test_a_seasons_decks_have_three_colours_and_all_its_cards_of_those(preset, season):
    game, again = (new_game(preset, season=season, seed=seed) for seed in (1, 2))
    for number in (0, 1):
        deck = whole_deck(game, number)
        mana = {LAND_COLOURS[name] for name in deck if name in LAND_COLOURS}
        fitting = [card for card in hydra_env.season_cards(season) if colours(card) <= mana]
        assert (len(deck), len(mana)) == (36, 3)
        assert sorted(name for name in deck if "-" in name) == sorted(fitting)
        assert sorted(deck) == sorted(whole_deck(again, number))

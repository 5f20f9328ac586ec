from collections import Counter

import pytest

from hydra_env import ConfigError, new_game
from hydra_env.cards.pool import POOL
from tests.hydra_env.variants.rainbow.scenes import fields, library
from tests.table import activate, cast, lands, play, resolve, setup, zone


def test_the_default_deck_is_laid_out_as_in_the_text():
    game = new_game("hungry", seed=1)
    sizes = {name: each["size"] for name, each in game.view(0)["libraries"].items()}
    colours = ("white", "blue", "black", "red", "green")
    assert sizes == {"main-land": 48, "main-nonland": 52} | {
        f"{colour}-{kind}": size
        for colour in colours
        for kind, size in (("land", 12), ("nonland", 27))
    }
    main = Counter(POOL[name].colours for name in library(game, "main-nonland"))
    assert main == {1: 8, 2: 8, 4: 8, 8: 8, 16: 8, 0: 12}
    assert Counter(library(game, "main-land"))["Swamp"] == 8
    assert set(library(game, "red-land")) == {"Mountain"}
    assert {POOL[name].colours for name in library(game, "blue-nonland")} == {2}


def test_the_main_libraries_take_their_share_at_random():
    shares = {tuple(sorted(library(new_game("hungry", seed=s), "main-nonland"))) for s in range(3)}
    assert len(shares) == 3


@pytest.mark.parametrize(
    ("preset", "options", "hand"),
    [
        ("hydra", {}, (2, 0)),
        ("hungry", {}, (0, 0)),
        ("weary", {}, (3, 4)),
        ("hydra", {"start": "1/5"}, (1, 5)),
    ],
)
def test_starting_hands(preset, options, hand):
    game = new_game(preset, seed=1, players=3, **options)
    for player in game.view(0)["players"]:
        kinds = Counter(card["land"] for card in player["hand"])
        assert (kinds[True], kinds[False]) == hand
    assert (game.player, game.turn, game.view(0)["step"]) == (0, 1, "draw")


def test_hands_are_dealt_round_the_table():
    top = library(new_game("hungry", seed=5), "main-land")
    game = new_game("hydra", seed=5)
    assert (zone(game, 0, "hand"), zone(game, 1, "hand")) == (top[0:4:2], top[1:4:2])


def test_nonlands_are_dealt_round_the_table_too():
    top = library(new_game("hungry", seed=5), "main-nonland")
    game = new_game("hydra", seed=5, start="0/2", players=3)
    assert [zone(game, seat, "hand") for seat in range(3)] == [top[at:6:3] for at in range(3)]


@pytest.mark.parametrize("gold", [False, True])
def test_whatever_has_no_single_colour_is_in_a_main_library(gold):
    deck = dict.fromkeys(["Forest", "Taiga", "Tarpan", "Sol Ring", "Lightning Helix"], 3)
    game = new_game("hungry", seed=1, deck=deck, main_share=1, gold_sleeves=gold)
    assert Counter(library(game, "main-land")) == {"Forest": 1, "Taiga": 3}
    nonlands = {"Tarpan": 1, "Sol Ring": 3, "Lightning Helix": 3}
    assert Counter(library(game, "main-nonland")) == nonlands
    assert library(game, "green-land") == ["Forest"] * 2
    assert library(game, "green-nonland") == ["Tarpan"] * 2


def test_the_first_draw_can_be_skipped():
    game = new_game("hydra", seed=1, first_player_draws=False)
    assert (game.view(0)["step"], len(zone(game, 0, "hand"))) == ("main", 2)


def test_a_start_that_the_deck_cannot_deal_is_refused():
    with pytest.raises(ConfigError, match=r"deals 56 lands.*has 48"):
        new_game("hydra", players=8, start="7/0")


@pytest.mark.parametrize(("gold", "helix"), [(False, "C"), (True, "M")])
def test_sleeves(gold, helix):
    hand = ["Forest", "Taiga", "Tarpan", "Sol Ring", "Lightning Helix"]
    game = setup({}, {"hand": hand}, preset="hydra", gold_sleeves=gold)
    seen = game.view(0)["players"][1]["hand"]
    assert {card["name"] for card in seen} == {None}
    assert sorted((card["sleeve"], card["land"]) for card in seen) == sorted(
        [("G", True), ("C", True), ("G", False), ("C", False), (helix, False)]
    )


@pytest.mark.parametrize(("gold", "sleeve", "number"), [(False, "C", 6), (True, "M", 7)])
def test_the_seventh_sleeve_shows_on_a_library_and_in_an_observed_hand(gold, sleeve, number):
    piles = {"main-nonland": ["Lightning Helix"]}
    game = setup({}, {"hand": ["Terminate"]}, preset="hydra", libraries=piles, gold_sleeves=gold)
    assert game.view(0)["libraries"]["main-nonland"]["top"] == {"name": None, "sleeve": sleeve}
    assert fields(game, 0, "libraries")["sleeve"][1] == number
    rows = fields(game, 0, "rows")
    assert (rows["card"][0], rows["colours"][0]) == (0, 1 << (number - 1))


def test_a_search_looks_through_both_main_libraries_only_and_shuffles_both():
    piles = {
        "main-land": lands("WWWUUUBBB"),
        "main-nonland": ["Tarpan", "Shock", "Fog", "Duress", "Cancel", "Ponder"],
        "red-land": ["Mountain"],
    }
    game = setup(
        {"battlefield": lands("BBBB"), "hand": ["Diabolic Tutor"]}, preset="hydra", libraries=piles
    )
    play(game, "cast Diabolic Tutor", "pass", "pass")
    assert set(game.moves()) == {
        f"choose {name}" for name in piles["main-land"] + piles["main-nonland"]
    }
    game.play("choose Tarpan")
    assert zone(game, 0, "hand") == ["Tarpan"]
    assert sorted(library(game, "main-land")) == sorted(piles["main-land"])
    assert library(game, "main-land") != piles["main-land"]
    assert library(game, "main-nonland") != piles["main-nonland"][1:]


def test_the_top_card_is_a_land_two_times_in_five():
    milled = []
    for seed in range(300):
        game = setup({"battlefield": ["Millstone", *lands("UU")]}, preset="hydra", seed=seed)
        activate(game, "Millstone", "target player_1")
        milled += zone(game, 1, "graveyard")
    assert len(milled) == 600
    assert 0.35 < sum("Land" in POOL[name].type_line for name in milled) / 600 < 0.45


def test_a_revealed_card_comes_from_either_main_library_and_no_other():
    piles = {"main-land": ["Taiga"], "main-nonland": ["Sol Ring"]}
    me = {"battlefield": lands("GU"), "hand": ["Coiling Oracle"]}
    found = set()
    for seed in range(12):
        game = setup(me, preset="hydra", libraries=piles, seed=seed)
        cast(game, "Coiling Oracle")
        found.add((*zone(game, 0, "battlefield")[3:], *zone(game, 0, "hand")))
    assert found == {("Taiga",), ("Sol Ring",)}


def test_the_top_card_comes_from_the_main_library_that_has_one():
    piles = {"main-land": [], "main-nonland": ["Tarpan"]}
    game = setup({"battlefield": ["Millstone", *lands("UU")]}, preset="hydra", libraries=piles)
    activate(game, "Millstone", "target player_0")
    assert zone(game, 0, "graveyard") == ["Tarpan"]


def test_a_card_put_back_goes_to_the_main_library_of_its_kind_and_to_whoever_draws_it():
    game = setup(
        {"battlefield": lands("UUUUUU"), "hand": ["Griptide", "Think Twice"]},
        {"battlefield": ["Tarpan"]},
        preset="hydra",
    )
    cast(game, "Griptide", "target Tarpan")
    assert game.view(1)["libraries"]["main-nonland"]["top"] == {"name": "Tarpan", "sleeve": "G"}
    game.play("cast Think Twice")
    resolve(game, "draw main-nonland")
    assert game.view(1)["players"][0]["hand"] == [{"name": "Tarpan", "sleeve": "G", "land": False}]


def test_each_library_keeps_its_deal_whatever_happens_to_the_others():
    def red_after(*moves):
        game = setup({"battlefield": ["Evolving Wilds"]}, preset="hydra", seed=3)
        if moves:
            activate(game, *moves)
        return library(game, "red-nonland")

    assert red_after() == red_after("Evolving Wilds", "choose Island")


def test_mind_funeral_digs_through_both_main_libraries_by_the_die():
    milled = set()
    for seed in range(8):
        game = setup(
            {"hand": ["Mind Funeral"], "battlefield": lands("UBB")},
            preset="hydra",
            seed=seed,
            libraries={"main-land": ["Island"] * 9, "main-nonland": ["Tarpan"] * 40},
        )
        cast(game, "Mind Funeral", "target player_1")
        graveyard, piles = zone(game, 1, "graveyard"), game.view(0)["libraries"]
        assert (graveyard.count("Island"), graveyard[-1]) == (4, "Island")
        assert (piles["main-land"]["size"], piles["main-nonland"]["size"]) == (
            5,
            44 - len(graveyard),
        )
        milled.add(len(graveyard))
    assert len(milled) > 2

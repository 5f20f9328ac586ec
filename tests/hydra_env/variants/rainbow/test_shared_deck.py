"""Dividing the shared deck into its twelve libraries."""

from collections import Counter

import pytest

from hydra_env import ConfigError
from hydra_env.cards.pool import POOL
from tests.hydra_env.cards.oracle.cards import NAME, spell
from tests.scenario import lands, new_game, player, setup


def test_the_default_deck_is_laid_out_as_in_the_text():
    game = new_game("hungry", seed=1)
    sizes = {name: each["size"] for name, each in game.view(0)["libraries"].items()}
    colours = ("white", "blue", "black", "red", "green")
    assert sizes == {"main-land": 48, "main-nonland": 52} | {
        f"{colour}-{kind}": size
        for colour in colours
        for kind, size in (("land", 12), ("nonland", 27))
    }
    main = Counter(POOL[name].colours for name in game.library("main-nonland"))
    assert main == {1: 8, 2: 8, 4: 8, 8: 8, 16: 8, 0: 12}
    assert Counter(game.library("main-land"))["Swamp"] == 8
    assert set(game.library("red-land")) == {"Mountain"}
    assert {POOL[name].colours for name in game.library("blue-nonland")} == {2}


def test_the_main_libraries_take_their_share_at_random():
    shares = {tuple(sorted(new_game("hungry", seed=s).library("main-nonland"))) for s in range(3)}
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
    for seat in game.view(0)["players"]:
        kinds = Counter(card["land"] for card in seat["hand"])
        assert (kinds[True], kinds[False]) == hand
    assert (game.player, game.turn, game.view(0)["step"]) == (0, 1, "draw")


def test_hands_are_dealt_round_the_table():
    top = new_game("hungry", seed=5).library("main-land")
    game = new_game("hydra", seed=5)
    assert (game.hand(0), game.hand(1)) == (top[0:4:2], top[1:4:2])


def test_nonlands_are_dealt_round_the_table_too():
    top = new_game("hungry", seed=5).library("main-nonland")
    game = new_game("hydra", seed=5, start="0/2", players=3)
    assert [game.hand(seat) for seat in range(3)] == [top[at:6:3] for at in range(3)]


@pytest.mark.parametrize("gold", [False, True])
def test_whatever_has_no_single_colour_is_in_a_main_library(gold):
    deck = dict.fromkeys(["Forest", "Taiga", "Tarpan", "Sol Ring", "Lightning Helix"], 3)
    game = new_game("hungry", seed=1, deck=deck, main_share=1, gold_sleeves=gold)
    assert Counter(game.library("main-land")) == {"Forest": 1, "Taiga": 3}
    nonlands = {"Tarpan": 1, "Sol Ring": 3, "Lightning Helix": 3}
    assert Counter(game.library("main-nonland")) == nonlands
    assert game.library("green-land") == ["Forest"] * 2
    assert game.library("green-nonland") == ["Tarpan"] * 2


def test_the_first_draw_can_be_skipped():
    game = new_game("hydra", seed=1, first_player_draws=False)
    assert (game.view(0)["step"], len(game.hand(0))) == ("main", 2)


def test_a_start_that_the_deck_cannot_deal_is_refused():
    with pytest.raises(ConfigError, match=r"deals 56 lands.*has 48"):
        new_game("hydra", players=8, start="7/0")


@pytest.mark.parametrize(("gold", "helix"), [(False, "C"), (True, "M")])
def test_sleeves(gold, helix):
    hand = ["Forest", "Taiga", "Tarpan", "Sol Ring", "Lightning Helix"]
    game = setup({}, player(hand=hand), preset="hydra", gold_sleeves=gold)
    seen = game.view(0)["players"][1]["hand"]
    assert {card["name"] for card in seen} == {None}
    assert sorted((card["sleeve"], card["land"]) for card in seen) == sorted(
        [("G", True), ("C", True), ("G", False), ("C", False), (helix, False)]
    )


@pytest.mark.parametrize(("gold", "sleeve", "number"), [(False, "C", 6), (True, "M", 7)])
def test_the_seventh_sleeve_shows_on_a_library_and_in_an_observed_hand(gold, sleeve, number):
    piles = {"main-nonland": ["Lightning Helix"]}
    game = setup({}, player(hand=["Terminate"]), preset="hydra", libraries=piles, gold_sleeves=gold)
    assert game.view(0)["libraries"]["main-nonland"]["top"] == {"name": None, "sleeve": sleeve}
    assert game.observed(0, "libraries")["sleeve"][1] == number
    rows = game.observed(0, "rows")
    assert (rows["card"][0], rows["colours"][0]) == (0, 1 << (number - 1))


def test_a_search_looks_through_both_main_libraries_only_and_shuffles_both():
    piles = {
        "main-land": lands("WWWUUUBBB"),
        "main-nonland": ["Tarpan", "Shock", "Fog", "Duress", "Cancel", "Ponder"],
        "red-land": ["Mountain"],
    }
    game = setup(player(hand=["Diabolic Tutor"], lands="BBBB"), preset="hydra", libraries=piles)
    game.play("cast Diabolic Tutor", "pass", "pass")
    assert set(game.moves()) == {
        f"choose {name}" for name in piles["main-land"] + piles["main-nonland"]
    }
    game.play("choose Tarpan")
    assert game.hand(0) == ["Tarpan"]
    assert sorted(game.library("main-land")) == sorted(piles["main-land"])
    assert game.library("main-land") != piles["main-land"]
    assert game.library("main-nonland") != piles["main-nonland"][1:]


def test_the_top_card_is_a_land_two_times_in_five():
    milled = []
    for seed in range(300):
        game = setup(player("Millstone", lands="UU"), preset="hydra", seed=seed)
        game.activate("Millstone", "target player_1")
        milled += game.graveyard(1)
    assert len(milled) == 600
    assert 0.35 < sum("Land" in POOL[name].type_line for name in milled) / 600 < 0.45


def test_a_revealed_card_comes_from_either_main_library_and_no_other():
    piles = {"main-land": ["Taiga"], "main-nonland": ["Sol Ring"]}
    me = player(hand=["Coiling Oracle"], lands="GU")
    found = set()
    for seed in range(12):
        game = setup(me, preset="hydra", libraries=piles, seed=seed)
        game.cast("Coiling Oracle")
        found.add((*game.battlefield(0)[3:], *game.hand(0)))
    assert found == {("Taiga",), ("Sol Ring",)}


def test_the_top_card_comes_from_the_main_library_that_has_one():
    piles = {"main-land": [], "main-nonland": ["Tarpan"]}
    game = setup(player("Millstone", lands="UU"), preset="hydra", libraries=piles)
    game.activate("Millstone", "target player_0")
    assert game.graveyard(0) == ["Tarpan"]


def test_a_card_put_back_goes_to_the_main_library_of_its_kind_and_to_whoever_draws_it():
    game = setup(
        player(hand=["Griptide", "Think Twice"], lands="UUUUUU"), player("Tarpan"), preset="hydra"
    )
    game.cast("Griptide", "target Tarpan")
    assert game.view(1)["libraries"]["main-nonland"]["top"] == {"name": "Tarpan", "sleeve": "G"}
    game.play("cast Think Twice")
    game.resolve("draw main-nonland")
    assert game.view(1)["players"][0]["hand"] == [{"name": "Tarpan", "sleeve": "G", "land": False}]


def test_each_library_keeps_its_deal_whatever_happens_to_the_others():
    def red_after(*moves):
        game = setup(player("Evolving Wilds"), preset="hydra", seed=3)
        if moves:
            game.activate(*moves)
        return game.library("red-nonland")

    assert red_after() == red_after("Evolving Wilds", "choose Island")


def test_mind_funeral_digs_through_both_main_libraries_by_the_die():
    milled = set()
    for seed in range(8):
        game = setup(
            player(hand=["Mind Funeral"], lands="UBB"),
            preset="hydra",
            seed=seed,
            libraries={"main-land": ["Island"] * 9, "main-nonland": ["Tarpan"] * 40},
        )
        game.cast("Mind Funeral", "target player_1")
        graveyard, piles = game.graveyard(1), game.view(0)["libraries"]
        assert (graveyard.count("Island"), graveyard[-1]) == (4, "Island")
        assert piles["main-land"]["size"] == 5
        assert piles["main-nonland"]["size"] == 44 - len(graveyard)
        milled.add(len(graveyard))
    assert len(milled) > 2


def aimed_at_their_library(text, *answers):
    """Both main libraries have one card, and the second seat is the spell's target."""
    libraries = {"main-land": ["Island"], "main-nonland": ["Tarpan"]}
    game = setup(player(hand=[spell(text)], lands="GG"), preset="hydra", libraries=libraries)
    return game.cast(NAME, "target player_1", *answers)


_SEARCH = "Search target player's library for a creature card"
_LOOK = "Look at the top two cards of target player's library"


@pytest.mark.parametrize(
    ("text", "zone", "cards"),
    [
        ("Target player mills two cards.", "graveyard", ["Island", "Tarpan"]),
        ("Exile the top two cards of target player's library.", "exile", ["Island", "Tarpan"]),
        (f"{_SEARCH} and exile it. Then that player shuffles.", "exile", ["Tarpan"]),
        (f"{_LOOK}. Put one of them into their graveyard.", "graveyard", ["Tarpan"]),
    ],
)
def test_a_card_belongs_to_the_player_whose_library_was_named(text, zone, cards):
    game = aimed_at_their_library(text, *["Tarpan"] * (len(cards) == 1))
    assert sorted(getattr(game, zone)(1)) == cards
    assert game.graveyard(0) + game.exile(0) == [NAME]


def test_a_creature_taken_from_anothers_library_is_still_theirs():
    text = f"{_SEARCH} and put that card onto the battlefield under your control."
    game = aimed_at_their_library(f"{text} Then that player shuffles.", "Tarpan")
    assert (game.board(0), game.permanent("Tarpan")["owner"]) == (["Tarpan"], 1)


def test_cards_of_anothers_library_go_back_by_their_kind_and_only_the_looker_knows_them():
    game = aimed_at_their_library(f"{_LOOK}, then put them back in any order.", "Tarpan")
    tops = [
        [
            game.view(seat)["libraries"][name]["top"]["name"]
            for name in ("main-land", "main-nonland")
        ]
        for seat in (0, 1)
    ]
    assert tops == [["Island", "Tarpan"], [None, None]]

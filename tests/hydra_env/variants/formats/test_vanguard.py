"""The Vanguard cards: their modifiers and their abilities."""

import pytest

from hydra_env import ConfigError, DeckError
from hydra_env.cards.pool import VANGUARDS
from tests.hydra_env.cards import real_cards
from tests.scenario import BEAR, BOLT, OGRE, WURM, new_game, player, setup

QUEEN = "Sliver Queen, Brood Mother"


@pytest.fixture(scope="module")
def printed():
    return {name: row for name, row in real_cards.by_name().items() if "hand_modifier" in row}


def led_by(vanguard, mine, theirs=(), **options):
    """Against Titania, who changes nothing but land drops. Both have 20 life."""
    seats = {"life": 20, **mine}, {"life": 20, **dict(theirs)}
    return setup(*seats, preset="duel", vanguards=[vanguard, "Titania"], **options)


@pytest.mark.parametrize("name", VANGUARDS)
def test_the_hand_and_life_modifiers_are_as_printed(name, printed):
    game = new_game("duel", decks=[{"Forest": 20}], vanguards=[name, "Barrin"], mulligans=False)
    assert game.life() == [20 + int(printed[name]["life_modifier"]), 26]
    assert [len(hand) for hand in game.each_player("hand")] == [
        7 + int(printed[name]["hand_modifier"]),
        7,
    ]


@pytest.mark.parametrize(("name", "most"), [("Gerrard", 3), ("Takara", 10)])
def test_the_hand_modifier_is_also_the_maximum(name, most):
    game = led_by(name, player(hand=[*[BEAR] * 11]), step="end")
    game.pass_until_asked("discard")
    game.pass_until("upkeep")
    assert len(game.hand(0)) == most


def test_a_mulligan_is_one_card_fewer_than_that():
    game = new_game("vanguard", seed=1, vanguards="Takara")
    game.play("yes")
    assert len(game.hand(0)) == 9


def test_the_seats_take_them_in_turn_in_any_format():
    game = new_game("edh", seed=1, players=3, vanguards=["gix", "Urza"])
    assert (game.each_player("vanguard"), game.life()) == (["Gix", "Urza", "Gix"], [58, 50, 58])


def test_only_a_vanguard_is_one_and_no_deck_has_one():
    with pytest.raises(ConfigError, match="no Vanguard"):
        new_game("vanguard", vanguards=BEAR)
    with pytest.raises(DeckError, match="Urza is a Vanguard"):
        new_game("vanguard", decks=[{"Forest": 59, "Urza": 1}])


def test_it_is_not_in_play_but_all_can_see_it():
    game = led_by("Serra", {})
    assert game.each_player("battlefield") == [[], []]
    assert {"Serra", "Titania"} <= {game.card_names[at] for at in game.observed(1, "rows")["card"]}


def test_no_spell_can_aim_at_it():
    game = led_by("Serra", player(hand=["Boomerang"], lands="UU"))
    assert game.offered_after("cast Boomerang") == {"Island"}


def test_no_sweeper_takes_it():
    game = led_by("Serra", player(hand=["Upheaval", "Ornithopter"], lands="U" * 6))
    game.cast("Upheaval")
    game.cast("Ornithopter")
    assert game.stats("Ornithopter") == (0, 4)


def test_it_cannot_be_sacrificed():
    assert led_by("Barrin", {}, player(BEAR)).offered("activate") == set()


def test_it_is_colourless():
    game = led_by("Urza", player(lands="UUU"), player("White Knight", "Great Sable Stag"))
    assert {"White Knight", "Great Sable Stag"} <= game.offered_after("activate Urza")


def test_it_goes_with_a_player_who_leaves():
    game = setup({}, player(BEAR), {}, vanguards=["Ashnod", "Serra"])
    game.forfeit()
    assert (game.seat(0)["exile"], game.stats(BEAR)) == ([], (2, 4))


def test_ashnod():
    game = led_by("Ashnod", player("Wall of Omens"), player(BEAR, OGRE), active=1)
    game.attack(BEAR, OGRE, blocks=[("Wall of Omens", OGRE)])
    assert (game.life(), game.battlefield(1)) == ([18, 20], [OGRE])


def test_barrin():
    game = led_by("Barrin", player("Forest"), player(BEAR))
    game.activate("Barrin", f"target {BEAR}", "choose Forest")
    assert (game.graveyard(0), game.hand(1)) == (["Forest"], [BEAR])


def test_crovax():
    game = led_by("Crovax", player(BEAR, WURM), player(OGRE))
    game.declare_attackers(BEAR, WURM)
    game.pass_until_asked("block")
    game.play(f"block {OGRE}", f"choose {WURM}", "pass")
    while game.view(0)["substep"] != "end of combat":
        game.play("pass" if game.asked() == "priority" else next(iter(game.moves())))
    assert game.life() == [22, 18]


def test_ertai():
    game = led_by("Ertai", player(BEAR, hand=[BOLT], lands="R"), player(hand=[BOLT], lands="R"))
    assert BEAR in game.offered_after(f"cast {BOLT}")
    assert game.offered_after("pass", f"cast {BOLT}") == {"player_0", "player_1"}


def test_gerrard():
    game = led_by("Gerrard", {}, step="draw")
    game.pass_until("first main", active=1)
    assert [len(hand) for hand in game.each_player("hand")] == [2, 1]


def test_gix():
    game = led_by("Gix", player(lands="BBB", graveyard=[BEAR, "Fog"]), {"graveyard": [OGRE]})
    assert game.offered_after("activate Gix") == {BEAR}
    game.activate("Gix", f"target {BEAR}")
    assert game.hand(0) == [BEAR]


def test_greven_il_vec():
    theirs = player("Cudgel Troll", lands="G")
    game = led_by("Greven il-Vec", player("Prodigal Pyromancer"), theirs)
    game.play("activate Prodigal Pyromancer", "target Cudgel Troll", "pass")
    game.activate("Cudgel Troll")
    assert game.graveyard(1) == ["Cudgel Troll"]


def test_hanna():
    game = led_by(
        "Hanna",
        player(hand=[BEAR, BOLT, "Bonesplitter"], lands="G"),
        player(hand=["Negate"], lands="U"),
    )
    assert game.offered("cast") == {BEAR, "Bonesplitter"}
    assert game.offered_after("cast Bonesplitter", "pass") == {"pass"}


@pytest.mark.parametrize(
    ("vanguard", "size"), [("Maraxus", (3, 2)), ("Multani", (5, 2)), ("Serra", (2, 4))]
)
def test_maraxus_multani_and_serra(vanguard, size):
    game = led_by(vanguard, player(BEAR, hand=[*["Fog"] * 3]), player(OGRE))
    assert (game.stats(BEAR), game.stats(OGRE)) == (size, (2, 2))


def test_multani_follows_the_hand():
    game = led_by("Multani", player(BEAR, hand=["Forest"]))
    game.play("play Forest")
    assert game.stats(BEAR) == (2, 2)


def test_orim():
    game = led_by("Orim", player(WURM), player("Wind Drake"), active=1)
    game.attack("Wind Drake", blocks=[(WURM, "Wind Drake")])
    assert game.graveyard(1) == ["Wind Drake"]


def test_rofellos():
    game = led_by("Rofellos", player(BEAR, hand=["Pyroclasm"], lands="RR"), player(OGRE))
    game.cast("Pyroclasm")
    assert [len(hand) for hand in game.each_player("hand")] == [1, 0]


def test_selenia():
    game = led_by("Selenia", player(BEAR))
    game.attack(BEAR)
    assert (game.life(), game.is_tapped(BEAR)) == ([20, 18], False)


def test_sidar_kondo():
    game = led_by("Sidar Kondo", player(BEAR, lands="GGG"))
    game.activate("Sidar Kondo", f"target {BEAR}")
    assert game.stats(BEAR) == (5, 5)
    game.pass_until("upkeep")
    assert game.stats(BEAR) == (2, 2)


def test_sliver_queen():
    game = led_by(QUEEN, player(lands="GGGGG"))
    game.activate(QUEEN)
    assert (game.stats("Sliver"), game.permanent("Sliver")["colours"]) == ((1, 1), "")
    assert game.offered("activate") == set()


def test_tahngarth():
    game = led_by("Tahngarth", player(hand=[BEAR], lands="GG"))
    game.cast(BEAR)
    game.attack(BEAR)
    assert game.life() == [20, 18]


def test_takara():
    game = led_by("Takara", player(BEAR))
    game.activate("Takara", "target player_1", f"choose {BEAR}")
    assert (game.life(), game.graveyard(0)) == ([20, 19], [BEAR])


def test_titania():
    game = led_by("Titania", player(hand=[*["Forest"] * 3]))
    game.play("play Forest", "play Forest")
    assert "play Forest" not in game.moves()


def test_urza():
    game = led_by("Urza", player(lands="UUUUUU"))
    game.play("activate Urza", "target player_1", "activate Urza", "target player_1")
    game.resolve()
    assert game.life() == [20, 18]


def test_xantcha():
    game = led_by("Xantcha", player(BEAR, hand=[BOLT], lands="R"))
    game.play(f"cast {BOLT}", f"target {BEAR}")
    game.activate("Xantcha", f"target {BEAR}", "choose Mountain")
    assert (game.battlefield(0), game.is_tapped(BEAR)) == ([BEAR], True)

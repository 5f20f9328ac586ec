import gzip
import json

import pytest

from hydra_env import ConfigError, DeckError, new_game
from hydra_env.cards.pool import VANGUARDS
from tests.hydra_env.variants.tables.scenes import (
    BEAR,
    BOLT,
    each,
    holding,
    offered,
    options_after,
    pass_until,
    seen,
)
from tests.paths import SHARED
from tests.table import (
    activate,
    advance,
    asked,
    attack,
    cast,
    fight,
    life,
    permanent,
    play,
    player,
    resolve,
    setup,
    stats,
    zone,
)

ORACLE = SHARED / "cards" / "oracle.jsonl.gz"
OGRE = "Gray Ogre"
QUEEN = "Sliver Queen, Brood Mother"
WURM = "Craw Wurm"


@pytest.fixture(scope="module")
def printed():
    if not ORACLE.exists():
        pytest.skip("the table of real cards, ../shared/cards/oracle.jsonl.gz, is absent")
    with gzip.open(ORACLE, "rt", encoding="utf-8") as file:
        rows = [json.loads(line) for line in file if "hand_modifier" in line]
    return {row["name"]: row for row in rows}


def led_by(vanguard, mine, theirs=(), **options):
    """Against Titania, who changes nothing but land drops. Both have 20 life."""
    seats = {"life": 20, **mine}, {"life": 20, **dict(theirs)}
    return setup(*seats, preset="duel", vanguards=[vanguard, "Titania"], **options)


def board(*names):
    return {"battlefield": list(names)}


@pytest.mark.parametrize("name", VANGUARDS)
def test_the_hand_and_life_modifiers_are_as_printed(name, printed):
    game = new_game("duel", decks=[{"Forest": 20}], vanguards=[name, "Barrin"], mulligans=False)
    assert life(game) == [20 + int(printed[name]["life_modifier"]), 26]
    assert [len(hand) for hand in each(game, "hand")] == [
        7 + int(printed[name]["hand_modifier"]),
        7,
    ]


@pytest.mark.parametrize(("name", "most"), [("Gerrard", 3), ("Takara", 10)])
def test_the_hand_modifier_is_also_the_maximum(name, most):
    game = led_by(name, holding(*[BEAR] * 11), step="end")
    pass_until(game, "discard")
    advance(game, "upkeep")
    assert len(zone(game, 0, "hand")) == most


def test_a_mulligan_is_one_card_fewer_than_that():
    game = new_game("vanguard", seed=1, vanguards="Takara")
    game.play("yes")
    assert len(zone(game, 0, "hand")) == 9


def test_the_seats_take_them_in_turn_in_any_format():
    game = new_game("edh", seed=1, players=3, vanguards=["gix", "Urza"])
    assert (each(game, "vanguard"), life(game)) == (["Gix", "Urza", "Gix"], [58, 50, 58])


def test_only_a_vanguard_is_one_and_no_deck_has_one():
    with pytest.raises(ConfigError, match="no Vanguard"):
        new_game("vanguard", vanguards=BEAR)
    with pytest.raises(DeckError, match="Urza is a Vanguard"):
        new_game("vanguard", decks=[{"Forest": 59, "Urza": 1}])


def test_it_is_not_in_play_but_all_can_see_it():
    game = led_by("Serra", {})
    assert each(game, "battlefield") == [[], []]
    assert {"Serra", "Titania"} <= {game.card_names[at] for at in seen(game, 1, "rows")["card"]}


def test_no_spell_can_aim_at_it():
    game = led_by("Serra", holding("Boomerang", mana="UU"))
    assert options_after(game, "cast Boomerang") == {"Island"}


def test_no_sweeper_takes_it():
    game = led_by("Serra", holding("Upheaval", "Ornithopter", mana="U" * 6))
    cast(game, "Upheaval")
    cast(game, "Ornithopter")
    assert stats(game, "Ornithopter") == (0, 4)


def test_it_cannot_be_sacrificed():
    assert offered(led_by("Barrin", {}, board(BEAR)), "activate") == set()


def test_it_is_colourless():
    game = led_by("Urza", holding(mana="UUU"), board("White Knight", "Great Sable Stag"))
    assert {"White Knight", "Great Sable Stag"} <= options_after(game, "activate Urza")


def test_it_goes_with_a_player_who_leaves():
    game = setup({}, board(BEAR), {}, vanguards=["Ashnod", "Serra"])
    game.forfeit()
    assert (player(game, 0)["exile"], stats(game, BEAR)) == ([], (2, 4))


def test_ashnod():
    game = led_by("Ashnod", board("Wall of Omens"), board(BEAR, OGRE), active=1)
    fight(game, [BEAR, OGRE], [("Wall of Omens", OGRE)])
    assert (life(game), zone(game, 1, "battlefield")) == ([18, 20], [OGRE])


def test_barrin():
    game = led_by("Barrin", board("Forest"), board(BEAR))
    activate(game, "Barrin", f"target {BEAR}", "choose Forest")
    assert (zone(game, 0, "graveyard"), zone(game, 1, "hand")) == (["Forest"], [BEAR])


def test_crovax():
    game = led_by("Crovax", board(BEAR, WURM), board(OGRE))
    attack(game, BEAR, WURM)
    pass_until(game, "block")
    play(game, f"block {OGRE}", f"choose {WURM}", "pass")
    while game.view(0)["substep"] != "end of combat":
        game.play("pass" if asked(game) == "priority" else next(iter(game.moves())))
    assert life(game) == [22, 18]


def test_ertai():
    game = led_by("Ertai", holding(BOLT, mana="R", battlefield=[BEAR]), holding(BOLT, mana="R"))
    assert BEAR in options_after(game, f"cast {BOLT}")
    assert options_after(game, "pass", f"cast {BOLT}") == {"player_0", "player_1"}


def test_gerrard():
    game = led_by("Gerrard", {}, step="draw")
    advance(game, "first main", active=1)
    assert [len(hand) for hand in each(game, "hand")] == [2, 1]


def test_gix():
    game = led_by("Gix", holding(mana="BBB", graveyard=[BEAR, "Fog"]), {"graveyard": [OGRE]})
    assert options_after(game, "activate Gix") == {BEAR}
    activate(game, "Gix", f"target {BEAR}")
    assert zone(game, 0, "hand") == [BEAR]


def test_greven_il_vec():
    theirs = holding(mana="G", battlefield=["Cudgel Troll"])
    game = led_by("Greven il-Vec", board("Prodigal Pyromancer"), theirs)
    play(game, "activate Prodigal Pyromancer", "target Cudgel Troll", "pass")
    activate(game, "Cudgel Troll")
    assert zone(game, 1, "graveyard") == ["Cudgel Troll"]


def test_hanna():
    game = led_by(
        "Hanna", holding(BEAR, BOLT, "Bonesplitter", mana="G"), holding("Negate", mana="U")
    )
    assert offered(game, "cast") == {BEAR, "Bonesplitter"}
    assert options_after(game, "cast Bonesplitter", "pass") == {"pass"}


@pytest.mark.parametrize(
    ("vanguard", "size"), [("Maraxus", (3, 2)), ("Multani", (5, 2)), ("Serra", (2, 4))]
)
def test_maraxus_multani_and_serra(vanguard, size):
    game = led_by(vanguard, holding(*["Fog"] * 3, battlefield=[BEAR]), board(OGRE))
    assert (stats(game, BEAR), stats(game, OGRE)) == (size, (2, 2))


def test_multani_follows_the_hand():
    game = led_by("Multani", holding("Forest", battlefield=[BEAR]))
    game.play("play Forest")
    assert stats(game, BEAR) == (2, 2)


def test_orim():
    game = led_by("Orim", board(WURM), board("Wind Drake"), active=1)
    fight(game, ["Wind Drake"], [(WURM, "Wind Drake")])
    assert zone(game, 1, "graveyard") == ["Wind Drake"]


def test_rofellos():
    game = led_by("Rofellos", holding("Pyroclasm", mana="RR", battlefield=[BEAR]), board(OGRE))
    cast(game, "Pyroclasm")
    assert [len(hand) for hand in each(game, "hand")] == [1, 0]


def test_selenia():
    game = led_by("Selenia", board(BEAR))
    fight(game, [BEAR])
    assert (life(game), permanent(game, BEAR)["tapped"]) == ([20, 18], False)


def test_sidar_kondo():
    game = led_by("Sidar Kondo", holding(mana="GGG", battlefield=[BEAR]))
    activate(game, "Sidar Kondo", f"target {BEAR}")
    assert stats(game, BEAR) == (5, 5)
    advance(game, "upkeep")
    assert stats(game, BEAR) == (2, 2)


def test_sliver_queen():
    game = led_by(QUEEN, holding(mana="GGGGG"))
    activate(game, QUEEN)
    assert (stats(game, "Sliver"), permanent(game, "Sliver")["colours"]) == ((1, 1), "")
    assert offered(game, "activate") == set()


def test_tahngarth():
    game = led_by("Tahngarth", holding(BEAR, mana="GG"))
    cast(game, BEAR)
    fight(game, [BEAR])
    assert life(game) == [20, 18]


def test_takara():
    game = led_by("Takara", board(BEAR))
    activate(game, "Takara", "target player_1", f"choose {BEAR}")
    assert (life(game), zone(game, 0, "graveyard")) == ([20, 19], [BEAR])


def test_titania():
    game = led_by("Titania", holding(*["Forest"] * 3))
    play(game, "play Forest", "play Forest")
    assert "play Forest" not in game.moves()


def test_urza():
    game = led_by("Urza", holding(mana="UUUUUU"))
    play(game, "activate Urza", "target player_1", "activate Urza", "target player_1")
    resolve(game)
    assert life(game) == [20, 18]


def test_xantcha():
    game = led_by("Xantcha", holding(BOLT, mana="R", battlefield=[BEAR]))
    play(game, f"cast {BOLT}", f"target {BEAR}")
    activate(game, "Xantcha", f"target {BEAR}", "choose Mountain")
    assert (zone(game, 0, "battlefield"), permanent(game, BEAR)["tapped"]) == ([BEAR], True)

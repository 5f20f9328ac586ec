"""A printed * has its value in every zone (rule 604.3)."""

from hydra_env.cards.oracle.compiler import compile_card
from hydra_env.cards.oracle.printed import Printed
from hydra_env.cards.vocabulary.amounts import count
from hydra_env.cards.vocabulary.kinds import creature
from hydra_env.cards.vocabulary.selectors import creatures
from hydra_env.cards.vocabulary.statics import stats_equal
from tests.invariants.custom_cards import check_custom_cards
from tests.scenario import player, setup


def _card(name, kind, text, stats=None):
    stars = {"power": stats, "toughness": stats} if stats else {}
    return compile_card(
        Printed(name=name, mana_cost="{0}", type_line=kind, oracle_text=text, **stars)
    )


def _star(name, counted, more=""):
    text = f"{name}'s power and toughness are each equal to the number of {counted}.{more}"
    return _card(name, "Creature — Horror", text, "*")


HORROR = _star("Horror", "Swamps you control")
GHOUL = _star(
    "Ghoul",
    "creature cards in your graveyard",
    "\n{0}, Exile this card from your graveyard: You gain life equal to its power.",
)
SMALL = "creature card with power 2 or less"
RAISE = _card("Raise", "Sorcery", f"Return target {SMALL} from your graveyard to your hand.")
SEEK = _card(
    "Seek", "Sorcery", f"Search your library for a {SMALL}, put it into your hand, then shuffle."
)
FEAST = _card(
    "Feast",
    "Sorcery",
    "Exile target creature card from a graveyard. You gain life equal to its toughness.",
)
RECOIL = _card(
    "Recoil",
    "Instant",
    "Counter target creature spell. Recoil deals damage equal to that spell's power to you.",
)


def test_in_a_graveyard():
    for swamps, is_small in ((2, True), (3, False)):
        game = setup(player(hand=[RAISE], lands="B" * swamps, graveyard=[HORROR]))
        assert ("cast Raise" in game.moves()) == is_small


def test_in_a_library():
    library = [HORROR, "Tarpan"]
    for swamps, found in ((2, {"Horror", "Tarpan"}), (3, {"Tarpan"})):
        game = setup(player(hand=[SEEK], lands="B" * swamps, library=library))
        game.play("cast Seek", "pass", "pass")
        assert {move.partition(" ")[2] for move in game.moves()} - {""} == found


def test_in_a_shared_library_it_counts_for_whoever_looks():
    libraries = {"main-nonland": [HORROR, "Tarpan"]}
    for mine, theirs, is_found in (("BBB", "", False), ("", "BBB", True)):
        seats = player(hand=[SEEK], lands=mine), player(lands=theirs)
        game = setup(*seats, preset="hydra", libraries=libraries)
        game.play("cast Seek", "pass", "pass")
        assert ("choose Horror" in game.moves()) == is_found


def test_it_counts_for_its_owner_whoever_asks():
    game = setup(player(hand=[FEAST]), player(lands="BBBB", graveyard=[HORROR]))
    game.cast("Feast", "target Horror")
    assert game.life() == [24, 20]


def test_a_card_that_has_left_is_remembered_as_it_last_was():
    game = setup(player(hand=[FEAST], graveyard=[GHOUL, "Tarpan"]))
    game.cast("Feast", "target Ghoul")
    assert game.life() == [22, 20]

    game = setup({"graveyard": [GHOUL, "Tarpan"]})
    game.activate("Ghoul")
    assert game.life() == [22, 20]


def test_on_the_stack():
    game = setup(player(hand=[GHOUL, RECOIL], graveyard=["Tarpan"] * 3))
    game.play("cast Ghoul", "cast Recoil")
    game.resolve("target Ghoul")
    assert (game.life(), game.battlefield(0)) == ([17, 20], [])


def test_stars_that_count_each_other_come_to_an_end():
    weak = count(creatures.in_graveyard.power(most=1))
    wisp = creature("Wisp", "0", "Spirit", 0, 0, stats_equal(weak, weak))
    game = setup(player(hand=[FEAST], graveyard=[wisp, wisp]))
    game.cast("Feast", "target Wisp")
    assert game.life() == [22, 20]


def test_the_observation_has_it():
    game = setup(player(hand=[HORROR], lands="BBB"))
    found = game.observed_row(0, "Horror")
    assert (found["power"], found["toughness"]) == (3, 3)


def test_the_invariants_hold_in_games_with_these_cards():
    check_custom_cards([HORROR, GHOUL, RAISE, SEEK, FEAST, RECOIL])

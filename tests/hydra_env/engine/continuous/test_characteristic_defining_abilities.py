"""A printed * has its value in every zone (rule 604.3)."""

from hydra_env.cards.oracle.compiler import compile_card
from hydra_env.cards.oracle.printed import Printed
from hydra_env.cards.vocabulary.amounts import count
from hydra_env.cards.vocabulary.kinds import creature
from hydra_env.cards.vocabulary.selectors import creatures
from hydra_env.cards.vocabulary.statics import stats_equal
from tests.hydra_env.engine.observing.test_observation import row
from tests.invariants.custom_cards import check_custom_cards
from tests.table import activate, cast, lands, life, play, resolve, setup, zone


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
        game = setup({"hand": [RAISE], "graveyard": [HORROR], "battlefield": lands("B" * swamps)})
        assert ("cast Raise" in game.moves()) == is_small


def test_in_a_library():
    library = [HORROR, "Tarpan"]
    for swamps, found in ((2, {"Horror", "Tarpan"}), (3, {"Tarpan"})):
        game = setup({"hand": [SEEK], "library": library, "battlefield": lands("B" * swamps)})
        play(game, "cast Seek", "pass", "pass")
        assert {move.partition(" ")[2] for move in game.moves()} - {""} == found


def test_in_a_shared_library_it_counts_for_whoever_looks():
    libraries = {"main-nonland": [HORROR, "Tarpan"]}
    for mine, theirs, is_found in (("BBB", "", False), ("", "BBB", True)):
        seats = {"hand": [SEEK], "battlefield": lands(mine)}, {"battlefield": lands(theirs)}
        game = setup(*seats, preset="hydra", libraries=libraries)
        play(game, "cast Seek", "pass", "pass")
        assert ("choose Horror" in game.moves()) == is_found


def test_it_counts_for_its_owner_whoever_asks():
    game = setup({"hand": [FEAST]}, {"graveyard": [HORROR], "battlefield": lands("BBBB")})
    cast(game, "Feast", "target Horror")
    assert life(game) == [24, 20]


def test_a_card_that_has_left_is_remembered_as_it_last_was():
    game = setup({"hand": [FEAST], "graveyard": [GHOUL, "Tarpan"]})
    cast(game, "Feast", "target Ghoul")
    assert life(game) == [22, 20]

    game = setup({"graveyard": [GHOUL, "Tarpan"]})
    activate(game, "Ghoul")
    assert life(game) == [22, 20]


def test_on_the_stack():
    game = setup({"hand": [GHOUL, RECOIL], "graveyard": ["Tarpan"] * 3})
    play(game, "cast Ghoul", "cast Recoil")
    resolve(game, "target Ghoul")
    assert (life(game), zone(game, 0, "battlefield")) == ([17, 20], [])


def test_stars_that_count_each_other_come_to_an_end():
    weak = count(creatures.in_graveyard.power(most=1))
    wisp = creature("Wisp", "0", "Spirit", 0, 0, stats_equal(weak, weak))
    game = setup({"hand": [FEAST], "graveyard": [wisp, wisp]})
    cast(game, "Feast", "target Wisp")
    assert life(game) == [22, 20]


def test_the_observation_has_it():
    game = setup({"hand": [HORROR], "battlefield": lands("BBB")})
    found = row(game, 0, "Horror")
    assert (found["power"], found["toughness"]) == (3, 3)


def test_whole_games():
    check_custom_cards([HORROR, GHOUL, RAISE, SEEK, FEAST, RECOIL])

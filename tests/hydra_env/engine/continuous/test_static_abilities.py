"""A static ability that changes the rules holds just while its source is there and has it."""

from hydra_env.cards.vocabulary.changes import loses_all_abilities
from hydra_env.cards.vocabulary.effects import destroy, until_end_of_turn
from hydra_env.cards.vocabulary.kinds import creature, instant
from hydra_env.cards.vocabulary.selectors import creatures, spells, target
from hydra_env.cards.vocabulary.statics import costs_more
from tests.hydra_env.cards.oracle.cards import permanent
from tests.scenario import BEAR, player, setup

_COLLECTOR = creature("Collector", "0", "Human", 1, 1, costs_more(creatures.spells, 1))
_PATRON = creature("Patron", "0", "Human", 1, 1, costs_more(creatures.spells, -1))
_BYSTANDER = creature("Bystander", "0", "Human", 1, 1, costs_more(spells.of_type("Elf"), 1))
_REMOVAL = instant("Removal", "0", destroy(target(creatures)))
_SILENCE = instant("Silence", "0", until_end_of_turn(target(creatures), loses_all_abilities))


def test_it_begins_when_its_source_enters():
    game = setup(player(_BYSTANDER, hand=[_PATRON, BEAR], lands="G"), player())
    assert BEAR not in game.castable()
    assert BEAR in game.cast("Patron").castable()


def test_it_ends_when_its_source_leaves():
    game = setup(player(hand=[_REMOVAL, BEAR], lands="GG"), player(_COLLECTOR, _BYSTANDER))
    assert BEAR not in game.castable()
    assert BEAR in game.cast("Removal", "Collector").castable()


def test_it_holds_again_when_its_source_gets_it_back():
    hand = [_SILENCE, BEAR, "Giant Growth", "Forest"]
    game = setup(player(hand=hand, lands="G"), player(_COLLECTOR, _BYSTANDER))
    assert BEAR in game.cast("Silence", "Collector").play_land("Forest").castable()
    game.end_turn().end_turn().pass_until("main")
    assert (game.turn, BEAR in game.castable(), "Giant Growth" in game.castable()) == (
        3,
        False,
        True,
    )


def test_each_of_a_crowd_counts_the_others_that_share_its_type():
    text = "Each creature gets +1/+1 for each other creature that shares a creature type with it."
    crowd = ["Runeclaw Bear"] * 3 + ["Tarpan", "Runeclaw Bear"]
    game = setup(player(permanent("Artifact", text), *crowd, hand=["Turn to Frog"], lands="UU"))
    game.cast("Turn to Frog", "target Runeclaw Bear")
    board = game.view(0)["players"][0]["battlefield"]
    assert sorted(each["power"] for each in board if each["power"]) == [1, 1, 4, 4, 4]

"""A static ability that changes the rules holds just while its source is there and has it."""

from hydra_env.cards.vocabulary.changes import loses_all_abilities
from hydra_env.cards.vocabulary.effects import destroy, until_end_of_turn
from hydra_env.cards.vocabulary.kinds import creature, instant
from hydra_env.cards.vocabulary.selectors import creatures, spells, target
from hydra_env.cards.vocabulary.statics import costs_more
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

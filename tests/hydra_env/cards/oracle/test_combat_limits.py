"""Blocking several creatures, and limits on how many attack or block."""

import pytest

from tests.hydra_env.cards.oracle.cards import NAME, beast, permanent, spell
from tests.scenario import BEAR, BOLT, DRAKE, OGRE, THEM, WURM, duel, player, setup

PIKER = "Goblin Piker"
ONE_MORE = "This creature can block an additional creature each combat."
BOTH = ((NAME, BEAR), (NAME, OGRE))


def against(text, power="2", toughness="9", **more):
    guard = beast(text, power=power, toughness=toughness)
    return duel(mine=[BEAR, OGRE, PIKER], theirs=[guard], **more)


@pytest.mark.parametrize(
    ("text", "has_room"),
    [(ONE_MORE, False), ("This creature can block any number of creatures.", True)],
)
def test_how_many_it_can_block(text, has_room):
    game = against(text).declare_attackers(BEAR, OGRE, PIKER).pass_until("declare blockers")
    game.play(f"block {NAME}", f"choose {BEAR}", f"block {NAME}")
    assert set(game.offered()) == {OGRE, PIKER}
    assert (f"block {NAME}" in game.play(f"choose {OGRE}").moves()) == has_room


def test_it_takes_all_the_damage_and_divides_its_own():
    game = against(ONE_MORE).declare_attackers(BEAR, OGRE).declare_blockers(*BOTH)
    game.pass_until("main", OGRE)
    assert (game.board(), game.damage(NAME), game.life()) == ([BEAR, PIKER], 4, [20, 20])
    assert "also blocks" not in str(game)


def test_enough_damage_kills_both():
    game = against(ONE_MORE, "4").declare_attackers(BEAR, OGRE).declare_blockers(*BOTH)
    assert game.pass_until("main").board() == [PIKER]


@pytest.mark.parametrize(("gone", "other"), [(BEAR, OGRE), (OGRE, BEAR)])
def test_the_one_that_is_left_takes_it_all(gone, other):
    game = against(ONE_MORE, hand=[BOLT]).declare_attackers(BEAR, OGRE).declare_blockers(*BOTH)
    assert other not in game.cast(BOLT, gone).pass_until("main").board()


@pytest.mark.parametrize(
    ("trigger", "life"),
    [
        ("blocks, you gain 1 life", 21),
        ("blocks, you gain 1 life for each creature it's blocking", 22),
        ("blocks a creature, you gain life equal to that creature's power", 24),
    ],
)
def test_how_often_its_block_triggers(trigger, life):
    game = against(f"{ONE_MORE}\nWhenever this creature {trigger}.", "0")
    game.declare_attackers(BEAR, OGRE).declare_blockers(*BOTH)
    assert game.resolve().life()[1] == life


def test_it_cannot_be_both_blockers_of_a_menace():
    menace = spell("Creatures you control gain menace until end of turn.", name="Dread")
    assert not against(ONE_MORE, hand=[menace]).cast("Dread").legal_blockers(BEAR)


def limited(deed):
    return permanent("Artifact", f"No more than one creature can {deed} each combat.")


def test_one_attacker_at_most():
    game = duel(mine=[limited("attack"), BEAR, OGRE]).pass_until_asked("attack")
    assert set(game.play(f"attack {BEAR}", f"choose {THEM}").moves()) == {"pass"}


def test_one_that_must_attack_is_not_crowded_out():
    eager = beast("This creature attacks each combat if able.")
    assert duel(mine=[BEAR, eager], theirs=[limited("attack")]).legal_attackers() == {NAME}


@pytest.mark.parametrize(("whom", "may_stay"), [("player_0", True), (THEM, False)])
def test_it_need_not_attack_unless_it_can_attack_the_player_named(whom, may_stay):
    order = spell("Target creature attacks target player this turn if able.")
    game = duel(mine=[BEAR], hand=[order]).cast(NAME, BEAR, whom).pass_until_asked("attack")
    assert game.can("pass") == may_stay


def test_others_can_still_be_attacked():
    game = setup(player(BEAR, OGRE), player(limited("attack you")), player())
    game.pass_until_asked("attack").play(f"attack {BEAR}", f"choose {THEM}", f"attack {OGRE}")
    assert set(game.offered()) == {"player_2"}


def test_one_blocker_at_most():
    game = duel(mine=[limited("block"), BEAR], theirs=[WURM, DRAKE]).declare_attackers(BEAR)
    game.pass_until("declare blockers").play(f"block {WURM}", f"choose {BEAR}")
    assert f"block {DRAKE}" not in game.moves()
    menace = beast("Menace", name="Brute")
    assert not duel(mine=[limited("block"), menace], theirs=[WURM, DRAKE]).legal_blockers("Brute")

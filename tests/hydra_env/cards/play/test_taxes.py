"""The cards that make players pay to attack, to search, or to deny a draw."""

from tests import table as basic
from tests.hydra_env.cards.play.script import BEAR, OGRE, THEM, WURM, ZOMBIE, table

ARBITER = "Leonin Arbiter"
ELVES = "Llanowar Elves"


def test_propaganda():
    t = table(mine=[BEAR, OGRE, WURM], theirs=["Propaganda"], lands="GGGGG").attack(BEAR, OGRE)
    assert (t.life, t.untapped_lands()) == ((20, 16), 1)
    assert table(mine=[BEAR], theirs=["Propaganda"], lands="G").attackers() == set()
    assert table(mine=[BEAR, "Propaganda"], lands="").attackers() == {BEAR}


def test_two_propagandas_add_up():
    assert table(mine=[BEAR], theirs=["Propaganda"] * 2, lands="GGG").attackers() == set()
    t = table(mine=[BEAR], theirs=["Propaganda"] * 2, lands="GGGG").attack(BEAR)
    assert (t.life, t.untapped_lands()) == ((20, 18), 0)


def test_a_mana_creature_pays_for_another_attacker_but_not_for_itself():
    t = table(mine=[BEAR, ELVES], theirs=["Propaganda"], lands="G")
    assert t.attackers() == {BEAR}
    assert (t.attack(BEAR).life, t.tapped(ELVES)) == ((20, 18), True)


def test_a_mana_creature_with_vigilance_pays_for_itself():
    t = table(mine=[ELVES, "Akroma's Memorial"], theirs=["Propaganda"], lands="G").attack(ELVES)
    assert (t.life, t.tapped(ELVES)) == ((20, 19), True)


def test_a_creature_that_must_attack_need_not_pay_to():
    t = table(mine=["Juggernaut"], theirs=["Propaganda"], lands="GG").next_turn()
    assert (t.life, t.untapped_lands()) == ((20, 20), 2)


def test_propaganda_guards_only_its_controller_and_mana_that_is_owed_cannot_attack():
    seats = {"battlefield": [BEAR, ELVES, "Forest"]}, {"battlefield": ["Propaganda"]}, {}
    game = basic.setup(*seats)
    basic.advance(game, "declare attackers")
    other = game.clone()
    basic.play(game, f"attack {BEAR}", "choose player_1")
    assert set(game.moves()) == {"pass"}
    basic.play(other, f"attack {ELVES}", "choose player_2", f"attack {BEAR}")
    assert set(other.moves()) == {"choose player_2"}


def test_leonin_arbiter():
    t = table(theirs=[ARBITER], hand=["Diabolic Tutor"], library=[WURM], lands="BBBBBBB")
    assert t.copy().cast("Diabolic Tutor").hand == []
    t.game.play("pay to search")
    assert (t.untapped_lands(), t.game.view(0)["stack"], t.can("pay to search")) == (5, [], False)
    assert t.cast("Diabolic Tutor", WURM).hand == [WURM]


def test_the_arbiter_binds_its_controller_and_a_payment_is_for_one_player_and_one_turn():
    t = table(mine=[ARBITER])
    assert [seat["can_search"] for seat in t.game.view(0)["players"]] == [False, False]
    t.game.play("pay to search")
    assert [seat["can_search"] for seat in t.game.view(0)["players"]] == [True, False]
    assert t.next_turn().can("pay to search")


def test_each_arbiter_is_paid_for_even_one_that_comes_later():
    assert not table(theirs=[ARBITER] * 2, lands="WWW").can("pay to search")
    t = table(theirs=[ARBITER], hand=[ARBITER], lands="W" * 7)
    t.game.play("pay to search")
    t.cast(ARBITER).game.play("pay to search")
    assert t.untapped_lands() == 1


def test_there_is_no_paying_to_search_without_an_arbiter():
    assert not table().can("pay to search")


def test_by_default_a_player_can_pay_with_the_search_on_the_stack():
    seat = {"battlefield": ["Evolving Wilds", "Island", "Island"], "library": ["Swamp"] * 3}
    game = basic.setup(seat, {"battlefield": [ARBITER]}, ask="useful")
    basic.play(game, "activate Evolving Wilds", "pay to search")
    assert "choose Swamp" in game.moves()


def test_a_forbidden_search_still_shuffles_unless_it_was_optional():
    library = ["Swamp", BEAR, OGRE, WURM, ZOMBIE]
    t = table(theirs=[ARBITER], hand=["Rampant Growth", "Borderland Ranger"], library=library)
    assert t.cast("Borderland Ranger").library[:5] == library
    assert t.cast("Rampant Growth").library[:5] != library


def test_rhystic_study():
    t = table(theirs=["Rhystic Study"], hand=[BEAR], lands="GGG", their_library=[WURM])
    paid = t.copy().cast(BEAR, "yes")
    assert (paid.their_hand, paid.untapped_lands()) == ([], 0)
    assert t.copy().cast(BEAR, "no", "no").their_hand == []
    assert t.cast(BEAR, "no", "yes").their_hand == [WURM]


def test_the_caster_decides_about_rhystic_study_before_its_controller():
    game = basic.setup({"hand": ["Ornithopter"]}, {"battlefield": ["Rhystic Study"]})
    basic.play(game, "cast Ornithopter", "pass", "pass")
    assert (game.player, set(game.moves())) == (0, {"no"})
    game.play("no")
    assert (game.player, basic.asked(game)) == (1, "may")


def test_rhystic_study_ignores_its_controllers_spells():
    t = table(theirs=["Rhystic Study"], their_hand=["Fog"]).cast("Fog", by=THEM)
    assert t.their_hand == []

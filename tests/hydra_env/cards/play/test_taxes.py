"""The cards that make players pay to attack, to search, or to deny a draw."""

from tests.scenario import BEAR, ME, OGRE, THEM, WURM, ZOMBIE, duel, player, setup

ARBITER = "Leonin Arbiter"
ELVES = "Llanowar Elves"


def test_propaganda():
    game = duel(mine=[BEAR, OGRE, WURM], theirs=["Propaganda"], lands="GGGGG").attack(BEAR, OGRE)
    assert (game.life(), game.untapped_lands()) == ([20, 16], 1)
    assert duel(mine=[BEAR], theirs=["Propaganda"], lands="G").legal_attackers() == set()
    assert duel(mine=[BEAR, "Propaganda"], lands="").legal_attackers() == {BEAR}


def test_two_propagandas_add_up():
    assert duel(mine=[BEAR], theirs=["Propaganda"] * 2, lands="GGG").legal_attackers() == set()
    game = duel(mine=[BEAR], theirs=["Propaganda"] * 2, lands="GGGG").attack(BEAR)
    assert (game.life(), game.untapped_lands()) == ([20, 18], 0)


def test_a_mana_creature_pays_for_another_attacker_but_not_for_itself():
    game = duel(mine=[BEAR, ELVES], theirs=["Propaganda"], lands="G")
    assert game.legal_attackers() == {BEAR}
    assert (game.attack(BEAR).life(), game.is_tapped(ELVES)) == ([20, 18], True)


def test_a_mana_creature_with_vigilance_pays_for_itself():
    game = duel(mine=[ELVES, "Akroma's Memorial"], theirs=["Propaganda"], lands="G").attack(ELVES)
    assert (game.life(), game.is_tapped(ELVES)) == ([20, 19], True)


def test_a_creature_that_must_attack_need_not_pay_to():
    game = duel(mine=["Juggernaut"], theirs=["Propaganda"], lands="GG").next_turn()
    assert (game.life(), game.untapped_lands()) == ([20, 20], 2)


def test_propaganda_guards_only_its_controller_and_mana_that_is_owed_cannot_attack():
    seats = player(BEAR, ELVES, "Forest"), player("Propaganda"), {}
    game = setup(*seats)
    game.pass_until("declare attackers")
    other = game.clone()
    game.play(f"attack {BEAR}", "choose player_1")
    assert set(game.moves()) == {"pass"}
    other.play(f"attack {ELVES}", "choose player_2", f"attack {BEAR}")
    assert set(other.moves()) == {"choose player_2"}


def test_leonin_arbiter():
    game = duel(theirs=[ARBITER], hand=["Diabolic Tutor"], library=[WURM], lands="BBBBBBB")
    assert game.clone().cast("Diabolic Tutor").hand() == []
    game.play("pay to search")
    assert game.untapped_lands() == 5
    assert game.view(0)["stack"] == []
    assert not game.can("pay to search")
    assert game.cast("Diabolic Tutor", WURM).hand() == [WURM]


def test_the_arbiter_binds_its_controller_and_a_payment_is_for_one_player_and_one_turn():
    game = duel(mine=[ARBITER])
    assert [seat["can_search"] for seat in game.view(0)["players"]] == [False, False]
    game.play("pay to search")
    assert [seat["can_search"] for seat in game.view(0)["players"]] == [True, False]
    assert game.next_turn().can("pay to search", by=ME)


def test_each_arbiter_is_paid_for_even_one_that_comes_later():
    assert not duel(theirs=[ARBITER] * 2, lands="WWW").can("pay to search")
    game = duel(theirs=[ARBITER], hand=[ARBITER], lands="W" * 7)
    game.play("pay to search")
    game.cast(ARBITER).play("pay to search")
    assert game.untapped_lands() == 1


def test_there_is_no_paying_to_search_without_an_arbiter():
    assert not duel().can("pay to search")


def test_by_default_a_player_can_pay_with_the_search_on_the_stack():
    seat = player("Evolving Wilds", "Island", "Island", library=["Swamp"] * 3)
    game = setup(seat, player(ARBITER), ask="useful")
    game.play("activate Evolving Wilds", "pay to search")
    assert "choose Swamp" in game.moves()


def test_a_forbidden_search_still_shuffles_unless_it_was_optional():
    library = ["Swamp", BEAR, OGRE, WURM, ZOMBIE]
    game = duel(theirs=[ARBITER], hand=["Rampant Growth", "Borderland Ranger"], library=library)
    assert game.cast("Borderland Ranger").library()[:5] == library
    assert game.cast("Rampant Growth").library()[:5] != library


def test_rhystic_study():
    game = duel(theirs=["Rhystic Study"], hand=[BEAR], lands="GGG", their_library=[WURM])
    paid = game.clone().cast(BEAR, "yes")
    assert (paid.hand(THEM), paid.untapped_lands()) == ([], 0)
    assert game.clone().cast(BEAR, "no", "no").hand(THEM) == []
    assert game.cast(BEAR, "no", "yes").hand(THEM) == [WURM]


def test_the_caster_decides_about_rhystic_study_before_its_controller():
    game = setup(player(hand=["Ornithopter"]), player("Rhystic Study"))
    game.play("cast Ornithopter", "pass", "pass")
    assert (game.player, set(game.moves())) == (0, {"no"})
    game.play("no")
    assert (game.player, game.asked()) == (1, "may")


def test_rhystic_study_ignores_its_controllers_spells():
    game = duel(theirs=["Rhystic Study"], their_hand=["Fog"]).cast("Fog", by=THEM)
    assert game.hand(THEM) == []

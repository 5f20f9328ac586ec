"""The draws of Promiscuous, Funny and Fair Hydra."""

from tests.scenario import lands, player
from tests.scenario.heuristic import attack_with, setup


def draw_step(preset, mana, hand=(), **tops):
    """Seat 0's draw. The main libraries offer black cards."""
    libraries = {"main-land": ["Swamp"] * 5, "main-nonland": ["Walking Corpse"] * 5}
    libraries |= {f"{colour}-nonland": [name] * 5 for colour, name in tops.items()}
    own = player(hand=hand, lands=mana)
    return setup(own, {}, preset=preset, step="draw", libraries=libraries)


def finish_draw(game):
    made = []
    turn = game.turn
    while game.turn == turn and game.asked() in ("draw", "call", "blood"):
        made.append(game.heuristic_move())
        game.play(made[-1])
    return made


def test_takes_the_better_of_two_face_up_cards():
    game = draw_step("promiscuous", "WWWGGGG", white="Serra Angel", green="Tarpan")
    assert game.heuristic_move() == "draw white-nonland"
    game = draw_step("promiscuous", "WWWGGGG", white="Elite Vanguard", green="Craw Wurm")
    assert game.heuristic_move() == "draw green-nonland"


def test_exposes_with_spare_mana_and_draws_by_what_it_sees():
    for white, green, best in [
        ("Serra Angel", "Tarpan", "Serra Angel"),
        ("Mighty Leap", "Craw Wurm", "Craw Wurm"),
    ]:
        game = draw_step("tricky", "WWWGGGG", white=white, green=green)
        assert finish_draw(game)[0].startswith("expose-with")
        assert game.hand(0) == [best]


def test_does_not_expose_with_the_mana_that_its_spell_needs():
    game = draw_step("tricky", "WWWWW", ["Serra Angel"])
    assert game.heuristic_turn()[1:] == ["cast Serra Angel"]


def test_doubles_with_spare_mana():
    game = draw_step("funny", "WWWWGGGG", white="Serra Angel", green="Craw Wurm")
    assert finish_draw(game)[0] == "double"
    assert len(game.hand(0)) == 2


def test_does_not_double_with_the_mana_that_its_spell_needs():
    game = draw_step("funny", "WWWGG", ["Serra Angel"])
    assert "double" in game.moves()
    game.heuristic_turn()
    assert "Serra Angel" in game.battlefield(0)


def after_three_deaths(mana, hand=(), **options):
    """Three green creatures of seat 0 die, and a fine green card lies face up."""
    own = player(*lands(mana), *["Runeclaw Bear"] * 3, hand=hand)
    theirs = player(hand=["Pyroclasm"], lands="RR")
    libraries = {"main-land": ["Swamp"], "main-nonland": ["Walking Corpse"]}
    libraries["green-nonland"] = [{"name": "Thragtusk", "exposed": True}]
    libraries["white-nonland"] = [{"name": "Serra Angel", "exposed": True}]
    game = setup(own, theirs, preset="fair", active=1, libraries=libraries, **options)
    game.play("cast Pyroclasm")
    while game.asked() != "draw":
        game.play("pass")
    return game


def test_takes_fairs_draw():
    game = after_three_deaths("")
    assert "pass" in game.moves()
    assert game.heuristic_move().startswith("draw main")


def test_recolours_to_reach_a_better_library():
    """With one Plains only white is within a call's reach."""
    game = after_three_deaths("W", hand=["Tarpan", "Centaur Courser"])
    assert finish_draw(game) == ["recolour W", "draw green-land"]


def test_recolours_to_pay_for_a_double():
    game = after_three_deaths("WWWWWW", ["Forest"], funny=True)
    made = finish_draw(game)
    assert made[:3] == ["recolour W", "recolour W", "double"]
    assert game.hand(0) == ["Forest", "Serra Angel", "Thragtusk"]


def test_keeps_back_a_small_attacker_that_would_give_the_third_pain():
    army = ["Craw Wurm", "Runeclaw Bear", "Tarpan"]
    assert len(setup(player(*army), {}, preset="hydra").heuristic_turn()) == 3
    made = setup(player(*army), {}, preset="fair").heuristic_turn()
    assert made == attack_with(*army[:2])

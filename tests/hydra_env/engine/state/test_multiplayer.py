"""More than two seats: leaving the game, returns, teams and shared turns."""

import pytest

from hydra_env import IllegalMove
from hydra_env.engine.game import start
from hydra_env.engine.roles import Table
from hydra_env.games.assembly import assemble
from hydra_env.games.preset_files import resolve_options
from tests.hydra_env.cards.oracle.cards import NAME, spell
from tests.invariants import checks
from tests.scenario import BEAR, OGRE, new_game, player, setup

SHOCK = player("Mountain", hand=["Shock"])


def test_a_player_who_is_out_takes_their_cards_and_gives_back_the_others():
    stolen = {"name": "Mind Control", "attached_to": "Tarpan"}
    game = setup(SHOCK, player("Gray Ogre", stolen, life=2), player("Tarpan"))
    game.cast("Shock", "target player_1")
    assert game.seat(1)["out"]
    assert (game.battlefield(1), game.battlefield(2)) == ([], ["Tarpan"])
    assert game.returns() == [0, 0, 0]
    game.next_turn()
    assert game.view(0)["active"] == 2


def test_their_spells_leave_the_stack_and_spells_aimed_at_them_fail():
    game = setup({"life": 2, **SHOCK}, SHOCK, {})
    game.play("cast Shock", "target player_2", "pass")
    game.cast("Shock", "target player_0")
    assert game.life() == [0, 20, 20]
    game.next_turn()
    assert game.view(1)["active"] == 1


def test_an_attack_on_a_player_who_leaves_does_nothing():
    game = setup(player("Child of Night"), {"life": 2}, SHOCK)
    game.declare_attackers(("Child of Night", "player_1"))
    game.give_priority(2)
    game.cast("Shock", "target player_1")
    assert game.permanent("Child of Night")["attacking"]
    game.pass_until("second main")
    assert game.life() == [20, 0, 20]


def test_the_winner_has_one_and_the_rest_share_minus_one():
    game = setup(player(hand=["Exsanguinate"], lands="BBB"), *[{"life": 1}] * 4)
    game.cast("Exsanguinate", "number 1")
    assert game.returns() == [1, -0.25, -0.25, -0.25, -0.25]


def test_forfeiting():
    game = new_game("hydra", seed=1, players=3)
    game.forfeit()
    assert (game.is_over, game.player) == (False, 1)
    game.forfeit()
    assert game.returns() == [-0.5, -0.5, 1]
    with pytest.raises(IllegalMove, match="over"):
        game.forfeit()


def teams_game(sides, shared_turns, seed):
    rules, _ = assemble(resolve_options("weary", players=4, life=6), [])
    rules.table = Table(sides, shared_turns)
    return start(rules, seed)


@pytest.mark.parametrize(("sides", "shared_turns"), [([0, 1, 0, 1], False), ([0, 0, 1, 1], True)])
def test_teammates_never_attack_each_other_and_win_together(sides, shared_turns):
    attacks = 0
    for seed in range(3):
        game = teams_game(sides, shared_turns, seed)
        for _ in checks.decisions(game, seed):
            if game.view(game.player)["decision"]["kind"] == "attack whom":
                attacks += 1
                assert all(sides[int(move[-1])] != sides[game.player] for move in game.moves())
        assert game.returns() in (
            [1 - 2 * side for side in sides],
            [2 * side - 1 for side in sides],
        )
    assert attacks


def test_in_a_shared_turn_teammates_draw_and_play_lands_in_order():
    game = teams_game([0, 0, 1, 1], True, 1)
    asked = []
    while game.turn < 3:
        wanted = [move for move in game.moves() if move.startswith(("draw main-non", "play"))]
        move = wanted[0] if wanted else "pass"
        if wanted:
            asked.append((game.turn, game.player, move.split()[0]))
        game.play(move)
    assert asked == [
        (turn, seat, verb)
        for turn, seats in ((1, (0, 1)), (2, (2, 3)))
        for verb in ("draw", "play")
        for seat in seats
    ]


def test_a_seat_that_forfeits_deals_no_more_combat_damage():
    guards = player("Giant Spider", "Craw Wurm", life=2)
    game = setup(player("Craw Wurm", "Wind Drake"), guards, {})
    game.declare_attackers("Craw Wurm", "Wind Drake")
    game.declare_blockers(("Giant Spider", "Craw Wurm"), ("Craw Wurm", "Craw Wurm"))
    game.pass_until("combat damage")
    game.forfeit()
    assert (game.is_over, game.life(), game.graveyard(1)) == (False, [20, 2, 20], [])


def test_a_seat_that_forfeits_does_not_finish_its_spell():
    me = player(hand=["Divination"], lands="UUU")
    game = setup(me, {}, {}, preset="hydra")
    game.play("cast Divination", "pass", "pass", "pass")
    game.forfeit()
    assert (game.hand(0), game.view(1)["stack"], game.player) == ([], [], 1)


def test_anothers_spell_goes_on_without_a_seat_that_forfeits():
    me = player(hand=["Liliana's Specter"], lands="BBB")
    game = setup(me, player(hand=["Fog", "Shock"]), player(hand=["Fog", "Shock"]))
    game.play("cast Liliana's Specter", *["pass"] * 6)
    game.forfeit()
    game.resolve("choose Shock")
    assert game.graveyard(2) == ["Shock"]


def test_players_who_discard_together_choose_face_down():
    me = player(hand=["Liliana's Specter"], lands="BBB")
    game = setup(me, player(hand=["Fog", "Shock"]), player(hand=["Fog", "Shock"]))
    game.play("cast Liliana's Specter", *["pass"] * 6, "choose Fog")
    assert (game.player, game.graveyard(1)) == (2, [])
    for world in (game.determinize(1), game):
        world.play("choose Shock")
        assert checks.census(world) == checks.census(game)
        assert [len(world.hand(seat)) for seat in (1, 2)] == [1, 1]
    assert (game.graveyard(1), game.graveyard(2)) == (["Fog"], ["Shock"])


def test_damage_to_an_opponent_who_has_left_still_counts_for_bloodthirst():
    me = player(hand=["Shock", "Gorehorn Minotaurs"], lands="RRRRR")
    game = setup(me, {"life": 2}, {})
    game.cast("Shock", "target player_1")
    game.cast("Gorehorn Minotaurs")
    assert game.permanent("Gorehorn Minotaurs")["power"] == 5


@pytest.mark.parametrize(
    ("text", "target"),
    [
        ("Target creature can't attack until your next turn.", BEAR),
        ("Creatures target player controls can't attack until your next turn.", "player_1"),
        ("Target creature can't attack during its controller's next turn.", BEAR),
    ],
)
def test_an_effect_lasts_until_the_turn_of_a_player_who_left_would_have_begun(text, target):
    caster = player(hand=[spell(text, "{0}")], life=2)
    game = setup(caster, player(BEAR, "Mountain", hand=["Shock"]), player(OGRE))
    game.cast(NAME, target).cast("Shock", "player_0", by=1).pass_until("main", active=1)
    assert not game.legal_attackers()
    assert game.next_turn().next_turn().legal_attackers() == {BEAR}

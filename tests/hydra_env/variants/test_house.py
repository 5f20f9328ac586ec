"""House rules that users write."""

import pickle

import pytest

import hydra_env
from hydra_env import ConfigError, HouseRule
from hydra_env.cards.vocabulary.effects import create, damage, draw, gain_life, lose_life
from hydra_env.cards.vocabulary.kinds import token
from hydra_env.cards.vocabulary.selectors import any_target
from hydra_env.engine import limits
from tests.invariants import checks
from tests.scenario import new_game, player, setup


class Mourning(HouseRule):
    events = ("dies",)

    def __init__(self):
        self.dead = []

    def on_event(self, table, event):
        self.dead.append(event.subject.name)
        table.do(event.subject.seat, gain_life(len(self.dead)))


class DoubleDamage(HouseRule):
    def damage(self, table, source, target, amount):
        return 2 * amount if target.is_player else amount


class Bargain(HouseRule):
    moves = ("bargain",)

    def allows(self, table, seat, move):
        return table.life(seat) > 3

    def play(self, table, seat, move):
        table.do(seat, lose_life(3), draw(1))


def shocks(*rules, **options):
    me = player(hand=["Shock", "Shock"], lands="RR")
    return setup(me, player(*["Gray Ogre"] * 2), house_rules=rules, **options)


def test_a_rule_hears_events_and_each_game_and_clone_has_its_own_copy():
    rule = Mourning()
    game = shocks(rule)
    game.cast("Shock", "target Gray Ogre")
    for twin in (game.clone(), pickle.loads(pickle.dumps(game)), game):
        twin.cast("Shock", "target Gray Ogre")
        assert twin.life() == [20, 23]
    assert rule.dead == []


def test_a_rule_changes_damage():
    game = shocks(DoubleDamage())
    game.cast("Shock", "target player_1")
    assert game.life() == [20, 16]


def test_a_rule_offers_moves():
    game = setup({"life": 7}, preset="hydra", house_rules=[Bargain()])
    game.play("bargain", "draw main-land", "bargain", "draw main-land")
    assert (game.life(), len(game.hand(0))) == ([1, 20], 2)
    assert "bargain" not in game.moves()


class Idle(HouseRule):
    moves = ("dither",)


def test_a_move_that_changes_nothing_cannot_stall_the_game():
    game = setup(house_rules=[Bargain(), Idle()])
    game.play(*["dither"] * limits.FREE_REPEATS)
    assert list(game.moves()) == ["pass", "bargain"]
    game.next_turn()
    assert "dither" in game.moves()


def test_a_rule_can_put_a_seat_out():
    class SuddenDeath(HouseRule):
        def on_event(self, table, event):
            if event.kind == "damaged" and event.subject.is_player:
                table.lose(event.subject.seat)

    game = shocks(SuddenDeath())
    game.cast("Shock", "target player_1")
    assert game.returns() == [1, -1]


def test_a_rule_can_make_tokens():
    class Recruits(HouseRule):
        events = ("upkeep",)

        def on_event(self, table, event):
            table.do(table.active, create(token("W", "Squire", 1, 2)))

    game = setup(step="upkeep", house_rules=[Recruits()])
    assert game.battlefield(0) == ["Squire"]
    (row,) = game.observed_rows(0, zone=1)
    assert (row["power"], row["toughness"]) == (1, 2)


def test_a_rule_that_feeds_itself_truncates_the_game():
    class Echo(HouseRule):
        events = ("upkeep", "gains life")

        def on_event(self, table, event):
            table.do(0, gain_life(1))

    assert setup(step="upkeep", house_rules=[Echo()]).truncated


def test_the_invariants_hold_under_house_rules():
    game = new_game("weary", seed=1, house_rules=[Mourning(), DoubleDamage(), Bargain()])
    for count, _ in enumerate(checks.decisions(game, 1)):
        checks.check_moves(game)
        if count % 10 == 0:
            checks.check_copies(game, count)
            checks.check_determinize(game, count)
    checks.check_result(game)


def test_mistakes_are_named():
    class Misspelt(Mourning):
        events = ("dyes",)

    class Aims(Idle):
        def play(self, table, seat, move):
            table.do(seat, damage(1, any_target))

    class Meddles(Idle):
        def allows(self, table, seat, move):
            table.lose(seat)

    with pytest.raises(ConfigError, match=r"'dyes'.*'dies'"):
        new_game(house_rules=[Misspelt()])
    with pytest.raises(ConfigError, match="instances"):
        new_game(house_rules=[Idle])
    with pytest.raises(ConfigError, match="text of its own"):
        new_game(house_rules=[Idle(), Idle()])
    with pytest.raises(ValueError, match="no targets"):
        setup(house_rules=[Aims()]).play("dither")
    with pytest.raises(RuntimeError, match="can act only"):
        setup(house_rules=[Meddles()])


def test_the_observation_counts_each_seats_house_moves_in_the_game_and_in_the_turn():
    class Gloat(HouseRule):
        moves = ("gloat",)

    game = hydra_env.position("duel", step="main", house_rules=[Bargain(), Gloat()])

    def counts(seat):
        seats = game.layout.named(game.clone().observe(seat))["seats"]
        return seats["house_moves"].tolist(), seats["house_moves_now"].tolist()

    for move in ("bargain", "gloat", "gloat"):
        game.play(move)
    assert [counts(0), counts(1)] == [([3, 0], [3, 0]), ([0, 3], [0, 3])]
    turn = game.turn
    while game.turn == turn:
        game.play("pass")
    assert counts(0) == ([3, 0], [0, 0])


def test_a_rule_cannot_wait_for_what_is_no_event():
    class Watchful(Mourning):
        events = ("dies", "state")

    with pytest.raises(ConfigError, match="cannot hear 'state'"):
        new_game(house_rules=[Watchful()])

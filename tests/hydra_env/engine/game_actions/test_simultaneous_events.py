"""What happens at once: one instruction (rule 608.2f), and the state-based actions (rule 704.3)."""

import pytest

from hydra_env.cards import terms
from hydra_env.cards.describe import describe
from hydra_env.cards.oracle.compiler import compile_card
from hydra_env.cards.oracle.printed import Printed
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary.abilities import activated, whenever
from hydra_env.cards.vocabulary.changes import gets
from hydra_env.cards.vocabulary.kinds import creature, sorcery
from hydra_env.cards.vocabulary.selectors import any_target, cards, creatures, this, you
from hydra_env.cards.vocabulary.statics import static
from tests.invariants.custom_cards import check_custom_cards
from tests.scenario import player, setup


def _spell(name, text):
    return compile_card(Printed(name=name, mana_cost="{0}", type_line="Sorcery", oracle_text=text))


BACKFIRE = _spell("Backfire", "Backfire deals 2 damage to any target and 1 damage to you.")
VOLLEY = _spell("Volley", "Volley deals 1 damage to any target. Volley deals 1 damage to you.")
SWEEP = _spell("Sweep", "Sweep deals 2 damage to target opponent and 1 damage to each creature.")
GUNNER = creature(
    "Gunner",
    "0",
    "Orc",
    1,
    9,
    terms.LIFELINK,
    activated("T", e.at_once(e.damage(2, any_target), e.damage(3, you))),
)
CHEERER = creature("Cheerer", "0", "Cat", 1, 1, whenever(you, terms.GAINS_LIFE, e.put_counters(1)))
MOURNER = creature("Mourner", "0", "Cleric", 0, 1, whenever(creatures, terms.DIES, e.gain_life(1)))
GROVE = creature("Grove", "0", "Dryad", 1, 1, activated("0", e.regenerate(this)), also=terms.LAND)
TYRANT = creature(
    "Tyrant", "0", "Demon", 4, 4, static(creatures.of_opponents, gets(-1, -1)), also=terms.LEGENDARY
)
REVIVE = sorcery("Revive", "0", e.to_battlefield(cards.in_graveyard))
FUMAROLE = player(hand=["Fumarole"], lands="BRRRR")


def test_damage_to_two_recipients_is_one_gain_of_life():
    game = setup(player(GUNNER, CHEERER))
    game.activate("Gunner", "target player_1")
    assert (game.life(), game.permanent("Cheerer")["counters"]) == ([22, 18], {"+1/+1": 1})


@pytest.mark.parametrize("target", ["player_0", "player_1"])
def test_one_instruction_is_one_pain(target):
    game = setup(player(hand=[BACKFIRE]), preset="fair")
    game.cast("Backfire", f"target {target}")
    assert (game.seat(0)["pains"], sum(game.life())) == (1, 37)


def test_two_sentences_are_two_events():
    game = setup(player(hand=[VOLLEY]), preset="fair")
    game.cast("Volley", "target player_0")
    assert (game.seat(0)["pains"], game.life()) == (2, [18, 20])
    assert ["at the same time" in describe(each) for each in (VOLLEY, BACKFIRE)] == [False, True]


def test_in_a_tug_of_war_damage_to_oneself_is_settled_before_the_overflow_feeds():
    game = setup(player(hand=[BACKFIRE]), preset="tug-of-war")
    game.cast("Backfire", "target player_1")
    assert game.life() == [2, 0]


def test_a_head_takes_the_hydras_part_of_an_instruction_with_its_own():
    heads = player("Hydra Head")
    game = setup(player(hand=[SWEEP]), preset="challenge", challenge=heads)
    game.cast("Sweep", "target hydra", "choose Hydra Head")
    assert "Hydra Head" in [each["name"] for each in game.view(0)["challenge"]["graveyard"]]


def test_two_things_that_one_instruction_destroys_see_each_other_die():
    game = setup(FUMAROLE, player(MOURNER, GROVE))
    game.cast("Fumarole", "target Mourner", "target Grove")
    assert game.life() == [17, 22]


def test_a_thing_that_it_names_twice_is_destroyed_once():
    game = setup(FUMAROLE, player(GROVE))
    game.play("cast Fumarole", "target Grove", "target Grove", "pass")
    game.activate("Grove")
    assert game.battlefield(1) == ["Grove"]


def test_only_damage_or_destruction_can_be_joined():
    with pytest.raises(ValueError, match="joins damage with damage"):
        e.at_once(e.damage(1, you), e.draw())


def _two_tyrants(preset="duel", **options):
    """The second Tyrant kills the Mourner, which has 2 toughness, as one of them must go."""
    mourner = {"name": MOURNER, "counters": {"+1/+1": 1}}
    seats = player(TYRANT, hand=[TYRANT]), player(mourner)
    game = setup(*seats, preset=preset, **options)
    game.play("cast Tyrant", "pass", "pass")
    return game


def test_the_legend_is_chosen_first_and_then_all_die_together():
    game = _two_tyrants()
    assert (game.asked(), game.battlefield(1)) == ("legend", ["Mourner"])
    game.resolve("choose Tyrant")
    assert (game.life(), game.graveyard(0)) == ([20, 22], ["Tyrant"])


def test_so_it_is_with_a_legend_rule_that_needs_no_choice():
    game = _two_tyrants("jyhad", players=2)
    game.resolve()
    assert (game.life(), game.graveyard(0)) == ([20, 22], ["Tyrant"])


def test_players_choose_in_turn_order_before_any_legend_goes():
    game = setup(player(hand=[REVIVE], graveyard=[TYRANT] * 2), {"graveyard": [TYRANT] * 2})
    game.play("cast Revive", "pass", "pass", "choose Tyrant")
    assert (game.player, game.asked(), game.battlefield(0)) == (1, "legend", ["Tyrant"] * 2)
    for world in (game.clone(), game):
        world.play("choose Tyrant")
        assert [world.battlefield(seat) for seat in (0, 1)] == [["Tyrant"], ["Tyrant"]]


def test_the_others_choose_again_if_one_forfeits_instead():
    two = {"graveyard": [TYRANT] * 2}
    game = setup(player(hand=[REVIVE]) | two, two, {})
    game.play("cast Revive", "pass", "pass", "pass", "choose Tyrant")
    game.forfeit()
    game.resolve("choose Tyrant")
    assert game.battlefield(0) == ["Tyrant"]


def test_the_invariants_hold_in_games_with_these_cards():
    check_custom_cards([BACKFIRE, SWEEP, GUNNER, CHEERER, MOURNER, TYRANT, REVIVE])


def _creature(text):
    return compile_card(Printed("Watcher", "{1}", "Creature — Elf", text, "1", "1"))


@pytest.mark.parametrize(
    ("text", "first", "second"),
    [
        ("Each player exiles a card from their hand.", ["choose Shock"], "Tarpan"),
        ("Each player loses 3 life unless they discard a card.", ["yes", "choose Shock"], "no"),
    ],
)
def test_a_hidden_choice_is_not_shown_until_all_have_chosen(text, first, second):
    hand = ["Shock", "Tarpan"]
    game = setup(player(hand=[_spell("Tithe", text), *hand]), player(hand=hand))
    game.put_on_stack("Tithe").play("pass", "pass", *first)
    assert (game.graveyard(), game.exile(), len(game.hand())) == ([], [], 2)
    for branch in (game.clone(), game.determinize(1)):
        branch.resolve(second)
        assert len(branch.hand()) == 1
    assert game.resolve(second).hand() == ["Tarpan"]


@pytest.mark.parametrize(
    "text",
    [
        "Each player exiles a creature they control.",
        "Each player loses 3 life unless they sacrifice a creature.",
    ],
)
def test_what_each_player_gives_up_leaves_together(text):
    watcher = _creature("Whenever another creature leaves the battlefield, you gain 1 life.")
    game = setup(player(watcher, hand=[_spell("Tithe", text)]), player("Tarpan"))
    game.cast("Tithe", *["yes", "yes"] * ("unless" in text))
    assert (game.board(), game.life()[0]) == ([], 21)


def test_tokens_for_each_see_each_other_enter():
    text = "For each Elf you control, create a token that's a copy of it."
    watcher = _creature("Whenever another creature enters, you gain 1 life.")
    game = setup(player(watcher, watcher, hand=[_spell("Mirror", text)]), player())
    assert game.cast("Mirror").life()[0] == 26


def test_tokens_of_two_kinds_see_each_other_enter():
    text = (
        "Create a 1/1 white Soldier creature token and a 2/2 green Bear creature token with"
        ' "Whenever another creature enters, you gain 1 life."'
    )
    assert setup(player(hand=[_spell("Muster", text)]), player()).cast("Muster").life()[0] == 21

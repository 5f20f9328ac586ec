"""How sentences join: costs on resolution, branches, delayed triggers, loops and modes."""

import pytest

from hydra_env.cards.oracle.compiler import Unplayable
from tests.hydra_env.cards.oracle.cards import NAME, beast, spell
from tests.hydra_env.cards.oracle.test_triggers import deed
from tests.scenario import BEAR, DRAKE, FILLER, ME, OGRE, THEM, WURM, duel, player, setup


def cast(text, *answers, hand=(), cost="{1}", **zones):
    return duel(hand=[spell(text, cost), *hand], **zones).cast(NAME, *answers)


def enter(text, *answers, hand=(), **zones):
    card = beast(f"When this creature enters, {text}")
    return duel(hand=[card, *hand], **zones).cast(NAME, *answers)


EITHER = "You may discard a card. If you do, you gain 3 life. If you don't, you lose 2 life."


@pytest.mark.parametrize(
    ("hand", "answers", "life"), [([OGRE], ["yes"], 23), ([OGRE], ["no"], 18), ([], [], 18)]
)
def test_one_branch_follows_an_optional_action(hand, answers, life):
    assert cast(EITHER, *answers, hand=hand).life() == [life, 20]


@pytest.mark.parametrize(("mine", "life"), [([OGRE], 20), ([], 15)])
def test_if_you_cant_follows_only_an_impossible_action(mine, life):
    game = cast("Sacrifice a creature. If you can't, you lose 5 life.", mine=mine)
    assert (game.life()[0], game.board()) == (life, [])


def test_a_counter_that_is_not_there_cannot_be_removed():
    text = "remove a +1/+1 counter from it. If you do, you gain 5 life."
    assert enter(text).life() == [20, 20]
    assert enter(f"put a +1/+1 counter on it. Then {text}").life() == [25, 20]


def test_if_you_dont_still_finds_what_would_have_left():
    text = "you may sacrifice it. If you don't, put a +1/+1 counter on it."
    assert enter(text, "no").stats(NAME) == (3, 3)


@pytest.mark.parametrize(("energy", "answers", "life"), [("{E}", [], 20), ("{E}{E}", ["yes"], 24)])
def test_energy_is_paid_only_in_full(energy, answers, life):
    text = f"You get {energy}. You may pay {{E}}{{E}}. If you do, you gain 4 life."
    assert cast(text, *answers).life()[0] == life


def test_the_payer_chooses_x():
    game = enter("you may pay {X}. If you do, you gain X life.", "3")
    assert game.life() == [23, 20]


@pytest.mark.parametrize(
    ("answers", "life", "board", "hand"),
    [
        (["yes"], 20, [], [OGRE]),
        (["no", "yes"], 20, [BEAR], []),
        (["no", "no"], 17, [BEAR], [OGRE]),
    ],
)
def test_another_player_has_two_ways_to_avoid_it(answers, life, board, hand):
    text = "Each opponent loses 3 life unless they sacrifice a creature or discard a card."
    game = cast(text, *answers, theirs=[BEAR], their_hand=[OGRE])
    assert (game.life()[1], game.board(THEM), game.hand(THEM)) == (life, board, hand)


def test_the_price_is_paid_once_for_each():
    text = "sacrifice it unless you pay {1} for each creature you control."
    assert enter(text, mine=[OGRE], lands="GG").graveyard() == [NAME]
    assert enter(text, "yes", mine=[OGRE], lands="GGG").graveyard() == []


def test_an_impossible_action_cannot_be_chosen():
    game = cast("Discard a card or sacrifice a creature.", mine=[OGRE])
    assert game.board() == []


def test_each_player_who_cant_does_something_else():
    text = "Each player sacrifices a creature. Each player who can't loses 4 life."
    game = cast(text, mine=[OGRE])
    assert (game.life(), game.board()) == ([20, 16], [])


@pytest.mark.parametrize(("answer", "life", "hand"), [("yes", 15, []), ("no", 20, [FILLER])])
def test_any_opponent_may_pay(answer, life, hand):
    text = f"Any opponent may have {NAME} deal 5 damage to them. If no one does, draw a card."
    game = cast(text, answer)
    assert (game.life()[1], game.hand()) == (life, hand)


def test_a_reflexive_trigger_chooses_its_target_afterwards():
    text = (
        "you may discard a card."
        " When you do, return target Ogre card from your graveyard to the battlefield."
    )
    assert OGRE in enter(text, "yes", hand=[OGRE]).board()


def test_what_an_optional_action_makes_is_used_only_then():
    text = (
        "You may pay {1}. If you do, create a 1/1 red Goblin creature token. It gains haste."
        " Exile it at the beginning of your next end step."
    )
    game = cast(text, "yes")
    assert game.clone().attack("Goblin").life() == [20, 19]
    assert game.end_turn().board() == []


@pytest.mark.parametrize(("answer", "life"), [("yes", 20), ("no", 13)])
def test_a_pact_is_due_in_your_next_upkeep(answer, life):
    text = "At the beginning of your next upkeep, pay {2}. If you don't, you lose 7 life."
    game = cast(text).next_turn()
    assert game.life() == [20, 20]
    assert game.next_turn(answer).life() == [life, 20]


@pytest.mark.parametrize(
    ("opening", "life"),
    [("When you next cast a creature spell", 21), ("Whenever you cast a creature spell", 22)],
)
def test_a_delayed_trigger_fires_once_or_each_time(opening, life):
    game = cast(f"{opening} this turn, you gain 1 life.", hand=[OGRE, BEAR])
    assert game.cast(OGRE).cast(BEAR).life() == [life, 20]


def test_a_delayed_trigger_watches_only_its_creature():
    text = "When target creature dies this turn, return that card to its owner's hand."
    game = cast(text, OGRE, mine=[OGRE, BEAR], hand=["Shock", "Shock"])
    assert game.cast("Shock", BEAR).cast("Shock", OGRE).hand() == [OGRE]


@pytest.mark.parametrize(("mine", "graveyard", "exile"), [([], [BEAR], []), ([OGRE], [], [BEAR])])
def test_instead_takes_the_place_of_another_action(mine, graveyard, exile):
    text = "Destroy target Bear. If you control an Ogre, exile that Bear instead."
    game = cast(text, mine=mine, theirs=[BEAR])
    assert (game.graveyard(THEM), game.exile(THEM)) == (graveyard, exile)


def test_instead_does_not_waive_a_payment():
    text = (
        "You may pay {1}. If you do, you gain 1 life."
        " If you control an Ogre, you gain 5 life instead."
    )
    assert cast(text, "no", mine=[OGRE]).life() == [20, 20]
    assert cast(text, "yes", mine=[OGRE]).life() == [25, 20]


def test_each_case_asks_about_the_same_card():
    text = (
        "Reveal the top card of your library. If it's a creature card, put it into your hand."
        " If it's a land card, you gain 2 life."
    )
    assert cast(text, library=["Forest"]).life() == [22, 20]


def test_x_is_worked_out_once():
    text = "Draw X cards and you gain X life, where X is the number of cards in your hand."
    game = cast(text, hand=[OGRE, BEAR])
    assert (len(game.hand()), game.life()[0]) == (4, 22)


def test_a_group_is_followed_when_it_no_longer_fits():
    text = (
        "Gain control of all creatures your opponents control until end of turn."
        " They get +1/+1 until end of turn."
    )
    game = cast(text, mine=[OGRE], theirs=[BEAR])
    assert (game.stats(BEAR), game.stats(OGRE)) == ((3, 3), (2, 2))


def test_a_loop_speaks_of_each_in_turn():
    text = "For each creature, its controller loses life equal to its power."
    assert cast(text, mine=[OGRE], theirs=[WURM, BEAR]).life() == [18, 12]


def test_there_is_one_target_for_one_opponent():
    text = "For each opponent, destroy up to one target creature that player controls."
    game = cast(text, BEAR, mine=[OGRE], theirs=[BEAR, DRAKE])
    assert (game.board(THEM), game.board(ME)) == ([DRAKE], [OGRE])


def test_a_process_is_repeated():
    text = "Repeat the following process three times. Each opponent loses 2 life."
    assert cast(text).life() == [20, 14]


def test_a_repeated_mode_has_targets_of_its_own():
    text = (
        "Choose two. You may choose the same mode more than once.\n"
        "• Destroy target creature.\n• You gain 2 life."
    )
    assert [len(mode.targets) for mode in spell(text).spell.modes] == [2, 1, 0]


@pytest.mark.parametrize(
    "text",
    [
        "If you control an Ogre, draw a card. You gain 2 life.",
        "Destroy target creature. If you do, draw a card.",
        "You may draw a card. If you control an Ogre, draw two cards instead.",
        "Destroy target creature. If you control an Ogre, destroy target land instead.",
        (
            "Draw a card. You gain 1 life."
            " If you control an Ogre, instead draw a card and you gain 3 life."
        ),
        "You may pay {X}. If you do, destroy target creature with mana value X.",
        "Draw a card. Otherwise, you gain 1 life.",
    ],
)
def test_it_refuses_what_could_mean_two_things(text):
    with pytest.raises(Unplayable):
        spell(text)


def test_a_delayed_trigger_remembers_a_countered_spell():
    text = (
        "Counter target spell. At the beginning of the next end step, its controller"
        " loses life equal to its mana value."
    )
    game = duel(hand=[WURM], their_hand=[spell(text)]).put_on_stack(WURM).cast(NAME, by=THEM)
    assert game.end_turn().life() == [14, 20]


@pytest.mark.parametrize(("answer", "life"), [("2", 18), ("no", 20)])
def test_any_amount_is_that_much(answer, life):
    text = (
        "You get {E}{E}{E}, then you may pay any amount of {E}. Each opponent loses that much life."
    )
    assert cast(text, answer).life() == [20, life]


def test_a_chosen_x_reaches_a_reflexive_trigger():
    text = "you may pay {X}. When you do, it deals X damage to target opponent."
    assert enter(text, "4").life() == [20, 16]


def test_a_process_is_repeated_while_it_says_so():
    text = "You gain 1 life. You may discard a card at random. If you do, repeat this process."
    assert cast(text, "yes", "yes", hand=[OGRE, BEAR]).life() == [23, 20]


def test_all_players_sacrifice_at_one_time():
    artist = beast("Whenever another creature dies, you gain 1 life.")
    game = duel(
        mine=[artist],
        theirs=[BEAR],
        hand=[deed("Each player sacrifices all creatures they control.")],
    )
    assert game.cast("Deed").life() == [21, 20]


def test_a_card_returns_in_its_owners_next_upkeep():
    card = beast(
        "When this creature dies, return it to the battlefield under its owner's control"
        " at the beginning of their next upkeep."
    )
    game = duel(mine=[card], hand=["Shock"]).cast("Shock", NAME).next_turn()
    assert game.board() == []
    assert game.next_turn().board() == [NAME]


def test_each_opponent_has_one_target_at_most():
    card = spell("For each opponent, destroy up to one target creature that player controls.")
    game = setup(player(hand=[card], lands="B"), player(BEAR, DRAKE), player(OGRE, WURM))
    game.play(f"cast {NAME}", f"target {BEAR}")
    assert f"target {DRAKE}" not in game.offered()
    game.resolve(WURM)
    assert [game.board(seat) for seat in (1, 2)] == [[DRAKE], [OGRE]]

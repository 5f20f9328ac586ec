"""Tokens, copies, counters, life totals, turns and dice, in made-up text that is played out."""

from dataclasses import replace

import pytest

from hydra_env.cards.oracle.compiler import Unplayable
from tests.hydra_env.cards.oracle.cards import NAME, beast, permanent, spell
from tests.scenario import BEAR, BOLT, DRAKE, OGRE, THEM, WURM, duel


def cast(text, *answers, hand=(), **zones):
    return duel(hand=[spell(text), *hand], **zones).cast(NAME, *answers)


def test_a_token_keeps_the_size_that_it_was_made_with():
    text = (
        "Create an X/X green Ooze creature token, where X is the number of creatures you control."
    )
    game = cast(text, mine=[BEAR, OGRE], hand=[BOLT]).cast(BOLT, BEAR)
    assert game.stats("Ooze") == (2, 2)


def test_they_are_the_tokens_of_every_kind():
    text = (
        "Create a 1/1 white Cat creature token and a 2/2 green Wolf creature token. Put a +1/+1"
        " counter on each of them."
    )
    game = cast(text)
    assert (game.stats("Cat"), game.stats("Wolf")) == ((2, 2), (3, 3))


def test_a_legend_has_its_name():
    text = "Create Pip, the Lost, a legendary 2/1 red Monkey creature token."
    assert cast(text).board() == ["Pip, the Lost"]


def test_a_token_that_enters_attacking_deals_damage():
    card = beast(
        "Whenever this creature attacks, create a 3/3 white Cat creature token that's tapped and"
        " attacking."
    )
    assert duel(mine=[card]).attack(NAME).life() == [20, 15]


def test_a_copy_has_its_exceptions():
    text = "Create a token that's a copy of target creature, except it's 1/1 and it has haste."
    game = cast(text, theirs=[DRAKE])
    assert game.attack(DRAKE).life() == [20, 19]


def test_a_new_role_replaces_your_old_one():
    text = (
        "Create a Cursed Role token attached to target creature. Create a Monster Role token"
        " attached to that creature."
    )
    game = cast(text, mine=[BEAR])
    assert (game.stats(BEAR), game.board()) == ((3, 3), [BEAR, "Monster"])


def test_a_copy_of_a_spell_may_have_a_new_target():
    fork = spell("Copy target instant spell. You may choose new targets for the copy.")
    game = duel(hand=[BOLT, fork], theirs=[BEAR]).put_on_stack(BOLT, THEM).cast(NAME, BEAR)
    assert (game.life(), game.board(THEM)) == ([20, 17], [])


def test_a_permanent_is_a_copy_for_the_turn():
    card = beast("{1}: This creature becomes a copy of target Wurm until end of turn.")
    game = duel(mine=[card], theirs=[WURM]).activate(NAME)
    assert (game.board(), game.next_turn().board()) == ([WURM], [NAME])


@pytest.mark.parametrize(
    ("action", "stats"),
    [
        ("Double the number of +1/+1 counters on each creature you control.", (6, 6)),
        ("Remove all counters from that creature.", (2, 2)),
        ("Move a +1/+1 counter from that creature onto target Ogre.", (3, 3)),
    ],
)
def test_counters_are_doubled_removed_and_moved(action, stats):
    game = cast(f"Put two +1/+1 counters on target Bear. {action}", mine=[BEAR, OGRE])
    assert (game.stats(BEAR), game.stats(OGRE)) == (stats, (3, 3) if "Move" in action else (2, 2))


def test_energy_is_gained_and_spent():
    card = beast("When this creature enters, you get {E}{E}.\nPay {E}{E}: You gain 1 life.")
    game = duel(hand=[card]).cast(NAME).activate(NAME)
    assert (game.life(), game.can(f"activate {NAME}")) == ([21, 20], False)


def test_an_equipment_is_attached_by_another_card():
    sword = permanent("Artifact — Equipment", "Equipped creature gets +2/+0.")
    text = "Attach target Equipment you control to target creature."
    game = duel(mine=[replace(sword, name="Sword"), BEAR], hand=[spell(text)]).cast(NAME)
    assert game.stats(BEAR) == (4, 2)


def test_all_but_the_chosen_are_sacrificed():
    text = "Each player chooses a creature they control, then sacrifices the rest."
    game = cast(text, BEAR, DRAKE, mine=[BEAR, OGRE], theirs=[WURM, DRAKE])
    assert (game.board(), game.board(THEM)) == ([BEAR], [DRAKE])


def test_what_each_player_sacrifices_dies_together():
    mourner = replace(beast("Whenever a creature dies, you gain 1 life."), name="Mourner")
    game = cast("Each player sacrifices all creatures they control.", mine=[mourner], theirs=[BEAR])
    assert game.life() == [22, 20]


def test_what_a_cost_sacrificed_is_known_after_other_steps():
    text = (
        "As an additional cost to cast this spell, sacrifice a creature.\nDraw cards equal to the"
        " sacrificed creature's power, then you gain life equal to its toughness."
    )
    assert cast(text, mine=[WURM]).life() == [24, 20]


def test_a_creature_phases_in_tapped():
    card = beast(
        "When this creature enters, target Wurm phases out until this creature leaves the"
        " battlefield. Tap that creature as it phases in this way."
    )
    game = duel(hand=[card, BOLT], theirs=[WURM]).cast(NAME)
    assert game.cast(BOLT, NAME).tapped(THEM) == [WURM]


def test_counters_of_every_kind_are_moved():
    text = (
        "Put a +1/+1 counter and a flying counter on target Bear. Move all counters from that"
        " creature onto target Ogre."
    )
    game = cast(text, mine=[BEAR, OGRE])
    assert (game.stats(BEAR), game.stats(OGRE), "flying" in game.keywords(OGRE)) == (
        (2, 2),
        (3, 3),
        True,
    )


def test_a_chosen_card_type_sorts_the_cards():
    text = (
        "Choose creature or land. Reveal the top two cards of your library. Put all cards of the"
        " chosen type revealed this way into your hand and the rest into your graveyard."
    )
    assert cast(text, "mode 2", library=[BEAR, "Island"]).hand() == ["Island"]


@pytest.mark.parametrize(
    ("text", "life"),
    [
        ("Each player's life total becomes 10.", [10, 10]),
        ("Double your life total.", [14, 20]),
        ("Each player loses half their life, rounded up.", [3, 10]),
        ("Exchange life totals with target opponent.", [20, 7]),
    ],
)
def test_life_totals(text, life):
    assert cast(text, life=7).life() == life


def test_an_emblem_outlasts_its_spell():
    text = 'You get an emblem with "Creatures you control get +1/+1."'
    assert cast(text, mine=[BEAR]).next_turn().stats(BEAR) == (3, 3)


def test_a_skipped_draw_step_draws_nothing():
    game = cast("Target opponent skips their next draw step.").next_turn()
    assert game.hand(THEM) == []


def test_a_coin_is_won_or_lost():
    text = (
        "Flip a coin. If you win the flip, you gain 1 life. If you lose the flip, you lose 5 life."
    )
    assert cast(text).life()[0] in (21, 15)


def test_one_row_of_a_table_happens():
    text = (
        "Roll a d20 and add the number of cards in your library.\n1—12 | You gain 1 life.\n"
        "13—32 | You gain 2 life.\n33+ | You gain 4 life."
    )
    assert cast(text).life() == [22, 20]


@pytest.mark.parametrize(
    "text",
    [
        "If you win the flip, draw a card.",
        "After this phase, there is an additional combat phase.",
        "Create a green Ooze creature token.",
        "Create a token that's a copy of target creature, except it's an enchantment.",
        "Change the target of target spell.",
        "Attach target creature to target land.",
        "You get a +1/+1 counter.",
    ],
)
def test_what_would_be_played_wrongly_is_refused(text):
    with pytest.raises(Unplayable):
        spell(text)

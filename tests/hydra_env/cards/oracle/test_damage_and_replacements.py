"""Dealing and preventing damage, and other replacement effects, from their text to their play."""

from dataclasses import replace

import pytest

from hydra_env.cards import terms
from hydra_env.cards.oracle.compiler import Unplayable, compile_card
from hydra_env.cards.oracle.printed import Printed
from hydra_env.cards.vocabulary import kinds
from hydra_env.cards.vocabulary.amounts import that_much
from hydra_env.cards.vocabulary.arithmetic import part_of, sum_of
from hydra_env.cards.vocabulary.replacements import number_becomes
from hydra_env.cards.vocabulary.selectors import you
from tests.hydra_env.cards.oracle.cards import NAME, beast, permanent, spell
from tests.scenario import BEAR, BOLT, COURSER, FILLER, ME, OGRE, THEM, WURM, after_casting, duel


def enchantment(text):
    return permanent("Enchantment", text)


def test_damage_is_divided_as_announced():
    card = spell("Novelty deals 3 damage divided as you choose among one or two targets.")
    game = after_casting(card, OGRE, THEM, "number 1", theirs=[OGRE])
    assert (game.graveyard(THEM), game.life()) == ([OGRE], [20, 19])


def test_each_player_takes_their_own_amount():
    text = "Novelty deals damage to each player equal to the number of creatures they control."
    assert after_casting(spell(text), mine=[BEAR], theirs=[OGRE, WURM]).life() == [19, 18]


def test_each_creature_deals_its_own_damage():
    card = spell("Each creature deals damage equal to its power to its controller.")
    assert after_casting(card, mine=[BEAR], theirs=[OGRE, WURM]).life() == [18, 12]


@pytest.mark.parametrize(
    ("keywords", "life"), [("Haste", 20), ("Trample", 18), ("Trample, deathtouch", 16)]
)
def test_excess_damage_goes_to_the_controller(keywords, life):
    text = (
        "Target creature you control deals damage equal to its power to target creature you don't"
        " control. If the creature you control has trample, excess damage is dealt to that"
        " creature's controller instead."
    )
    game = after_casting(spell(text), mine=[beast(keywords, power="5")], theirs=[COURSER])
    assert (game.graveyard(THEM), game.life()[1]) == ([COURSER], life)


@pytest.mark.parametrize(
    ("outcome", "life"),
    [
        ("prevent that damage", [20, 20]),
        ("prevent 1 of that damage", [18, 20]),
        ("prevent all but 1 of that damage", [19, 20]),
        ("it deals double that damage instead", [14, 20]),
        ("it deals that much damage plus 2 instead", [15, 20]),
        ("prevent that damage and each opponent loses that much life", [20, 17]),
    ],
)
def test_damage_is_replaced(outcome, life):
    card = enchantment(f"If a red source would deal damage to you, {outcome}.")
    assert after_casting(BOLT, ME, mine=[card]).life() == life


def test_damage_is_redirected():
    card = beast("All damage that would be dealt to you is dealt to this creature instead.")
    game = after_casting(BOLT, ME, mine=[card])
    assert (game.life(), game.board()) == ([20, 20], [])


def test_a_phantom_loses_one_counter_to_two_blockers():
    text = (
        "If damage would be dealt to this creature, prevent that damage."
        " Remove a +1/+1 counter from this creature."
    )
    phantom = {"name": beast(text, power="0"), "counters": {"+1/+1": 3}}
    game = duel(mine=[phantom], theirs=["Siege Mastodon", WURM]).answering_anything()
    game.attack(NAME, blocks=[("Siege Mastodon", NAME), (WURM, NAME)])
    assert game.stats(NAME) == (2, 4)


def test_a_circle_stops_the_chosen_source_once():
    text = (
        "{1}: The next time a red source of your choice would deal damage to you this turn,"
        " prevent that damage."
    )
    game = duel(mine=[enchantment(text)], theirs=[OGRE], hand=[BOLT, BOLT])
    game.put_on_stack(BOLT, ME).activate(NAME, BOLT)
    assert game.life() == [20, 20]
    assert game.cast(BOLT, ME).life() == [17, 20]


def test_a_shield_counts_what_it_prevents():
    text = (
        "Prevent the next 2 damage that would be dealt to target creature this turn."
        " For each 1 damage prevented this way, put a +1/+1 counter on that creature."
    )
    game = after_casting(spell(text), mine=[WURM], hand=[BOLT, BOLT]).cast(BOLT, WURM)
    assert (game.stats(WURM), game.damage(WURM)) == ((8, 6), 1)
    assert game.cast(BOLT, WURM).damage(WURM) == 4


def test_a_colour_is_chosen_for_the_turn():
    text = "Prevent all damage that sources of the color of your choice would deal this turn."
    game = after_casting(spell(text), "colour R", mine=[OGRE, COURSER]).attack(OGRE, COURSER)
    assert game.life() == [20, 17]


def test_unpreventable_damage_is_only_the_spell_s_own():
    wall = beast("Prevent all damage that would be dealt to this creature.", toughness="9")
    card = spell("Novelty deals 2 damage to target creature. The damage can't be prevented.")
    game = duel(theirs=[wall], hand=[card, BOLT]).cast(NAME).cast(BOLT, NAME)
    assert game.damage(NAME) == 2


def test_only_what_was_dealt_damage_is_exiled():
    text = (
        "Novelty deals 1 damage to any target."
        " If a creature dealt damage this way would die this turn, exile it instead."
    )
    game = after_casting(spell(text), OGRE, theirs=[OGRE, BEAR], hand=[BOLT, BOLT])
    game.cast(BOLT, OGRE).cast(BOLT, BEAR)
    assert (game.exile(), game.graveyard(THEM)) == ([OGRE], [BEAR])


def test_cards_from_anywhere_are_exiled():
    text = "If a card would be put into an opponent's graveyard from anywhere, exile it instead."
    game = duel(mine=[enchantment(text), BEAR], their_hand=[BOLT]).cast(BOLT, BEAR, by=THEM)
    assert (game.exile(), game.graveyard()) == ([BOLT], [BEAR])


def test_a_creature_goes_under_its_library_instead_of_dying():
    text = "If this creature would die, put it on the bottom of its owner's library instead."
    game = after_casting(BOLT, NAME, mine=[beast(text)])
    assert (game.library()[0], game.library()[-1]) == (FILLER, NAME)


@pytest.mark.parametrize(
    ("text", "life"),
    [
        ("If you would gain life, you gain twice that much life instead.", 26),
        ("If a player would gain life, that player loses that much life instead.", 17),
        ("Players can't gain life.", 20),
    ],
)
def test_gaining_life_is_replaced(text, life):
    game = duel(mine=[enchantment(text)], hand=[spell("You gain 3 life.")]).cast(NAME)
    assert game.life()[0] == life


def test_counters_and_tokens_are_multiplied():
    text = (
        "If an effect would create one or more tokens under your control, it creates twice that"
        " many of those tokens instead.\nIf one or more +1/+1 counters would be put on a creature"
        " you control, that many plus one +1/+1 counters are put on it instead."
    )
    card = spell("Put a +1/+1 counter on target Bear. Create a 1/1 red Goblin creature token.")
    game = after_casting(card, mine=[enchantment(text), BEAR])
    assert (game.stats(BEAR), game.board().count("Goblin")) == ((4, 4), 2)


def test_a_replaced_draw_is_not_replaced_again():
    card = enchantment("If you would draw a card, draw two cards instead.")
    assert after_casting("Divination", mine=[card]).hand() == [FILLER] * 4


def test_the_first_draw_of_a_draw_step_is_spared():
    text = (
        "If an opponent would draw a card except the first one they draw in each of their draw"
        " steps, instead that player skips that draw and you draw a card."
    )
    game = duel(mine=[enchantment(text)], their_hand=["Divination"]).next_turn().cast("Divination")
    assert game.hand_sizes() == [2, 1]


@pytest.mark.parametrize(("x", "life"), [(2, 20), (3, 17)])
def test_damage_is_unpreventable_on_a_condition(x, life):
    text = (
        "Novelty deals X damage to any target.\n"
        "If X is 3 or more, this spell can't be countered and the damage can't be prevented."
    )
    guard = compile_card(
        Printed("Guard", "{1}", "Artifact", "Prevent all damage that would be dealt to you.")
    )
    assert after_casting(spell(text, "{X}"), f"number {x}", THEM, theirs=[guard]).life()[1] == life


def test_a_card_that_an_opponent_has_you_discard_enters():
    text = (
        "If a spell or ability an opponent controls causes you to discard this card,"
        " put it onto the battlefield instead of putting it into your graveyard."
    )
    game = duel(hand=["Mind Rot"], their_hand=[beast(text)]).cast("Mind Rot", THEM)
    assert game.board(THEM) == [NAME]


def test_a_prevention_s_sequel_follows_only_its_chosen_source():
    text = (
        "The next time a source of your choice would deal damage to you this turn, prevent that"
        " damage. You gain life equal to the damage prevented this way."
    )
    game = duel(hand=[spell(text)], theirs=[OGRE, WURM]).next_turn()
    assert game.cast(NAME, WURM, by=ME).attack(OGRE, WURM).life() == [24, 20]


@pytest.mark.parametrize(
    "text",
    [
        "Prevent all damage that would be dealt to you.",
        (
            "The next time a source of your choice would deal damage to each creature this turn,"
            " prevent that damage."
        ),
        "You gain life equal to the damage prevented this way.",
        "Tap all creatures. Prevent all damage they would deal this turn.",
    ],
)
def test_a_prevention_that_is_unclear_is_refused(text):
    with pytest.raises(Unplayable):
        spell(text)


@pytest.mark.parametrize("halving_first", [True, False])
def test_a_number_is_halved_before_it_is_added_to(halving_first):
    half = part_of(that_much)
    both = [
        kinds.enchantment(name, "0", number_becomes(you, terms.GAINS_LIFE, number))
        for name, number in (("Half", half), ("More", sum_of(4, that_much)))
    ]
    game = duel(mine=both if halving_first else both[::-1], hand=[spell("You gain 4 life.")])
    assert game.cast(NAME).life()[0] == 26


@pytest.mark.parametrize(("source", "life"), [(NAME, [18, 20]), (BEAR, [18, 22])])
def test_you_choose_whose_damage_a_shield_prevents(source, life):
    salve = replace(
        spell("Prevent the next 2 damage that would be dealt to you this turn."), name="Salve"
    )
    game = duel(hand=[salve], theirs=[beast("Lifelink"), BEAR]).next_turn().cast("Salve", by=ME)
    assert game.attack(NAME, BEAR, answers=[f"choose {source}"]).life() == life


@pytest.mark.parametrize(("saved", "life", "board"), [(BEAR, 18, [BEAR]), ("player_0", 20, [])])
def test_you_choose_whom_a_shared_shield_saves(saved, life, board):
    shielded = "you and/or creatures you control"
    shield = f"Prevent the next 2 damage that would be dealt to {shielded} this turn."
    blast = replace(spell("Novelty deals 2 damage to each creature and each player."), name="Blast")
    game = duel(mine=[BEAR], hand=[spell(shield), blast]).cast(NAME).cast("Blast", saved)
    assert (game.life()[0], game.board()) == (life, board)


@pytest.mark.parametrize("source", ["a source", "a red source"])
def test_a_source_that_has_left_can_be_chosen(source):
    when = f"The next time {source} of your choice would deal damage to you this turn"
    surge = "Whenever a creature enters, it deals damage equal to its power to each player."
    card = replace(spell(f"{when}, prevent that damage."), name="Ward")
    game = duel(mine=[enchantment(surge)], hand=[OGRE, BOLT, card]).put_on_stack(OGRE).resolve_top()
    game.put_on_stack(BOLT, OGRE).resolve_top().put_on_stack("Ward")
    assert game.resolve(*[OGRE] * (source == "a source")).life() == [20, 18]


def test_redirected_damage_meets_the_shields_of_its_new_recipient():
    text = (
        "{0}: The next 1 damage that would be dealt to this creature this turn is dealt to target"
        " creature you control instead."
    )
    pair = [replace(beast(text, toughness="9"), name=name) for name in ("One", "Two")]
    game = duel(mine=pair, hand=[BOLT])
    for _ in range(2):
        game.activate("One", "Two").activate("Two", "One")
    game.play(f"cast {BOLT}", "target One")
    while game.stack():
        game.play(next(iter(game.moves())))
    assert (game.damage("One"), game.damage("Two")) == (3, 0)

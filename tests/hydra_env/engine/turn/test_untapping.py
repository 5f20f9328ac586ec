"""The order of the untap step, and what ends before and after it."""

import pytest

from tests.hydra_env.cards.oracle.cards import NAME, beast, spell
from tests.hydra_env.cards.oracle.test_keyword_actions import werewolf
from tests.scenario import BEAR, THEM, duel, tapped

EXERTS = "You may exert this creature as it attacks."
UNTAPS = "Whenever this creature becomes untapped, you gain 1 life."


@pytest.mark.parametrize(("more", "stays"), [([], False), (["Frost Breath"], True)])
def test_a_borrowed_creature_that_was_exerted_untaps_for_its_owner(more, stays):
    game = duel(theirs=[beast(EXERTS)], hand=["Act of Treason", *more])
    game.cast("Act of Treason", NAME).attack(NAME, answers=["yes"])
    for card in more:
        game.cast(card, NAME)
    assert (NAME in game.next_turn().tapped(THEM)) == stays


def test_an_exerted_creature_misses_just_one_untap_step():
    game = duel(mine=[beast(EXERTS)]).attack(NAME, answers=["yes"])
    assert [game.next_turn().is_tapped(NAME) for _ in range(4)] == [True, True, True, False]


def test_a_creature_phases_out_before_it_would_untap():
    game = duel(mine=[tapped(beast(f"Phasing\n{UNTAPS}"))])
    assert [game.next_turn().life()[0] for _ in range(4)] == [20, 20, 20, 21]


def test_night_falls_before_permanents_untap():
    game = duel(
        hand=[werewolf("", "Whenever a Bear becomes untapped, you gain 1 life.")],
        mine=[tapped(BEAR)],
    )
    assert game.cast(NAME).next_turn().next_turn().life()[0] == 21


@pytest.mark.parametrize(("span", "life"), [("turn", 20), ("upkeep", 21)])
def test_what_lasts_until_your_next_upkeep_lasts_through_the_untap_step(span, life):
    card = spell(f'Until your next {span}, target Bear gains flying and "{UNTAPS}"')
    game = duel(hand=[card], mine=[tapped(BEAR)]).cast(NAME).next_turn().next_turn()
    assert (game.life()[0], "flying" in game.keywords(BEAR)) == (life, False)

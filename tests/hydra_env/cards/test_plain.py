"""What players read of a spell or an ability on the stack."""

import pytest

from tests.hydra_env.cards.oracle.cards import NAME, beast, permanent, spell
from tests.scenario import BEAR, player, setup


def top_text(game):
    return game.view(None)["stack"][-1]["text"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (
            "Mill a card, then draw cards equal to the milled card's mana value.",
            "Mill a card. Draw N cards, where N is the milled card's mana value.",
        ),
        (
            "Destroy all creatures. You gain 1 life for each creature destroyed this way.",
            "the number of creatures among the destroyed creatures.",
        ),
        (
            "Mill a card. If a land card was milled this way, you gain 2 life.",
            "Mill a card. If the milled card is a land card, gain 2 life.",
        ),
    ],
)
def test_a_spell_calls_objects_by_what_it_did_to_them(text, words):
    game = setup(player(hand=[spell(text)], lands="U"), {}).put_on_stack(NAME)
    assert top_text(game).endswith(words)


def test_an_ability_names_what_its_cost_took():
    text = "Discard a card at random: You gain life equal to the discarded card's mana value."
    game = setup(player(permanent("Artifact", text), hand=[BEAR]), {}).play(f"activate {NAME}")
    assert top_text(game) == "Gain N life, where N is the discarded card's mana value."


def test_a_delayed_trigger_names_what_the_ability_that_made_it_kept():
    text = (
        "Exile target creature. At the beginning of the next end step, you may pay {1}. If you "
        "don't, return that card to the battlefield under its owner's control."
    )
    game = setup(player(BEAR, hand=[spell(text)], lands="U"), {}).cast(NAME, BEAR)
    while not game.stack():
        game.play("pass")
    assert top_text(game) == "Unless you pay {1}, put that card onto the battlefield."


def test_a_trigger_names_the_parties_to_its_event():
    card = beast(
        "Whenever another creature you control enters, put a +1/+1 counter on that creature."
    )
    game = setup(player(card, hand=[BEAR], lands="GG"), {}).put_on_stack(BEAR).resolve_top()
    assert top_text(game) == "Put a +1/+1 counter on that creature."

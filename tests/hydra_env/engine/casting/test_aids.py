"""Aids of different sorts in one payment."""

from dataclasses import replace

import pytest

from tests.hydra_env.cards.oracle.cards import NAME, beast, permanent, spell
from tests.scenario import BEAR, OGRE, duel

SIGNET = replace(permanent("Artifact", "{1}, {T}: Add {W}{U}."), name="Signet")
GAIN = "You gain 3 life."


def land(text):
    return replace(permanent("Land", text), name="Temple")


FOR_INSTANTS = land("{T}: Add {G}. Spend this mana only to cast an instant spell.")


@pytest.mark.parametrize(
    ("keyword", "cost", "zones", "aid"),
    [
        ("Convoke", "{W}{U}{G}", {"mine": [BEAR]}, BEAR),
        ("Delve", "{1}{W}{U}", {"graveyard": [BEAR]}, BEAR),
        ("Improvise", "{1}{W}{U}", {"mine": ["Bonesplitter"]}, "Bonesplitter"),
        ("", "{W}{U}{G}", {"mine": [FOR_INSTANTS]}, "Temple"),
    ],
)
def test_a_signet_helps_other_aids_but_is_paid_for_with_mana(keyword, cost, zones, aid):
    def game(lands, cost):
        mine = [SIGNET, *zones.get("mine", [])]
        return duel(**zones | {"mine": mine}, hand=[spell(f"{keyword}\n{GAIN}", cost)], lands=lands)

    for order in (["use Signet", f"use {aid}"], [f"use {aid}", "use Signet"]):
        paid = game("R", cost).play(f"cast {NAME}", *order).resolve()
        assert (paid.life()[0], paid.untapped()) == (23, [])
    assert not game("", "{W}{U}").can(f"cast {NAME}")


def test_the_land_cannot_pay_both_for_the_signet_and_for_its_own_colour():
    card = spell(f"Convoke\n{GAIN}", "{W}{U}{G}")
    assert not duel(mine=[SIGNET, OGRE], hand=[card], lands="G").can(f"cast {NAME}")


def _stolen(card, **zones):
    text = (
        "Exile the top card of target opponent's library. You may cast that card this turn, and you"
        " may spend mana as though it were mana of any color to cast that spell."
    )
    theft = replace(spell(text, "{0}"), name="Theft")
    return duel(hand=[theft], their_library=[card, BEAR], **zones).cast("Theft")


@pytest.mark.parametrize(("lands", "answer", "life"), [("GG", "pass", 23), ("G", "colour C", 21)])
def test_life_pays_a_phyrexian_symbol_that_any_mana_could(lands, answer, life):
    game = _stolen(spell(GAIN, "{U}{B/P}"), lands=lands)
    assert game.play(f"cast {NAME} from exile", answer).resolve().life()[0] == life


@pytest.mark.parametrize(("lands", "can"), [("", False), ("G", True)])
def test_no_reduction_takes_off_a_symbol_that_any_mana_pays(lands, can):
    cheaper = replace(beast("Instant spells you cast cost {2} less to cast."), name="Adept")
    game = _stolen(spell(GAIN, "{1}{U}"), mine=[cheaper], lands=lands)
    assert game.can(f"cast {NAME} from exile") == can

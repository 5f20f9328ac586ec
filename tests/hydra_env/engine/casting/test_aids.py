"""Aids of different sorts in one payment, and floating mana that is an aid."""

from dataclasses import replace

import pytest

from tests.hydra_env.cards.oracle.cards import NAME, beast, permanent, spell
from tests.scenario import BEAR, OGRE, duel, player, setup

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


WORKSHOP = "{T}: Add {G}{G}{G}. Spend this mana only to cast"


def test_restricted_mana_that_is_left_over_floats_until_the_step_ends():
    cards = [spell(GAIN, "{G}"), spell(GAIN, "{G}"), spell(GAIN, "{G}"), "Llanowar Elves"]
    game = duel(mine=[land(f"{WORKSHOP} instant spells.")], hand=cards, lands="").cast(NAME)
    assert game.castable() == {NAME}
    assert game.clone().cast(NAME).cast(NAME).life()[0] == 29
    assert game.finish_step().castable() == set()


def test_floating_mana_knows_what_was_chosen_for_its_source():
    choosing = "As this land enters, choose a creature type."
    text = f"{choosing}\n{WORKSHOP} creature spells of the chosen type."
    game = duel(hand=[land(text), beast(""), beast(""), BEAR], lands="")
    assert game.play_land("Temple", "Beast").cast(NAME).castable() == {NAME}


def test_restricted_mana_that_uses_up_something_else_is_made_first():
    text = "Sacrifice a creature: Add {G}{G}. Spend this mana only to cast creature spells."
    game = duel(mine=[land(text), OGRE], hand=[BEAR, "Giant Growth"], lands="")
    assert game.activate("Temple").cast(BEAR).board() == ["Temple", BEAR]


@pytest.mark.parametrize(("mana", "manual"), [("{G}", True), ("{G}{G}", False)])
def test_floating_mana_keeps_its_rider(mana, manual):
    text = f"{{T}}: Add {mana}. When that mana is spent to cast a creature spell, you gain 5 life."
    seat = player(land(text), hand=[spell(GAIN, "{G}"), "Llanowar Elves"])
    game = setup(seat, player(), manual_mana=manual)
    game = game.activate("Temple") if manual else game.cast(NAME)
    before = game.life()[0]
    assert game.cast("Llanowar Elves").life()[0] == before + 5


def test_restricted_mana_is_made_as_often_as_its_cost_is_paid():
    temple = land("Pay 1 life: Add {G}. Spend this mana only to cast creature spells.")
    game = duel(mine=[temple], hand=[BEAR, "Giant Growth"], lands="").activate("Temple")
    assert game.cast(BEAR, "Temple").life()[0] == 18

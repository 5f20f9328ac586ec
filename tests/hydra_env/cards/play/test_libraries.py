"""What the cards that search, reveal and scry have in common."""

import pytest

from tests.hydra_env.cards.play.script import (
    BEAR,
    DRAKE,
    FILLER,
    HUMAN,
    OGRE,
    THEM,
    WURM,
    ZOMBIE,
    table,
)

HAWK = "Squadron Hawk"
LIBRARY = [BEAR, "Island", HAWK, "Swamp", DRAKE, "Plains", HUMAN, OGRE, WURM, ZOMBIE]


def use(t, card, *answers):
    if card == "Evolving Wilds":
        return t.play(card).activate(card, *answers)
    return t.play(card, *answers) if card == "Temple of Mystery" else t.cast(card, *answers)


@pytest.mark.parametrize(
    ("card", "answers", "taken", "shown"),
    [
        (HAWK, ["yes", HAWK], 1, [HAWK]),
        ("Diabolic Tutor", [WURM], 1, []),
        ("Borderland Ranger", ["yes", "Swamp"], 1, ["Swamp"]),
        ("Primeval Titan", ["yes", "Swamp", "Island"], 2, []),
        ("Rampant Growth", ["Swamp"], 1, []),
        ("Cultivate", ["Swamp", "Island", "Island"], 2, ["Swamp"]),
        ("Solemn Simulacrum", ["yes", "Swamp"], 1, []),
        ("Evolving Wilds", ["Swamp"], 1, []),
        ("Worldly Tutor", [WURM], 0, []),
    ],
)
def test_searching_shuffles_and_shows_only_what_it_says(card, answers, taken, shown):
    t = use(table(hand=[card], library=LIBRARY), card, *answers)
    assert len(t.library) == len(LIBRARY) + 12 - taken
    assert t.library[-12:] != [FILLER] * 12
    assert t.known_in_hand(to=THEM) == shown


def test_worldly_tutor_shows_the_card():
    t = table(hand=["Worldly Tutor"], library=LIBRARY).cast("Worldly Tutor", WURM)
    assert t.game.view(1)["players"][0]["library"]["top"]["name"] == WURM


def test_coiling_oracle_shows_the_card():
    t = table(hand=["Coiling Oracle"], library=LIBRARY).cast("Coiling Oracle")
    assert t.known_in_hand(to=THEM) == [BEAR]


@pytest.mark.parametrize(
    ("card", "answers", "seen"),
    [
        ("Gods Willing", ["colour R"], 1),
        ("Titan's Strength", [], 1),
        ("Temple of Mystery", [], 1),
        ("Preordain", [], 2),
        ("Augury Owl", [], 3),
    ],
)
def test_scrying_offers_so_many_cards(card, answers, seen):
    t = table(hand=[card], mine=["Tarpan"], library=LIBRARY)
    verb = "play" if card == "Temple of Mystery" else "cast"
    assert t.options(f"{verb} {card}", *answers) == {*LIBRARY[:seen], "pass"}


def test_preordain_reorders_what_it_keeps():
    t = table(hand=["Preordain"], library=LIBRARY).cast("Preordain", "pass", "Island")
    assert (t.hand, t.library[0]) == (["Island"], BEAR)

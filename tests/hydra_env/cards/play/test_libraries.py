"""What the cards that search, reveal and scry have in common."""

import pytest

from tests.scenario import BEAR, DRAKE, FILLER, HUMAN, ME, OGRE, THEM, WURM, ZOMBIE, duel

HAWK = "Squadron Hawk"
LIBRARY = [BEAR, "Island", HAWK, "Swamp", DRAKE, "Plains", HUMAN, OGRE, WURM, ZOMBIE]


def use(game, card, *answers):
    if card == "Evolving Wilds":
        return game.play_land(card).activate(card, *answers)
    return (
        game.play_land(card, *answers) if card == "Temple of Mystery" else game.cast(card, *answers)
    )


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
    game = use(duel(hand=[card], library=LIBRARY), card, *answers)
    assert len(game.library()) == len(LIBRARY) + 12 - taken
    assert game.library()[-12:] != [FILLER] * 12
    assert game.known_hand(THEM, ME) == shown


def test_worldly_tutor_shows_the_card():
    game = duel(hand=["Worldly Tutor"], library=LIBRARY).cast("Worldly Tutor", WURM)
    assert game.view(1)["players"][0]["library"]["top"]["name"] == WURM


def test_coiling_oracle_shows_the_card():
    game = duel(hand=["Coiling Oracle"], library=LIBRARY).cast("Coiling Oracle")
    assert game.known_hand(THEM, ME) == [BEAR]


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
    game = duel(hand=[card], mine=["Tarpan"], library=LIBRARY)
    verb = "play" if card == "Temple of Mystery" else "cast"
    assert game.first_choice(f"{verb} {card}", *answers) == {*LIBRARY[:seen], "pass"}


def test_preordain_reorders_what_it_keeps():
    game = duel(hand=["Preordain"], library=LIBRARY).cast("Preordain", "pass", "Island")
    assert (game.hand(), game.library()[0]) == (["Island"], BEAR)

"""What the compiler makes of a card's faces, names and other facts."""

import pytest

from hydra_env.cards import terms
from hydra_env.cards.oracle.compiler import Unplayable, compile_card
from hydra_env.cards.oracle.printed import Printed
from hydra_env.cards.oracle.words import lines_of
from tests.hydra_env.cards.oracle.cards import beast, permanent, spell


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("Heavy Boots — Kip Quick can't block.", "~ can't block."),
        ("I, II — Big Finish! — Draw a card.", "I, II — Draw a card."),
        ("Choose one —\n• Nap — Tap Kip.\n• Draw a card.", "Choose one — • Tap ~. • Draw a card."),
        ("Exhaust — {1}: Untap Kip.", "Exhaust — {1}: Untap ~."),
        ("Flashback — Sacrifice a land.", "Flashback — Sacrifice a land."),
        ("Whenever Kip attacks, untap her.", "Whenever ~ attacks, untap it."),
        ("Whenever Kip blocks a creature, untap him.", "Whenever ~ blocks a creature, untap ~."),
        ("Target creature gets her power.", "Target creature gets ~'s power."),
        ("Search for a card named Kip.", "Search for a card named Kip."),
        (
            "Roll a d20.\n1—9 | Tap Kip.\n10+ | Untap Kip.",
            "Roll a d20. 1—9 | Tap ~. 10+ | Untap ~.",
        ),
    ],
)
def test_headings_short_names_and_personal_pronouns(text, line):
    assert lines_of(text, "Kip Quick", is_legendary=True) == [line]


@pytest.mark.parametrize(
    ("line", "text", "cost", "identity"),
    [
        ("Artifact", "{T}: Add {W}.", "{1}", terms.WHITE),
        ("Artifact", "{B/P}: Untap this artifact.", "{B}", 0),
        ("Artifact", "{G/U}: Untap this artifact. (Not {R}.)", "{G}", terms.BLUE),
        ("Land — Swamp Forest", "", "", terms.BLACK | terms.GREEN),
    ],
)
def test_identity_has_the_colours_that_the_cost_lacks(line, text, cost, identity):
    assert permanent(line, text, cost).identity == identity


def two_faced(layout, front, back):
    return compile_card(
        Printed("Up // Down", *front, layout=layout), [Printed("Down", *back, layout=layout)]
    )


def test_a_split_card_has_both_halves_characteristics():
    card = two_faced(
        "split", ("{1}{R}", "Instant", "Draw a card."), ("{2}{U}", "Sorcery", "Scry 1.")
    )
    assert (card.name, card.cost.value) == ("Up // Down", 5)
    assert (card.types, card.colours) == (terms.INSTANT | terms.SORCERY, terms.RED | terms.BLUE)


def test_a_back_face_has_the_fronts_mana_value_and_adds_to_its_identity():
    card = two_faced("transform", ("{2}{G}", "Artifact", ""), ("", "Land", "{T}: Add {U}."))
    back = card.other_face
    assert (card.name, card.identity, back.cost.text, back.cost.value) == ("Up", terms.BLUE, "", 3)


@pytest.mark.parametrize(
    ("compiling", "reason"),
    [
        (
            lambda: two_faced("adventure", ("{1}", "Artifact", ""), ("", "Artifact", "")),
            "other face",
        ),
        (
            lambda: permanent("Planeswalker — Kip", "+1: Draw a card."),
            "importing the download again",
        ),
        (
            lambda: permanent("Enchantment — Saga", "I — Scry 1.\nIII — Scry 2."),
            "each of its chapters",
        ),
        (lambda: permanent("Artifact", "I — Scry 1."), "no Saga"),
        (lambda: beast("Disturb {1}"), "no back face"),
        (lambda: spell("Draw a card.\nEntwine {1}"), "only a spell with modes"),
        (lambda: spell("If this spell's additional cost was paid, scry 1."), "no such additional"),
        (lambda: beast("Exhaust — {1}: Scry 1.\nExhaust — {1}: Draw a card."), "told apart"),
        (lambda: beast("Sacrifice two lands and two creatures: Scry 1."), "the same objects"),
        (lambda: beast("Destroy a land you control: Scry 1."), "no cost"),
        (
            lambda: beast('Lands you control have "Sacrifice Novelty: Scry 1."'),
            "attached to nothing",
        ),
    ],
)
def test_refusals(compiling, reason):
    with pytest.raises(Unplayable, match=reason):
        compiling()

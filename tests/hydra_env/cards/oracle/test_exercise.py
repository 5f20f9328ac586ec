"""The random games that exercise a card reach what can happen, and report what cannot."""

import pytest

from tests.hydra_env.cards.oracle import props, tools
from tests.hydra_env.cards.oracle.cards import beast
from tests.hydra_env.cards.oracle.exercise import exercise


def test_the_grammar_reads_every_tool_and_prop():
    assert all(map(tools.tool, tools.TEXTS))
    assert all(props.written(kind, text) for kind, texts in props.TEXTS.items() for text in texts)


@pytest.mark.parametrize(
    "text",
    [
        "Suspend 3—{1}",
        "Whenever you scry, choose one —\n• Draw a card.\n• You gain 1 life.",
        "When this creature enters, if you control a commander, draw a card.",
        'Elves have "{T}: You gain 1 life."',
    ],
)
def test_it_brings_about_what_a_card_waits_for(text):
    assert exercise(beast(text)) == []


@pytest.mark.parametrize(
    ("text", "missed"),
    [
        ("Whenever this creature mutates, draw a card.", "trigger (mutate)"),
        ("When this creature enters, tap target nonblue blue creature.", "trigger (enters)"),
        ("Kicker—Pay 99 life.", "cost (kicker)"),
    ],
)
def test_it_reports_what_never_happens(text, missed):
    assert exercise(beast(text), games=4) == [missed]

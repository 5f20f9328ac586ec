"""The parser, on a toy grammar, and the cleaning of text."""

import pytest

from hydra_env.cards.oracle.grammar import Grammar, Parse, Refused
from hydra_env.cards.oracle.words import lines_of, split


@pytest.fixture
def sums():
    grammar = Grammar()
    grammar.lexicons["DIGIT"] = lambda word: int(word) if word.isdigit() else None
    grammar.same("sum", "<DIGIT>")
    grammar.add("sum", "<DIGIT> (plus|and [also]) <sum>", lambda first, rest: first + rest)
    grammar.add("sum", "twice <sum> [less <DIGIT>]", lambda sum_, less: 2 * sum_ - (less or 0))
    grammar.list_of("digits", "DIGIT", "or")
    return grammar


def readings(grammar, text, symbol="sum"):
    return sorted(tree.meaning(None) for tree in Parse(grammar, text.split()).whole(symbol))


def test_choices_and_optional_parts(sums):
    assert readings(sums, "1 plus 2 and 3 and also 4") == [10]
    assert readings(sums, "twice 3 less 1") == [5]


def test_every_reading_is_found(sums):
    assert readings(sums, "twice twice 3 less 1") == [10, 11]


def test_a_list_needs_its_joint(sums):
    assert readings(sums, "1 , 2 , or 3", "digits") == [[1, 2, 3]]
    assert readings(sums, "1 , 2", "digits") == []


def test_a_failed_parse_says_how_far_it_got(sums):
    parse = Parse(sums, ["1", "plus", "2", "minus", "3"])
    assert (parse.whole("sum"), parse.furthest) == ([], 3)


def test_too_many_readings_are_refused(sums):
    with pytest.raises(Refused, match="too many ways"):
        readings(sums, "twice " * 30 + "1" + " less 1" * 15)


def test_reminders_and_ability_words_go_and_modes_stay_together():
    text = "Flying (It flies.)\r\n(A note.)\nLandfall - Choose one --\n* Tap Kip.\n* Draw a card."
    assert lines_of(text, "Kip, the Bold", is_legendary=True) == [
        "Flying",
        "Choose one — • Tap ~. • Draw a card.",
    ]


def test_words():
    found = [word for word, _ in split("{1}{G}, {T}: This creature's non-Elf can't get -1/+X.")]
    assert found == [
        *("{1}{g}", ",", "{t}", ":", "~", "'s", "non-", "elf", "can't", "get"),
        "-1/+x",
        ".",
    ]

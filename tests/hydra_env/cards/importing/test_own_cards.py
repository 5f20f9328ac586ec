import re

import pytest

from hydra_env import DeckError
from hydra_env.cards import store, terms
from hydra_env.cards.describe import describe
from hydra_env.cards.importing.importer import remove_card
from hydra_env.cards.lookup import find, look_up, playable_printed
from tests.hydra_env.cards.importing.files import CARDS, OWN, card, load


def own(tmp_path, text):
    return load(tmp_path, text, "mine.toml")


@pytest.mark.parametrize(
    "text",
    [
        OWN,
        OWN.encode("utf-16"),
        OWN.replace("\n", "\r\n").encode("utf-8-sig"),
        OWN.replace("-", "—").encode("cp1252"),
        re.sub(r'"(.*)"', r"“\1”", OWN),
        OWN.replace('"1G"', '"{1}{g}"').replace("power = 1", 'Power = "1"'),
        OWN.replace("cost", "mana_cost").replace("[[card]]", "[[cards]]"),
        OWN.replace("[[card]]", ""),
        OWN.replace("[[card]]", "[card]").replace("When Moss Piper", "When this creature"),
    ],
)
def test_a_card_reads_the_same_however_it_is_written(tmp_path, text):
    assert own(tmp_path, text).playable == 1
    played = "Moss Piper {1}{G}: Creature — Elf 1/3\nWhen this enters, gain 2 life."
    assert (describe(find("moss piper")), look_up("moss piper").origin) == (played, "own")


def test_colours_and_rarity(tmp_path):
    own(tmp_path, OWN + 'colours = ["white", "U"]\nrarity = "Mythic rare"')
    assert (find("Moss Piper").colours, find("Moss Piper").rarity) == (terms.WHITE | terms.BLUE, 3)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("gain 2 life", "gian 2 life", "'Moss Piper'.*gian 2 life"),
        ("power", "pwer", "'Moss Piper'.*did you mean 'power'"),
        ("power = 1", "", "needs a `power`"),
        ("power = 1", "power = 1.5", "whole number"),
        ("power = 1", "power = 1\nPOWER = 2", "twice"),
        ("power = 1", 'power = 1\nrarity = "rair"', "did you mean 'rare'"),
        ("power = 1", 'power = 1\ncolours = "gren"', "did you mean 'green'"),
        ('"1G"', '"1Q"', "cost"),
        ("Creature", "Creture", "Creture"),
        ('name = "Moss Piper"', "", "card 2: it needs a `name`"),
        ('"Moss Piper"', '"tarpan"', "Tarpan is a bundled card"),
        ("Moss Piper", "GOOD piper", "two cards of this name"),
        ('"Moss Piper"', '"A // B"', "no //"),
        ("[[card]]", "[[crad]]", "did you mean 'card'"),
        ("[[card]]", "[[card", "not valid TOML"),
    ],
)
def test_one_mistake_imports_nothing(tmp_path, old, new, words):
    wrong = OWN.replace("format = 1", "").replace(old, new)
    with pytest.raises(DeckError, match=words):
        own(tmp_path, OWN.replace("Moss", "Good") + wrong)
    assert not store.stamp()


@pytest.mark.parametrize(("text", "words"), [("", "no cards"), ("format = 2", "has format 2")])
def test_a_file_without_cards_or_of_a_later_format(tmp_path, text, words):
    with pytest.raises(DeckError, match=words):
        own(tmp_path, text)


def test_an_own_card_hides_an_imported_one_until_it_is_removed(tmp_path):
    own(tmp_path, OWN)
    load(tmp_path, [*CARDS, card("Moss Piper")])
    assert find("Moss Piper").toughness == 3
    assert [each.toughness for each in playable_printed() if each.name == "Moss Piper"] == ["3"]
    assert remove_card("moss piper") == "Moss Piper"
    assert find("Moss Piper").toughness == 2
    with pytest.raises(DeckError, match="not one of your own"):
        remove_card("Moss Piper")

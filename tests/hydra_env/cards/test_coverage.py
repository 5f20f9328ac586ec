import pytest

from hydra_env import DeckError
from hydra_env.cards.coverage import Share, deck_coverage, phrase_of, store_coverage
from tests.hydra_env.cards.importing.files import card, load

_CARDS = [
    card("Plain Elk", rarity="common"),
    card("Odd Elk", text="Whistle 2", rarity="common"),
    card("Odder Elk", text="Whistle 13", rarity="rare"),
    card("Loud Elk", text="Bellow {1}{G}", rarity="rare"),
]


@pytest.mark.parametrize(
    ("reason", "phrase"),
    [
        ('cannot read "Whistle {2}{U}"', 'cannot read "whistle {…}"'),
        (
            'cannot read ", 12 Elk sing well." in "If so, 12 Elk sing well."',
            'cannot read "N elk sing"',
        ),
        ('cannot read "." in "Choose one."', "a sentence ends too soon"),
        ('cannot play "Elk sing": it is not clear what is meant', "it is not clear what is meant"),
        ('"Elk sing." can be read in two ways', "a line can be read in two ways"),
        ('cannot pay the cost "{Y}"', 'cannot pay the cost "…"'),
        ("the planar layout is not supported", "the planar layout is not supported"),
    ],
)
def test_similar_reasons_share_a_phrase(reason, phrase):
    assert phrase_of(reason) == phrase


def test_the_store_is_counted_by_rarity(tmp_path):
    load(tmp_path, _CARDS)
    found = store_coverage()
    assert found.shares == [Share("all", 1, 4), Share("common", 1, 2), Share("rare", 0, 2)]
    assert [(each.name, each.count) for each in found.phrases] == [
        ('cannot read "whistle N"', 2),
        ('cannot read "bellow {…}"', 1),
    ]


def test_a_folder_is_counted_by_decks_without_their_sideboards(tmp_path):
    load(tmp_path, _CARDS)
    lists = {
        "green/plain.txt": "4 Plain Elk\n20 Forest\nSideboard\n1 Loud Elk",
        "green/odd.txt": "4 Odd Elk\n1 odder elk\n1 Odd Elk",
        "loud.txt": "1 Loud Elk\n1 Odd Elk\n1 No Such Elk",
        "picture.png": "\0\1\2",
        ".DS_Store": "\0",
    }
    for name, text in lists.items():
        (tmp_path / "decks" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "decks" / name).write_text(text)
    found = deck_coverage(tmp_path / "decks")
    assert found.shares == [Share("all", 1, 3, 2), Share("green/", 1, 2, 1)]
    assert [(each.name, each.count) for each in found.phrases] == [
        ('cannot read "whistle N"', 2),
        ('cannot read "bellow {…}"', 1),
        ("unknown card", 1),
    ]
    assert found.phrases[0].examples == ["Odd Elk", "Odder Elk"]
    assert (found.cards[0].name, found.cards[0].count) == ("Odd Elk", 2)
    assert ["picture.png" in each for each in found.unreadable] == [True]


def test_what_cannot_be_counted_is_named(tmp_path):
    with pytest.raises(DeckError, match="no cards have been imported"):
        store_coverage()
    with pytest.raises(DeckError, match="is not a folder"):
        deck_coverage(tmp_path / "missing")
    (tmp_path / "empty").mkdir()
    with pytest.raises(DeckError, match="has no decklist"):
        deck_coverage(tmp_path / "empty")

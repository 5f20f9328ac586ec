"""The General of a list that names none."""

import pytest

from hydra_env import DeckError, check_deck, new_game, substitute_cards
from tests.hydra_env.cards.importing.files import card, load

LEGEND = {"type_line": "Legendary Creature — Elk", "power": "2", "toughness": "2"}


@pytest.fixture
def saved(tmp_path):
    legends = [card(name, "{G}", **LEGEND) for name in ("Ado", "Ulo")]
    load(tmp_path, [*legends, card("Ria", "{R}", **LEGEND), card("Odo", text="Hum.", **LEGEND)])

    def save(names):
        lines = [f"1 {name} (LEG) 1" for name in names.split()]
        (tmp_path / "list.txt").write_text("\n".join([*lines, f"{100 - len(lines)} Forest"]))
        return str(tmp_path / "list.txt")

    return save


@pytest.mark.parametrize(
    ("names", "general", "warnings"),
    [("Ulo Ado", "Ulo", 0), ("Ado Ulo", "Ado", 0), ("Ado", "Ado", 0), ("Fog Ulo", "Ulo", 1)],
)
def test_it_is_the_first_card_or_the_only_one_that_can_lead(saved, names, general, warnings):
    path = saved(names)
    report = check_deck(path, "edh")
    assert (report.generals, report.problems, len(report.warnings)) == ([general], [], warnings)
    named = new_game("edh", 1, decks=[path], generals=[general])
    assert new_game("edh", 1, decks=[path]).view(None) == named.view(None)
    assert check_deck(path, "duel").generals == []


def test_several_in_no_order_are_named(saved, tmp_path):
    (tmp_path / "sorted.txt").write_text("1 Ado\n98 Forest\n1 Ulo")
    mapping = {"Ulo": 1, "Ado": 1, "Forest": 98}
    for deck in (saved("Fog Ulo Ado"), str(tmp_path / "sorted.txt"), mapping):
        for rules in ("edh", ""):
            with pytest.raises(DeckError, match="it could be 'Ado' or 'Ulo'"):
                new_game("edh", decks=[deck], deck_rules=rules)


def test_a_legend_without_the_decks_colours_is_none(saved):
    assert check_deck(saved("Ria Ulo"), "edh").generals == []


def test_the_option_wins(saved):
    assert check_deck(saved("Ulo Ado"), "edh", generals=["Ado"]).generals == ["Ado"]


def test_an_unplayable_one_is_found_and_substituted(saved):
    path = saved("Odo Ado")
    assert check_deck(path, "edh").generals == ["Odo"]
    kept = substitute_cards(path)
    assert [each.name for each in kept.deck.generals] == [kept.swaps[0].substitute]
    assert check_deck(kept.deck.counts(), "edh", generals=[kept.swaps[0].substitute]).problems == []

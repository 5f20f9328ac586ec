"""Lists that real programs wrote, where they lie beside the checkout."""

import pytest

from hydra_env.games import build_deck, check_deck
from tests.paths import SHARED

DECKS = SHARED / "decks"

pytestmark = pytest.mark.skipif(not DECKS.is_dir(), reason=f"there are no real lists in {DECKS}")


@pytest.mark.parametrize(
    ("file", "cards", "names", "sideboard", "generals"),
    [
        ("archidekt_export.csv", 41, 13, 0, 0),
        ("arena_black_green.txt", 59, 25, 1, 0),
        ("cockatrice_m14_lightforce.cod", 60, 23, 0, 0),
        ("forge_m13_wild_rush.dck", 60, 27, 0, 0),
        ("moxfield_pauper_cube.csv", 445, 445, 0, 0),
        ("mtgo_format_sample.dek", 5, 4, 3, 0),
        ("mtgo_pauper_red_aggro.txt", 60, 13, 15, 0),
        ("precon_commander_token_triumph.txt", 100, 73, 0, 1),
        ("precon_w17_welcome_green.txt", 30, 15, 0, 0),
        ("xmage_commander_guided_by_nature.dck", 100, 76, 0, 1),
        ("xmage_duel_goblins.dck", 60, 28, 0, 0),
        ("xmage_m11_blades_of_victory.dck", 60, 27, 0, 0),
    ],
)
def test_the_counts(file, cards, names, sideboard, generals):
    report = check_deck(DECKS / file)
    assert (sum(report.main.values()), len(report.main)) == (cards, names)
    assert (sum(report.sideboard.values()), len(report.generals)) == (sideboard, generals)
    warnings = [each for each in report.warnings if "(sideboard): unknown card" not in each]
    assert [each.endswith("Clue; Treasure") for each in warnings] == [True] * ("archidekt" in file)
    assert [name for name in report.main if set(name) & set("[]()|")] == []


def test_the_cube_becomes_a_hydra_deck():
    report = check_deck(build_deck(DECKS / "moxfield_pauper_cube.csv").deck.counts(), "hydra")
    assert (report.problems, report.warnings) == ([], [])

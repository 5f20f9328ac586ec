"""Choosing among the top cards, and putting the others on the bottom."""

from hydra_env.cards.describe import describe
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary.kinds import sorcery
from hydra_env.cards.vocabulary.selectors import affected, creatures, lands, the_rest
from tests.invariants.custom_cards import check_custom_cards
from tests.scenario import player, setup

_TAKE = (e.choose_among(creatures, up_to=True), e.reveal(), e.to_hand(affected))
CALL = sorcery("Call", "G", e.look(4), *_TAKE, e.to_bottom_at_random(the_rest))
SIFT = sorcery(
    "Sift",
    "G",
    e.look(4),
    e.reveal(),
    e.choose_among(lands, 4),
    e.to_hand(affected),
    e.to_graveyard(the_rest),
)
TOP = ["Shock", "Tarpan", "Island", "Craw Wurm", "Swamp"]


def _game(card, library=TOP, seed=0):
    return setup(player("Forest", hand=[card], library=library), {}, seed=seed)


def test_only_those_that_fit_are_offered():
    game = _game(CALL)
    game.play("cast Call", "pass", "pass")
    assert set(game.moves()) == {"pass", "choose Tarpan", "choose Craw Wurm"}


def test_the_others_go_under_in_an_order_that_nobody_knows():
    orders = set()
    for seed in range(6):
        game = _game(CALL, seed=seed)
        game.cast("Call", "choose Tarpan")
        top, *under = game.library(0)
        assert (top, sorted(under)) == ("Swamp", ["Craw Wurm", "Island", "Shock"])
        assert not game.view(0)["players"][0]["library"]["known"]
        orders.add(tuple(under))
    assert len(orders) > 1


def test_with_none_that_fits_all_are_the_rest():
    game = _game(SIFT, ["Shock", "Shock", "Tarpan"])
    game.cast("Sift")
    assert sorted(game.graveyard(0)) == ["Shock", "Shock", "Sift", "Tarpan"]


def test_the_english():
    assert "the rest on the bottom of their owner's library in a random order" in describe(CALL)


def test_the_invariants_hold_in_games_with_these_cards():
    check_custom_cards([CALL, SIFT], ["duel", "hydra", "challenge", "everything"])

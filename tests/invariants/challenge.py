"""What must hold in a game against a challenge deck."""

import re

from tests.scenario import GOD, HORDE, HYDRA
from tests.scenario.challenge import XENAGOS


def _has_xenagos(deck):
    cards = [each for each in deck["battlefield"] if not each["token"]]
    return any(each.get("printed", each["name"]) == XENAGOS for each in cards)


def _is_horde_spent(view):
    deck = view["challenge"]
    spells = [each for each in view["stack"] if not each["ability"] and each["controller"] == HORDE]
    creatures = [each for each in deck["battlefield"] if "Creature" in each["types"]]
    return not (deck["size"] or deck["revealed"] or spells or creatures)


def check_table(view):
    """At a decision: the Horde's foes share their life, and nobody plays on after a win."""
    deck, heroes = view["challenge"], view["players"]
    has_priority = view["decision"]["kind"] == "priority"
    if deck["name"] == HORDE:
        assert len({hero["life"] for hero in heroes}) == 1
        assert not (has_priority and _is_horde_spent(view))
        assert not any(each["blocking"] for each in deck["battlefield"])
    elif deck["name"] == GOD:
        assert _has_xenagos(deck) or not has_priority
        assert not any(
            each["blocking"] and (each["name"] == XENAGOS or "Reveler" in each["subtypes"])
            for each in deck["battlefield"]
        )
    else:
        assert not any(each["attacking"] for each in deck["battlefield"])


def check_result(game):
    """The team has one result, which has its cause."""
    view = game.view(None)
    deck, survivors = view["challenge"], [each for each in view["players"] if not each["out"]]
    if deck["name"] == HORDE:
        assert len({hero["life"] for hero in view["players"]}) == 1
    if game.returns()[0] != 1:
        assert set(game.returns()) == {-1}
        assert game.truncated or not survivors or "Divine Intervention" in str(game)
        return
    assert set(game.returns()) == {1}
    assert survivors
    assert not game.truncated
    is_beaten = {
        HYDRA: not any("Head" in each["subtypes"] for each in deck["battlefield"]),
        HORDE: _is_horde_spent(view),
        GOD: _has_left(deck),
    }
    assert is_beaten[deck["name"]] or re.search("[Ww]ins? the game", str(view["stack"]))


def _has_left(deck):
    """Xenagos is gone, or has been flickered."""
    return not _has_xenagos(deck) or any(
        each["name"] == XENAGOS and each["sick"] for each in deck["battlefield"]
    )

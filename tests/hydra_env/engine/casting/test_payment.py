"""The mana solver, against brute force and through positions."""

import itertools
import random

import pytest

from hydra_env.cards.vocabulary.abilities import tap_for
from hydra_env.cards.vocabulary.kinds import artifact, sorcery
from tests.scenario import lands, player, setup

SOURCES = [*"WUBC", "W U", "U B", "W B", "W U B", "CC", "WU", "WWW UUU BBB", "WW UB"]
SYMBOLS = ["W", "U", "B", "C", "{W/U}", "{U/B}", "{W/B}"]


def pays(mana, symbols, generic):
    if not symbols:
        return len(mana) >= generic
    return any(
        pays(mana.replace(kind, "", 1), symbols[1:], generic)
        for kind in set(mana)
        if kind in symbols[0]
    )


def test_the_solver_agrees_with_brute_force_and_taps_nothing_needless():
    rng = random.Random(1)
    rocks = {ways: artifact(ways, "0", tap_for(*ways.split())) for ways in SOURCES}
    deck = [{"Island": 7}]
    payable = 0
    for _ in range(250):
        sources = rng.choices(SOURCES, k=rng.randint(1, 5))
        symbols, generic = rng.choices(SYMBOLS, k=rng.randint(0, 4)), rng.randint(0, 3)

        def enough(sources, symbols=symbols, generic=generic):
            choices = itertools.product(*(ways.split() for ways in sources))
            return any(pays("".join(choice), symbols, generic) for choice in choices)

        spell = sorcery("Spell", f"{generic}{''.join(symbols)}")
        game = setup(player(*[rocks[ways] for ways in sources], hand=[spell]), decks=deck)
        assert ("cast Spell" in game.moves()) == enough(sources), (sources, symbols, generic)
        if enough(sources):
            payable += 1
            game.play("cast Spell")
            used = game.tapped()
            assert enough(used)
            assert not any(enough(used[:at] + used[at + 1 :]) for at in range(len(used)))
            made = sum(len(ways.split()[0]) for ways in used)
            assert len(game.mana_pool(0)) == made - len(symbols) - generic
    assert 50 < payable < 200


@pytest.mark.parametrize(
    ("battlefield", "spell", "taps"),
    [
        (["Taiga", "Mountain"], "Raging Goblin", ["Mountain"]),
        (["Llanowar Elves", "Forest"], "Tarpan", ["Forest"]),
        (["Forest", "Mountain", "Reliquary Tower"], "Runeclaw Bear", ["Forest", "Reliquary Tower"]),
        (lands("RGGG"), "Runeclaw Bear", ["Forest", "Forest"]),
        (lands("RRGG"), "Runeclaw Bear", ["Forest", "Mountain"]),
        (["Sol Ring", "Forest"], "Bonesplitter", ["Forest"]),
        (["Sol Ring", *lands("GG")], "Millstone", ["Sol Ring"]),
    ],
)
def test_a_payment_spares_the_most_useful_sources(battlefield, spell, taps):
    game = setup(player(*battlefield, hand=[spell]))
    game.play(f"cast {spell}")
    assert game.tapped() == taps


def test_the_pool_pays_first():
    game = setup(player(hand=["Dark Ritual", "Walking Corpse"], lands="BBB"))
    game.cast("Dark Ritual")
    game.cast("Walking Corpse")
    assert (game.tapped(), game.mana_pool(0)) == (["Swamp"], "B")


def test_x_goes_as_far_as_the_mana():
    game = setup(player("Mountain", "Sol Ring", "Llanowar Elves", hand=["Devil's Play"]))
    game.play("cast Devil's Play")
    assert list(game.moves()) == [f"number {x}" for x in range(4)]


def test_a_permanent_cannot_make_mana_for_its_own_tap_ability():
    assert "activate Mind Stone" not in setup(player("Mind Stone")).moves()
    assert "activate Mind Stone" in setup(player("Mind Stone", "Island")).moves()


def test_manual_mana_floats_the_chosen_colour():
    game = setup(player("Swamp", "Taiga", hand=["Tarpan"]), manual_mana=True)
    game.play("activate Swamp", "activate Taiga")
    assert list(game.moves()) == ["colour R", "colour G"]
    game.play("colour G")
    assert (game.mana_pool(0), game.view(0)["stack"]) == ("BG", [])
    game.cast("Tarpan")
    assert game.mana_pool(0) == "B"


def test_a_mana_ability_with_a_cost_is_activated_by_hand():
    game = setup(player("Azorius Signet", "Forest"))
    game.activate("Azorius Signet")
    assert game.mana_pool(0) == "WU"


def test_such_an_ability_can_also_be_used_when_a_resolving_spell_asks_for_mana():
    me = player("Azorius Signet", hand=["Shock"], lands="RRR")
    game = setup(me, player(hand=["Mana Leak"], lands="UU"))
    game.play("cast Shock", "target player_1", "pass", "cast Mana Leak", "target Shock")
    game.play("pass", "pass")
    assert list(game.moves()) == ["yes", "no", "activate Azorius Signet"]
    game.resolve("activate Azorius Signet", "yes")
    assert game.seat(1)["life"] == 18


def test_a_land_taps_itself_last_for_its_own_ability():
    game = setup(player("Llanowar Elves", "Forest", "Treetop Village"))
    game.activate("Treetop Village")
    assert game.tapped() == ["Forest", "Llanowar Elves"]

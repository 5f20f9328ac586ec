"""Which mana the engine taps: as much as possible of the payer's other plays stays payable."""

import random
from itertools import combinations

import pytest

from hydra_env.cards.mana import mana
from hydra_env.cards.vocabulary.abilities import activated, cost, echo, tap_for
from hydra_env.cards.vocabulary.effects import add_mana, gain_life
from hydra_env.cards.vocabulary.kinds import (
    additional_cost,
    artifact,
    creature,
    flashback,
    instant,
    sorcery,
)
from hydra_env.cards.vocabulary.selectors import lands as any_land
from tests.hydra_env.engine.casting.brute_force_payments import (
    Cost,
    audit,
    cost_of,
    leftovers,
    payable,
    payments,
    stranded,
)
from tests.scenario import lands, player, setup

SOURCES = [*"WWUUBBC", "W U", "U B", "W U B", "CC", "WU", "WW UU", "C WB"]
SYMBOLS = [*"WWUUBBC", "{W/U}", "{U/B}"]
DECKS = [{"Island": 7}]
CORPSE, BEAR = "Walking Corpse", "Runeclaw Bear"


def _price(rng, most):
    return f"{rng.randint(0, most)}{''.join(rng.choices(SYMBOLS, k=rng.randint(0, 2)))}"


def _random_payment(rng, kinds):
    """The means before and after a random spell, its cost, and the other uses of mana."""
    sources = {f"Rock {at}": rng.choice(kinds).split() for at in range(rng.randint(3, 6))}
    prices = {f"Card {at}": _price(rng, 1) for at in range(rng.randint(1, 4))}
    abilities = {name: _price(rng, 1) for name in sources if rng.random() < 0.15}
    rocks = [
        artifact(name, "0", tap_for(*ways), *[activated(f"{abilities.get(name)}, T", gain_life(1))])
        if name in abilities
        else artifact(name, "0", tap_for(*ways))
        for name, ways in sources.items()
    ]
    price, pool = _price(rng, 3), rng.choice(["", "", "", "B", "WU"])
    hand = [sorcery("Spell", price), *(sorcery(name, each) for name, each in prices.items())]
    ritual = sorcery("Ritual", "0", add_mana(pool))
    game = setup(player(*rocks, hand=[*hand, ritual]), decks=DECKS)
    game.cast("Ritual")
    if "cast Spell" not in game.moves():
        return None
    game.play("cast Spell")
    after = game.mana_pool(0), {name: sources[name] for name in game.untapped()}
    uses = {name: cost_of(mana(each)) for name, each in prices.items()}
    uses |= {name: cost_of(mana(each), taps=name) for name, each in abilities.items()}
    return (pool, sources), after, cost_of(mana(price)), uses


def test_no_other_payment_keeps_more_payable():
    rng = random.Random(2)
    choices = 0
    for _ in range(250):
        if found := _random_payment(rng, SOURCES):
            before, after, price, uses = found
            tapped = [ways for name, ways in before[1].items() if name not in after[1]]
            assert "".join(sorted(after[0])) in leftovers(before[0], tapped, price), found
            assert not stranded(before, after, price, uses), found
            kept = payable(*after, uses)
            others = [payable(*each, uses) for each in payments(*before, price)]
            choices += any(each < kept for each in others)
    assert choices > 50


def test_no_other_payment_keeps_more_spells_payable_together():
    rng = random.Random(3)
    choices = 0
    for _ in range(200):
        if found := _random_payment(rng, [*"WUB", "W U"]):
            before, after, price, uses = found
            spells = [name for name in uses if name.startswith("Card")]
            if any(len(symbol) > 1 for name in spells for symbol in uses[name].symbols):
                continue
            for size in (2, 3, 4):
                for names in combinations(spells, size):
                    symbols = sum((uses[name].symbols for name in names), ())
                    uses[names] = Cost(symbols, sum(uses[name].generic for name in names))
            assert not stranded(before, after, price, uses), found
            choices += any(isinstance(each, tuple) for each in payable(*after, uses))
    assert choices > 8


@pytest.mark.parametrize("preset", ["hydra", "duel"])
def test_no_payment_in_a_whole_game_strands_a_spell(preset):
    audited = [spells for seed in range(3) for spells in audit(preset, seed)]
    assert len(audited) > 30
    assert not any(audited)


@pytest.mark.parametrize(
    ("battlefield", "spells"),
    [
        (lands("BBGR"), [CORPSE, CORPSE]),
        (lands("BBBGGG"), [CORPSE, CORPSE, CORPSE]),
        (lands("RWB"), ["Child of Night", "Raging Goblin"]),
        (["Taiga", "Savannah"], ["Tarpan", "Raging Goblin"]),
        (["Savannah", "Taiga"], ["Tarpan", "Raging Goblin"]),
        (["Llanowar Elves", *lands("BR")], ["Child of Night", "Raging Goblin"]),
        (["Sol Ring", "Forest"], ["Bonesplitter", "Tarpan"]),
        ([*lands("BB"), *lands("G") * 50], [CORPSE, CORPSE]),
    ],
)
def test_spells_that_are_payable_together_can_be_cast_in_any_order(battlefield, spells):
    for order in (spells, spells[::-1]):
        game = setup(player(*battlefield, hand=spells))
        for name in order:
            game.cast(name)
        assert game.seat(0)["hand"] == []


def test_a_player_with_more_mana_than_is_searched_pays_in_the_usual_order():
    game = setup(player(hand=[CORPSE, CORPSE], lands="BB" + "G" * 70))
    game.cast(CORPSE)
    assert game.untapped() == ["Forest"] * 69 + ["Swamp", CORPSE]


@pytest.mark.parametrize(
    "seat",
    [
        player("River Boa"),
        {"graveyard": [sorcery("Relic", "5", flashback("G"), gain_life(1))]},
        player(hand=["Giant Growth"]),
    ],
)
def test_mana_is_kept_for_an_ability_a_flashback_or_an_instant(seat):
    hand = ["Child of Night", *seat.get("hand", [])]
    game = setup(seat | player(*lands("GWB"), *seat.get("battlefield", []), hand=hand))
    game.play("cast Child of Night")
    assert "Forest" in game.untapped()


def test_mana_is_kept_for_the_ability_of_the_creature_being_cast():
    game = setup(player(*lands("GG"), "Quicksand", hand=["River Boa"]))
    game.cast("River Boa")
    assert "activate River Boa" in game.moves()


def test_an_ability_that_can_be_repeated_keeps_all_its_colour():
    game = setup(player(*lands("RRRGG"), "Shivan Dragon", hand=["Millstone"]))
    game.play("cast Millstone")
    assert game.untapped() == ["Mountain", "Mountain", "Mountain", "Shivan Dragon"]


def test_an_ability_keeps_mana_for_a_spell():
    game = setup(player(*lands("GW"), "Bonesplitter", BEAR, hand=["Tarpan"]))
    game.activate("Bonesplitter", f"target {BEAR}")
    assert "cast Tarpan" in game.moves()


def test_a_call_keeps_the_dual_land_that_the_hand_needs():
    for duals in (["Taiga", "Savannah"], ["Savannah", "Taiga"]):
        game = setup(player(*duals, hand=["Shock"]), preset="hydra", step="draw")
        game.play("draw green-nonland", "call G")
        assert game.untapped() == ["Taiga"]


def test_a_payment_counts_on_the_land_that_is_still_to_be_played():
    game = setup(player(hand=["Child of Night", BEAR, "Swamp"], lands="GRB"))
    game.cast("Child of Night")
    game.play("play Swamp")
    assert f"cast {BEAR}" in game.moves()


def test_and_on_the_mana_of_the_artifact_being_cast():
    game = setup(player(hand=["Mind Stone", BEAR], lands="GRB"))
    game.cast("Mind Stone")
    assert f"cast {BEAR}" in game.moves()


def test_a_land_that_is_sacrificed_is_tapped_first():
    rite = sorcery("Rite", "1", additional_cost(cost(sacrifice=any_land)), gain_life(1))
    game = setup(player("Mountain", "Taiga", hand=[rite]), decks=DECKS)
    game.cast("Rite", "choose Taiga")
    assert game.untapped() == ["Mountain"]


def test_one_echo_leaves_the_mana_for_the_next():
    imp = creature("Imp", "0", "Imp", 1, 1, echo("1R"))
    game = setup(player(hand=[imp, imp], lands="RRGW"), decks=DECKS)
    game.cast("Imp")
    game.cast("Imp")
    game.end_turn().pass_until("upkeep")
    game.end_turn().pass_until("upkeep")
    game.resolve("yes", "yes")
    assert game.untapped() == ["Imp", "Imp"]


def test_mana_is_kept_for_the_general():
    seat = player(hand=["Bonesplitter"], general="Isamaru, Hound of Konda")
    game = setup(seat | player("Plains", "Quicksand"), {}, preset="edh")
    game.cast("Bonesplitter")
    assert "cast Isamaru, Hound of Konda" in game.moves()


def test_mana_is_kept_for_the_rainbow():
    seat = player(*lands("WUBRG"), "Llanowar Elves", hand=["Bonesplitter"])
    game = setup(seat, preset="rainbow")
    game.cast("Bonesplitter")
    assert "rainbow deck" in game.moves()


def test_in_an_opponents_turn_an_instant_comes_before_a_sorcery():
    trick = instant("Trick", "1", gain_life(1))
    for hand in (["Raging Goblin", "Fog"], ["Fog", "Raging Goblin"]):
        game = setup({}, player(hand=[trick, *hand], lands="GR"), decks=DECKS)
        game.give_priority(1)
        game.play("cast Trick")
        assert game.untapped(1) == ["Forest"]


def test_a_spell_with_a_target_comes_before_one_without():
    game = setup(player(hand=["Bonesplitter", "Giant Growth", "Shock"], lands="RG"))
    game.play("cast Bonesplitter")
    assert game.untapped() == ["Mountain"]


def test_mana_that_a_player_floated_by_hand_is_spent():
    game = setup(player(hand=["Bonesplitter", "Tarpan"], lands="GR"), manual_mana=True)
    game.play("activate Forest", "cast Bonesplitter")
    assert (game.untapped(), game.mana_pool(0)) == (["Mountain"], "")


def test_no_mana_is_left_to_burn_for_the_sake_of_another_spell():
    seat = player("Sol Ring", "Forest", hand=["Bonesplitter", "Tarpan"])
    game = setup(seat, {}, {}, {}, preset="partnership")
    game.play("cast Bonesplitter")
    assert (game.untapped(), game.mana_pool(0)) == (["Sol Ring"], "")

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
from tests.hydra_env.engine.casting import brute_force_payments
from tests.hydra_env.engine.casting.brute_force_payments import Cost, cost_of
from tests.table import (
    activate,
    cast,
    give_priority,
    lands,
    next_turn,
    play,
    player,
    resolve,
    setup,
)

SOURCES = [*"WWUUBBC", "W U", "U B", "W U B", "CC", "WU", "WW UU", "C WB"]
SYMBOLS = [*"WWUUBBC", "{W/U}", "{U/B}"]
DECKS = [{"Island": 7}]
CORPSE, BEAR = "Walking Corpse", "Runeclaw Bear"


def untapped(game, seat=0):
    return sorted(each["name"] for each in player(game, seat)["battlefield"] if not each["tapped"])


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
    game = setup({"hand": [*hand, ritual], "battlefield": rocks}, decks=DECKS)
    cast(game, "Ritual")
    if "cast Spell" not in game.moves():
        return None
    game.play("cast Spell")
    after = player(game, 0)["pool"], {name: sources[name] for name in untapped(game)}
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
            assert "".join(sorted(after[0])) in brute_force_payments.leftovers(
                before[0], tapped, price
            ), found
            assert not brute_force_payments.stranded(before, after, price, uses), found
            kept = brute_force_payments.payable(*after, uses)
            others = [
                brute_force_payments.payable(*each, uses)
                for each in brute_force_payments.payments(*before, price)
            ]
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
            assert not brute_force_payments.stranded(before, after, price, uses), found
            choices += any(
                isinstance(each, tuple) for each in brute_force_payments.payable(*after, uses)
            )
    assert choices > 8


@pytest.mark.parametrize("preset", ["hydra", "duel"])
def test_no_payment_in_a_whole_game_strands_a_spell(preset):
    payments = [spells for seed in range(3) for spells in brute_force_payments.audit(preset, seed)]
    assert len(payments) > 30
    assert not any(payments)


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
        game = setup({"hand": spells, "battlefield": battlefield})
        for name in order:
            cast(game, name)
        assert player(game, 0)["hand"] == []


def test_a_player_with_more_mana_than_is_searched_pays_in_the_usual_order():
    game = setup({"hand": [CORPSE, CORPSE], "battlefield": lands("BB" + "G" * 70)})
    cast(game, CORPSE)
    assert untapped(game) == ["Forest"] * 69 + ["Swamp", CORPSE]


@pytest.mark.parametrize(
    "seat",
    [
        {"battlefield": ["River Boa"]},
        {"graveyard": [sorcery("Relic", "5", flashback("G"), gain_life(1))]},
        {"hand": ["Giant Growth"]},
    ],
)
def test_mana_is_kept_for_an_ability_a_flashback_or_an_instant(seat):
    hand = ["Child of Night", *seat.get("hand", [])]
    game = setup(
        seat | {"hand": hand, "battlefield": [*lands("GWB"), *seat.get("battlefield", [])]}
    )
    game.play("cast Child of Night")
    assert "Forest" in untapped(game)


def test_mana_is_kept_for_the_ability_of_the_creature_being_cast():
    game = setup({"hand": ["River Boa"], "battlefield": [*lands("GG"), "Quicksand"]})
    cast(game, "River Boa")
    assert "activate River Boa" in game.moves()


def test_an_ability_that_can_be_repeated_keeps_all_its_colour():
    game = setup({"hand": ["Millstone"], "battlefield": [*lands("RRRGG"), "Shivan Dragon"]})
    game.play("cast Millstone")
    assert untapped(game) == ["Mountain", "Mountain", "Mountain", "Shivan Dragon"]


def test_an_ability_keeps_mana_for_a_spell():
    game = setup({"hand": ["Tarpan"], "battlefield": [*lands("GW"), "Bonesplitter", BEAR]})
    activate(game, "Bonesplitter", f"target {BEAR}")
    assert "cast Tarpan" in game.moves()


def test_a_call_keeps_the_dual_land_that_the_hand_needs():
    for duals in (["Taiga", "Savannah"], ["Savannah", "Taiga"]):
        game = setup({"hand": ["Shock"], "battlefield": duals}, preset="hydra", step="draw")
        play(game, "draw green-nonland", "call G")
        assert untapped(game) == ["Taiga"]


def test_a_payment_counts_on_the_land_that_is_still_to_be_played():
    game = setup({"hand": ["Child of Night", BEAR, "Swamp"], "battlefield": lands("GRB")})
    cast(game, "Child of Night")
    game.play("play Swamp")
    assert f"cast {BEAR}" in game.moves()


def test_and_on_the_mana_of_the_artifact_being_cast():
    game = setup({"hand": ["Mind Stone", BEAR], "battlefield": lands("GRB")})
    cast(game, "Mind Stone")
    assert f"cast {BEAR}" in game.moves()


def test_a_land_that_is_sacrificed_is_tapped_first():
    rite = sorcery("Rite", "1", additional_cost(cost(sacrifice=any_land)), gain_life(1))
    game = setup({"hand": [rite], "battlefield": ["Mountain", "Taiga"]}, decks=DECKS)
    cast(game, "Rite", "choose Taiga")
    assert untapped(game) == ["Mountain"]


def test_one_echo_leaves_the_mana_for_the_next():
    imp = creature("Imp", "0", "Imp", 1, 1, echo("1R"))
    game = setup({"hand": [imp, imp], "battlefield": lands("RRGW")}, decks=DECKS)
    cast(game, "Imp")
    cast(game, "Imp")
    next_turn(game, "upkeep")
    next_turn(game, "upkeep")
    resolve(game, "yes", "yes")
    assert untapped(game) == ["Imp", "Imp"]


def test_mana_is_kept_for_the_general():
    seat = {"general": "Isamaru, Hound of Konda", "hand": ["Bonesplitter"]}
    game = setup(seat | {"battlefield": ["Plains", "Quicksand"]}, {}, preset="edh")
    cast(game, "Bonesplitter")
    assert "cast Isamaru, Hound of Konda" in game.moves()


def test_mana_is_kept_for_the_rainbow():
    seat = {"hand": ["Bonesplitter"], "battlefield": [*lands("WUBRG"), "Llanowar Elves"]}
    game = setup(seat, preset="rainbow")
    cast(game, "Bonesplitter")
    assert "rainbow deck" in game.moves()


def test_in_an_opponents_turn_an_instant_comes_before_a_sorcery():
    trick = instant("Trick", "1", gain_life(1))
    for hand in (["Raging Goblin", "Fog"], ["Fog", "Raging Goblin"]):
        game = setup({}, {"hand": [trick, *hand], "battlefield": lands("GR")}, decks=DECKS)
        give_priority(game, 1)
        game.play("cast Trick")
        assert untapped(game, 1) == ["Forest"]


def test_a_spell_with_a_target_comes_before_one_without():
    game = setup({"hand": ["Bonesplitter", "Giant Growth", "Shock"], "battlefield": lands("RG")})
    game.play("cast Bonesplitter")
    assert untapped(game) == ["Mountain"]


def test_mana_that_a_player_floated_by_hand_is_spent():
    game = setup({"hand": ["Bonesplitter", "Tarpan"], "battlefield": lands("GR")}, manual_mana=True)
    play(game, "activate Forest", "cast Bonesplitter")
    assert (untapped(game), player(game, 0)["pool"]) == (["Mountain"], "")


def test_no_mana_is_left_to_burn_for_the_sake_of_another_spell():
    seat = {"hand": ["Bonesplitter", "Tarpan"], "battlefield": ["Sol Ring", "Forest"]}
    game = setup(seat, {}, {}, {}, preset="partnership")
    game.play("cast Bonesplitter")
    assert (untapped(game), player(game, 0)["pool"]) == (["Sol Ring"], "")

from dataclasses import replace

import numpy as np
import pytest
import torch

import hydra_env
from agents.network.agent import NetworkAgent
from agents.network.inputs.arena import NUM_POOLS, OPTION_BAGS
from agents.network.inputs.batches import pack_batch
from agents.network.inputs.fields import SAVED_FIELDS
from agents.network.inputs.positions import Positions
from agents.network.inputs.traits import NO_VOCABULARY
from hydra_env.cards.pool import POOL
from hydra_env.core.actions import LOOK, PASS, ROW, SEAT, TAKE
from hydra_env.core.layout import FIELDS, FieldKind
from tests.agents.network.fake_observations import FakeObservation, add_words, first_text, same
from tests.agents.network.test_evaluator import positions

BEAR, OGRE, DRAKE = ({"card": card, "power": card} for card in (1, 2, 3))
THEIRS = {"seat": 1}


def test_the_order_of_the_rows_does_not_matter(network):
    first = FakeObservation([ROW, ROW + 1], [BEAR, OGRE | {"link": 3}, DRAKE | THEIRS], source=1)
    second = FakeObservation(
        [ROW + 1, ROW + 2], [DRAKE | THEIRS, OGRE | {"link": 1}, BEAR], source=3
    )

    assert same(first.output(network), second.output(network)[[1, 0, 2]])


def test_the_number_of_rows_does_not_matter(network):
    first, second = (FakeObservation([PASS, ROW], [BEAR, OGRE], capacity=it) for it in (2, 200))

    assert same(first.output(network), second.output(network))


def test_a_card_is_known_by_its_rules_and_not_by_its_number(network):
    seat, decks = {"battlefield": ["Mountain", "Forest"]}, [{"Forest": 60}] * 2
    games = [
        hydra_env.position("duel", seats=[seat | {"hand": [shock, "Tarpan"]}, {}], decks=decks)
        for shock in (POOL["Shock"], replace(POOL["Shock"], name="A Shock"))
    ]

    assert games[0].card_names.index("Shock") != games[1].card_names.index("A Shock")
    assert same(*(NetworkAgent(network, temperature=1).policy(game) for game in games))


@pytest.mark.parametrize(
    ("section", "field"),
    [(section, field) for section, fields in SAVED_FIELDS.items() for field in fields],
    ids=lambda value: getattr(value, "name", value),
)
def test_every_field_is_seen(network, section, field):
    fake = FakeObservation([PASS, ROW], [BEAR, OGRE])
    before = fake.output(network)

    entries = np.atleast_1d(fake.fields[section][field.name])
    if field.kind is FieldKind.BITS:
        entries[0] ^= 1 << field.size - 1
    else:
        entries[0] += field.size if section == "rules" and field.kind is FieldKind.NUMBER else 1

    assert not same(before, fake.output(network))


def test_spare_entries_and_unused_rows_are_not_seen(network):
    fake = FakeObservation([PASS, ROW], [BEAR, OGRE])
    before = fake.output(network)

    for section, array in fake.layout.sections(fake.observation).items():
        array[..., len(FIELDS[section]) :] = 77
    fake.fields["rows"]["power"][2:] = 5

    assert same(before, fake.output(network))


def test_twins_are_told_apart_by_what_links_to_them(network):
    twins = [OGRE | THEIRS, OGRE | THEIRS]
    alone = FakeObservation([ROW, ROW + 1], [*twins, BEAR]).output(network)
    blocked = FakeObservation([ROW, ROW + 1], [*twins, BEAR | {"link": 1}]).output(network)

    assert same(alone[0], alone[1])
    assert not same(blocked[0], blocked[1])


def test_the_source_changes_which_target_is_liked(network):
    rows = [BEAR | THEIRS, OGRE | THEIRS, {"card": 4}, {"card": 5}]
    first, second = (
        FakeObservation([ROW, ROW + 1], rows, source=row).output(network) for row in (3, 4)
    )

    assert not same(first[0], second[0])


def test_each_action_picks_its_own_row_seat_or_library():
    fake = FakeObservation(
        [PASS, TAKE + 3, LOOK + 11, SEAT, SEAT + 2, ROW + 1], [BEAR, OGRE], seats=3
    )
    fake.fields["libraries"]["size"][:] = range(100, 112)
    fake.fields["seats"]["life"][:] = [20, 21, 22]

    before = subjects(fake)

    fake.fields["libraries"]["size"][[3, 11]] += 1
    fake.fields["seats"]["life"][[0, 2]] += 1
    fake.fields["rows"]["power"][1] += 1
    changed = subjects(fake)
    fake.fields["libraries"]["size"][[2, 4, 10]] += 1
    fake.fields["seats"]["life"][1] += 1
    fake.fields["rows"]["power"][0] += 1

    assert [old != new for old, new in zip(before, changed, strict=True)] == [False] + [True] * 5
    assert subjects(fake) == changed


def subjects(fake):
    """The atoms of what each option picks."""
    positions = Positions(NO_VOCABULARY)
    add_words(positions, fake.words(first_text(positions)))
    _, _, bags, (records, *_) = positions.select(np.array([0]))
    picked = range(NUM_POOLS, bags.shape[0], OPTION_BAGS)
    return [records[bags[[bag]].indices].indices.tolist() for bag in picked]


def test_the_largest_numbers_give_finite_answers(network):
    fake = FakeObservation([PASS, ROW], [{"count": 32767, "power": 32767, "toughness": -32768}])

    assert np.isfinite(fake.output(network)).all()


def test_a_real_decision_gives_the_same_output_alone_and_in_a_batch(network):
    games = [*positions("duel"), *positions("weary", players=8), *positions("squads-towns")]
    store = Positions(network.vocabulary)
    order = np.random.default_rng(1).permutation(store.add(games))

    together = network(pack_batch(store, order).to("cpu"))

    for at, number in enumerate(order):
        alone = network(pack_batch(store, order[[at]]).to("cpu"))
        count = len(games[number].legal_actions())
        assert np.allclose(alone.log_policy[0], together.log_policy[at, :count], atol=1e-3)
        assert np.allclose(alone.values[0], together.values[at], atol=1e-3)


def test_bfloat16_agrees_roughly(network):
    fake = FakeObservation([PASS, ROW, SEAT + 1], [BEAR | {"link": -2}, OGRE | THEIRS], source=2)
    exact = fake.output(network)

    network.precision = torch.bfloat16

    assert not same(fake.output(network), exact)
    assert fake.output(network) == pytest.approx(exact, rel=0.1, abs=0.3)

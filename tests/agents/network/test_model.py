import numpy as np
import pytest
import torch
from agents.network.packing import pack

import hydra_env
from hydra_env.core.actions import LOOK, PASS, ROW, SEAT, TAKE
from hydra_env.core.layout import FIELDS, FieldKind
from tests.agents.network.fake_observations import CARDS, FakeObservation, same

BEAR, OGRE, DRAKE = ({"card": card, "power": card} for card in (1, 2, 3))
THEIRS = {"seat": 1}


def test_the_order_of_the_rows_does_not_matter(network):
    first = FakeObservation([ROW, ROW + 1], [BEAR, OGRE | {"link": 3}, DRAKE | THEIRS], source=1)
    second = FakeObservation(
        [ROW + 1, ROW + 2], [DRAKE | THEIRS, OGRE | {"link": 1}, BEAR], source=3
    )

    assert same(first.output(network), second.output(network)[[1, 0, 2]])


def test_neither_the_card_numbers_nor_the_number_of_rows_matter(network):
    first = FakeObservation([PASS, ROW], [{"card": 1}, {"card": 5}])
    second = FakeObservation([PASS, ROW], [{"card": 5}, {"card": 1}], capacity=200)

    assert same(first.output(network), second.output(network, CARDS[[0, 5, 2, 3, 4, 1]]))


@pytest.mark.parametrize(
    ("section", "field"),
    [(section, field) for section, fields in FIELDS.items() for field in fields],
    ids=lambda value: getattr(value, "name", value),
)
def test_every_field_is_seen(network, section, field):
    fake = FakeObservation([PASS, ROW], [BEAR, OGRE])
    before = fake.output(network)

    entries = np.atleast_1d(fake.fields[section][field.name])
    entries[0] = (
        entries[0] ^ 1 << field.size - 1 if field.kind is FieldKind.BITS else entries[0] + 1
    )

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

    packed = pack(fake.observation[None], fake.mask[None], fake.layout, CARDS)

    entities = [[], *[each.tolist() for records in packed.records.values() for each in records]]
    nothing, *subjects = [entities[subject] for subject in packed.subjects]
    assert nothing == []
    assert [subject[1] for subject in subjects[:2]] == [103, 111]
    assert [subject[2] for subject in subjects[2:4]] == [20, 22]
    assert subjects[4][7] == OGRE["power"]


def test_the_largest_numbers_give_finite_answers(network):
    fake = FakeObservation([PASS, ROW], [{"count": 32767, "power": 32767, "toughness": -32768}])

    assert np.isfinite(fake.output(network)).all()


@pytest.mark.parametrize(("preset", "players"), [("duel", 2), ("hydra", 2), ("weary", 8)])
def test_a_real_decision_gives_the_same_output_alone_and_in_a_batch(network, preset, players):
    batch = hydra_env.Batch(preset, 6, seed=1, players=players)
    rng = np.random.default_rng(1)
    for _ in range(12):
        for _ in range(15):
            batch.step((batch.masks * (1 + rng.random(batch.masks.shape))).argmax(axis=1))
        rules = batch.layout, batch.card_features
        packed = pack(batch.observations, batch.masks, *rules)
        together = network(packed)
        for at, game in enumerate(batch):
            alone = network(pack(batch.observations[[at]], batch.masks[[at]], *rules))
            legal = game.legal_actions()
            assert packed.actions[packed.first_options[at] :][: len(legal)].tolist() == legal
            assert same(alone.log_policy[0], together.log_policy[at, : len(legal)])
            assert same(alone.values[0], together.values[at])


def test_bfloat16_agrees_roughly(network):
    fake = FakeObservation([PASS, ROW, SEAT + 1], [BEAR | {"link": -2}, OGRE | THEIRS], source=2)
    exact = fake.output(network)

    network.precision = torch.bfloat16

    assert not same(fake.output(network), exact)
    assert fake.output(network) == pytest.approx(exact, rel=0.1, abs=0.3)

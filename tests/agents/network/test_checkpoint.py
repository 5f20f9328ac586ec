import errno
import json
import os

import pytest
import torch

import hydra_env
from agents import load
from agents.network import checkpoint
from agents.network.agent import NetworkAgent
from agents.network.checkpoint import MANIFEST, Checkpoint, save
from agents.network.inputs.fields import SAVED_FIELDS, SECTIONS, Section
from hydra_env.core.actions import PASS, ROW
from hydra_env.core.errors import ConfigError
from hydra_env.core.layout import FieldKind
from tests.agents.network.fake_observations import FakeObservation, same


@pytest.fixture
def folder(network, tmp_path):
    save(tmp_path, network)
    return tmp_path


def fake():
    return FakeObservation([PASS, ROW], [{"card": 1, "link": 2}, {"card": 2}])


def output(path, fake):
    return fake.output(Checkpoint.open(path).network().requires_grad_(False))


def edit(folder, change):
    manifest = json.loads((folder / MANIFEST).read_text())
    change(manifest)
    (folder / MANIFEST).write_text(json.dumps(manifest))


def test_a_saved_network_comes_back_the_same(network, folder):
    for path in (folder, folder / MANIFEST, str(folder)):
        assert output(path, fake()).tolist() == fake().output(network).tolist()


def test_a_save_replaces_the_last_and_leaves_other_files(network, folder):
    (folder / "weights-mine.safetensors").touch()
    network.value_head.bias += 1

    save(folder, network)

    assert len(list(folder.iterdir())) == 3
    assert (folder / "weights-mine.safetensors").exists()
    assert same(output(folder, fake()), fake().output(network))


@pytest.mark.parametrize("files_written", [0, 1])
def test_a_full_disk_leaves_the_last_save_whole(network, folder, monkeypatch, files_written):
    before = fake().output(network)
    room = iter(range(files_written))

    def fsync(_):
        if next(room, None) is None:
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fsync)
    network.value_head.bias += 1
    with pytest.raises(OSError, match="No space"):
        save(folder, network)

    assert same(output(folder, fake()), before)


@pytest.mark.parametrize(
    ("section", "kept"), [("decision", 9), ("seats", 30), ("row_facts", 0), ("option_facts", 1)]
)
def test_an_agent_plays_on_when_more_fields_come_into_use(network, tmp_path, section, kept):
    """It is saved as by a version that had only the first fields of one section."""
    fields, weights = SECTIONS[section].fields, network.sections[section]
    older = Section(fields[: kept + len(fields) - len(SAVED_FIELDS[section])])
    full = fake()
    for field in SAVED_FIELDS[section][kept:]:
        full.fields[section][field.name][...] = 0 if field.kind is FieldKind.LINK else 1
    weights.flags[:, older.num_flags :] = weights.numbers[:, older.num_numbers :] = 0
    for name in set(weights.cards) - set(older.cards):
        weights.cards[name].weight.zero_()
    expected = fake().output(network)
    weights.flags.data = weights.flags[:, : older.num_flags]
    weights.numbers.data = weights.numbers[:, : older.num_numbers]
    for name in set(weights.cards) - set(older.cards):
        del weights.cards[name]
    save(tmp_path, network)
    edit(tmp_path, lambda saved: saved["fields"].update({section: saved["fields"][section][:kept]}))

    assert same(output(tmp_path, full), expected)


def test_new_cards_join_the_vocabulary_with_no_influence(network, folder):
    game = hydra_env.new_game("tribal", seed=1)

    grown = Checkpoint.open(folder).network(to_learn=[game])

    assert grown.vocabulary[: len(network.vocabulary)].tolist() == network.vocabulary.tolist()
    assert len(set(grown.vocabulary)) == len(grown.traits) > len(network.traits)
    assert same(*(NetworkAgent(each, temperature=1).policy(game) for each in (network, grown)))


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda saved: saved.update(version=3), "version 3.*upgrade"),
        (lambda saved: saved.pop("version"), "damaged"),
        (lambda saved: saved.update(format="other"), "not saved by hydra-env"),
        (lambda saved: saved.pop("shape"), "damaged: 'shape'"),
        (lambda saved: saved["shape"].update(trunk=10**9), "damaged: 'shape.trunk'"),
        (lambda saved: saved["shape"].update(trunk=33), "does not fit"),
        (lambda saved: saved["files"].update(weights="../other"), "damaged: 'files.weights'"),
        (lambda saved: saved["files"].clear(), "no saved weights"),
        (lambda saved: saved["fields"]["rows"].append("new number 1"), "rows fields.*upgrade"),
    ],
)
def test_a_wrong_manifest_is_refused(folder, change, message):
    edit(folder, change)

    with pytest.raises(ConfigError, match=message):
        load(folder)


@pytest.mark.parametrize(
    ("pattern", "damage", "message"),
    [
        ("*.json", lambda data: data[:100], "not valid JSON"),
        ("*.json", lambda data: b"[" * 100_000, "not valid JSON"),
        ("*.json", lambda data: b"[]", "not saved by hydra-env"),
        ("*.safetensors", lambda data: data[:100], "checksum"),
        ("*.safetensors", lambda data: data[:-1] + bytes([data[-1] ^ 1]), "checksum"),
    ],
)
def test_a_damaged_file_is_refused(folder, pattern, damage, message):
    (path,) = folder.glob(pattern)
    path.write_bytes(damage(path.read_bytes()))

    with pytest.raises(ConfigError, match=message):
        load(folder)


@pytest.mark.parametrize(
    ("pattern", "message"), [("*.json", "not a saved agent"), ("*.safetensors", "cannot read")]
)
def test_a_missing_file_is_named(folder, pattern, message):
    next(folder.glob(pattern)).unlink()

    with pytest.raises(ConfigError, match=message):
        load(folder)


def test_weights_in_another_format_are_refused(network, folder):
    torch.save(network.state_dict(), folder / "pickle")
    name = checkpoint._file_name("weights", (folder / "pickle").read_bytes())
    (folder / "pickle").rename(folder / name)
    edit(folder, lambda saved: saved["files"].update(weights=name))

    with pytest.raises(ConfigError, match="not a safetensors file"):
        load(folder)


def test_weights_that_are_not_numbers_are_refused(network, folder):
    network.value_head.bias[0] = torch.nan
    save(folder, network)

    with pytest.raises(ConfigError, match=r"value_head\.bias"):
        load(folder)


@pytest.mark.parametrize("saves", [1, 2, 7])
def test_a_load_outlasts_saves_that_overtake_it(network, folder, monkeypatch, saves):
    """The network goes back and forth, so a later `agent.json` may read just like the first."""
    read, biases = checkpoint._read_tensors, iter([1, 0] * saves)

    def save_again():
        if (bias := next(biases, None)) is not None:
            network.value_head.bias.fill_(bias)
            save(folder, network)

    def overtaken(path, part):
        save_again()
        try:
            return read(path, part)
        finally:
            save_again()

    network.value_head.bias.fill_(0)
    save(folder, network)
    monkeypatch.setattr(checkpoint, "_read_tensors", overtaken)

    assert same(output(folder, fake()), fake().output(network))


def test_an_open_save_is_not_changed_by_the_next(network, folder):
    opened, bias = Checkpoint.open(folder), network.value_head.bias.clone()
    network.value_head.bias += 1
    save(folder, network)

    assert torch.equal(opened.network().value_head.bias, bias)
    assert len(opened.agent_files()) == 2

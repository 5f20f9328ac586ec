"""Positions written field by field."""

import numpy as np
import torch

import hydra_env
from agents.network.facts import layout as facts
from agents.network.facts.layout import FACTS, Header
from agents.network.inputs.batches import pack_batch
from agents.network.inputs.positions import Positions
from hydra_env.cards.terms import BATTLEFIELD
from hydra_env.core.layout import ROW_WIDTH, Layout, SeatStatus

OPPONENT = SeatStatus.IN_GAME | SeatStatus.OPPONENT
DUEL = hydra_env.new_game("duel", seed=0)  # whose cards the numbers stand for


class FakeObservation:
    def __init__(self, legal, rows=(), seats=2, capacity=16, **decision):
        self.layout, self.legal = Layout(seats, capacity), legal
        self.observation = np.zeros(self.layout.size, np.int16)
        self.fields = self.layout.named(self.observation)
        self.fields["seats"]["status"][:] = [1, *[OPPONENT] * (seats - 1)]
        for name, value in {"rows": len(rows), **decision}.items():
            self.fields["decision"][name][...] = value
        for at, row in enumerate(rows):
            for name, value in {"zone": BATTLEFIELD, "count": 1, **row}.items():
                self.fields["rows"][name][at] = value
        counts = {"seat_facts": seats, "row_facts": capacity, "option_facts": len(legal)}
        self.facts = {name: np.zeros((counts[name], len(FACTS[name])), "h") for name in FACTS}
        for name, array in self.facts.items():
            self.fields[name] = {each.name: array[:, at] for at, each in enumerate(FACTS[name])}

    def words(self, first_text):
        """The position as it stands on a sheet, with no hidden or unseen card."""
        header, rows = np.zeros(facts.HEADER_WIDTH), int(self.fields["decision"]["rows"])
        header[[Header.SEATS, Header.FIRST_TEXT]] = self.layout.seats, first_text
        header[Header.OPTIONS] = len(self.legal)
        seats, row_facts, options = self.facts.values()
        observation = self.observation[: self.layout.rows_start + rows * ROW_WIDTH]
        options = np.column_stack([self.legal, np.zeros(len(self.legal)), options])
        parts = header, observation, seats, row_facts[:rows], 0 * seats, options
        return np.concatenate(parts, axis=None).astype(np.int16)

    def output(self, network):
        """The log-probability of each legal action, and then the value."""
        positions = Positions(network.vocabulary)
        add_words(positions, self.words(first_text(positions)))
        with torch.no_grad():
            log_policy, values, *_ = network(pack_batch(positions, np.array([0])).to("cpu"))
        return np.append(log_policy[0].numpy(), values.numpy())


def first_text(positions):
    return positions.encoded.texts.cards_of(DUEL).first_text


def add_words(positions, words, count=1):
    first, sheet = len(positions), positions.sheet
    sheet.buffer, sheet.end = bytearray(words), words.nbytes
    positions.pack(count)
    return range(first, len(positions))


def same(first, second):
    return np.allclose(first, second, atol=1e-4)

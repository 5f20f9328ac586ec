"""Texts as a network reads them: a card's features, and the traits that are in its vocabulary."""

from collections.abc import Iterable
from functools import lru_cache
from hashlib import blake2b
from typing import Final, TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from agents.network.facts.layout import ENTRY_WIDTH
from agents.network.facts.texts import Texts
from agents.network.inputs.arena import Decklists
from agents.network.inputs.growing import with_room
from hydra_env.cards.features import FEATURE_NAMES
from hydra_env.cards.structure import traits
from hydra_env.core.game import Game

Vocabulary: TypeAlias = NDArray[np.int64]
"""The 64-bit digests of the traits for which a network has weights. It only ever grows."""

NO_VOCABULARY: Final[Vocabulary] = np.zeros(0, np.int64)

_TRAIT_WEIGHT: Final = 0.15  # a card has about eighty, whose weights all move at each step
_OWN_WEIGHT: Final = 1.0


@lru_cache(maxsize=1 << 13)
def encoding(part: object) -> tuple[Vocabulary, NDArray[np.float32]]:
    """The digests of a text's traits, and their values. The last stands for that text alone."""
    found = traits(part)
    words = [*found, repr(sorted(found.items()))]
    digests = b"".join(blake2b(word.encode(), digest_size=8).digest() for word in words)
    values = [*(_TRAIT_WEIGHT * value for value in found.values()), _OWN_WEIGHT]
    return np.frombuffer(digests, "<i8"), np.array(values, np.float32)


def extended(vocabulary: Vocabulary, games: Iterable[Game]) -> Vocabulary:
    """A vocabulary, followed by the traits of these games' cards that it lacks."""
    texts = Texts()
    cards = dict.fromkeys(card for game in games for card in texts.cards_of(game).cards[1:])
    digests = np.concatenate([vocabulary, *(encoding(card)[0] for card in cards)])
    return np.concatenate([vocabulary, np.setdiff1d(digests, vocabulary)])


class EncodedTexts:
    """The features and the traits of the first `count` texts, and their rule sets' decklists."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self.texts, self.count = Texts(), 1
        self.features = np.zeros((1, len(FEATURE_NAMES)), np.float32)
        # Each text's traits: where they begin, their places in the vocabulary, and their values.
        self.traits = np.zeros(2, np.int32), np.zeros(0, np.int32), np.zeros(0, np.float32)
        self.decklists = Decklists(np.zeros(1, np.int32), np.zeros((0, ENTRY_WIDTH), np.int32))
        self.longest_list = 0  # the most entries that a rule set has
        self._places = np.argsort(vocabulary).astype(np.int32)
        self._sorted = vocabulary[self._places]

    def update(self) -> None:
        """Encode the texts that have been met since."""
        parts, known = self.texts.parts, self.count
        if len(parts) == known:
            return
        self.features = with_room(self.features, len(parts))
        self.features[known : len(parts)] = 0
        for cards in self.texts.rule_sets[len(self.decklists.starts) - 1 :]:
            self.features[cards.first_text :][: len(cards.features)] = cards.features
            added = np.array(cards.decklists.entries, np.int32).reshape(-1, ENTRY_WIDTH)
            entries = np.vstack([self.decklists.entries, added])
            ends = np.append(self.decklists.starts, np.int32(len(entries)))
            self.decklists = Decklists(ends, entries)
            self.longest_list = max(self.longest_list, len(added))
        starts, members, weights = self.traits
        starts = with_room(starts, len(parts) + 1)
        for text in range(known, len(parts)):
            places, values = self._known_traits(parts[text])
            start, starts[text + 1] = starts[text], (end := starts[text] + len(places))
            members, weights = with_room(members, end), with_room(weights, end)
            members[start:end], weights[start:end] = places, values
        self.traits, self.count = (starts, members, weights), len(parts)

    def traits_of(self, texts: NDArray[np.intp]) -> csr_array:
        """A row for each of some texts, with a column for each trait of the vocabulary."""
        starts, members, weights = self.traits
        arrays = (
            weights[: starts[self.count]],
            members[: starts[self.count]],
            starts[: self.count + 1],
        )
        return csr_array(arrays, (self.count, len(self._places)))[texts]

    def _known_traits(self, part: object) -> tuple[NDArray[np.int32], NDArray[np.float32]]:
        if part is None or not len(self._sorted):
            return self._places[:0], np.zeros(0, np.float32)
        digests, values = encoding(part)
        at = np.searchsorted(self._sorted, digests).clip(max=len(self._sorted) - 1)
        known = self._sorted[at] == digests
        return self._places[at[known]], values[known]

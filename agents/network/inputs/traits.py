"""Texts as a network reads them: a card's features, and the traits that are in its vocabulary."""

from collections.abc import Iterable
from functools import lru_cache
from hashlib import blake2b
from typing import Final, TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array, vstack

from agents.network.facts.texts import Texts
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
    """A row of `features` and of `traits` for each of some texts, as of the last `update`."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self.texts = Texts()
        self.features = np.zeros((1, len(FEATURE_NAMES)), np.float32)
        self.traits = csr_array(np.zeros((1, len(vocabulary)), np.float32))
        self._places = np.argsort(vocabulary).astype(np.int32)
        self._sorted = vocabulary[self._places]

    def update(self) -> None:
        """Encode the texts that have been met since."""
        parts, known = self.texts.parts, len(self.features)
        if len(parts) == known:
            return
        self.features = np.pad(self.features, [(0, len(parts) - known), (0, 0)])
        for cards in self.texts.rule_sets:
            if cards.first_text >= known:
                self.features[cards.first_text :][: len(cards.features)] = cards.features
        places, values = zip(*map(self._known_traits, parts[known:]), strict=True)
        starts = np.cumsum([0, *map(len, places)], dtype=np.int32)
        rows = np.concatenate(values), np.concatenate(places), starts
        self.traits = vstack([self.traits, csr_array(rows, (len(places), len(self._places)))])

    def _known_traits(self, part: object) -> tuple[NDArray[np.int32], NDArray[np.float32]]:
        if part is None or not len(self._sorted):
            return self._places[:0], np.zeros(0, np.float32)
        digests, values = encoding(part)
        at = np.searchsorted(self._sorted, digests).clip(max=len(self._sorted) - 1)
        known = self._sorted[at] == digests
        return self._places[at[known]], values[known]

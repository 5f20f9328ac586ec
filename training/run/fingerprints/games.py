"""The fingerprint of a run's house rules, decks and cards, which must be the same to resume it."""

import json
import warnings
from collections.abc import Sequence
from typing import Any, Final

from pydantic import BaseModel

from hydra_env.core.game import Game
from hydra_env.core.text import plural
from hydra_env.engine.game import MagicGame
from hydra_env.squads.game import SquadGame
from hydra_env.variants.house import HouseRule
from hydra_env.variants.own_decks import OwnDecks
from training.run.fingerprints.digests import (
    CardFields,
    as_json,
    changed_option,
    definition_of,
    digest,
    fields_in,
    rules_by_contents,
)
from training.run.fingerprints.house_rules import RuleFingerprint
from training.run.mix import RuleSet

_MOST_NAMED: Final = 3


class _MixEntry(BaseModel):
    rules: dict[str, Any]
    decks: list[str]


class Fingerprint(BaseModel):
    """All that decides how a run's games are played, besides its preset's options."""

    house_rules: list[RuleFingerprint]
    decks: list[str]
    """A digest of the names of the cards in each of the preset's decks."""
    mix: dict[str, _MixEntry]
    cards: dict[str, str]
    """For each name, a digest of the card's definition. Tokens may have several, with spaces."""
    card_fields: CardFields
    """The fields of the card model that those digests cover."""

    @classmethod
    def of(
        cls,
        rule_sets: Sequence[RuleSet],
        house_rules: Sequence[HouseRule],
        earlier: "Fingerprint | None" = None,
    ) -> "Fingerprint":
        """The fingerprint of the run's preset, which comes first in `rule_sets`, and of its mix.

        Parts of a house rule that an `earlier` fingerprint found to change in play stay ignored.
        """
        fields, rules = fields_in(_cards(rule_sets)), [*map(RuleFingerprint.of, house_rules)]
        for old, new in zip(earlier.house_rules if earlier else (), rules, strict=False):
            new.parts |= {name: None for name, text in old.parts.items() if text is None}
        return cls(
            house_rules=rules,
            decks=_deck_digests(rule_sets[0].game),
            mix=_mix_entries(rule_sets),
            cards=_card_digests(rule_sets, fields),
            card_fields=fields,
        )

    def forget_state(self, house_rules: Sequence[HouseRule]) -> None:
        """Stop comparing the parts of the house rules that playing has changed."""
        for saved, rule in zip(self.house_rules, house_rules, strict=True):
            saved.forget_state(RuleFingerprint.of(rule))

    def difference(
        self, rule_sets: Sequence[RuleSet], house_rules: Sequence[HouseRule]
    ) -> str | None:
        """What has changed and how to undo that, to follow the words "was trained"."""
        return (
            self._house_rule_change([RuleFingerprint.of(rule) for rule in house_rules])
            or self._deck_or_mix_change(rule_sets)
            or self._card_change(rule_sets)
        )

    def _house_rule_change(self, rules: list[RuleFingerprint]) -> str | None:
        before, now = (
            _house_rules_text([it.name for it in each]) for each in (self.house_rules, rules)
        )
        if before != now:
            flag = "--house-rule (house_rules in Python)"
            remedy = f"give the same again with {flag}" if self.house_rules else f"leave out {flag}"
            return f"with {before}, and is given {now}: {remedy}"
        for old, new in zip(self.house_rules, rules, strict=True):
            if change := old.difference(new):
                return f"with the house rule {old.name}, in which {change}: put that back"
            if old.python != new.python:
                problem = "was saved by another version of Python, so its code cannot be compared"
                warnings.warn(f"the house rule {old.name} {problem}", stacklevel=1)
        return None

    def _deck_or_mix_change(self, rule_sets: Sequence[RuleSet]) -> str | None:
        if change := _deck_change(self.decks, _deck_digests(rule_sets[0].game)):
            return f"on {rule_sets[0].preset}, where {change}: put the list back"
        for name, new in _mix_entries(rule_sets).items():
            old = self.mix.get(name, new)  # a user who gives another mix means it
            if option := changed_option(old.rules, new.rules):
                was = f"{option} was {old.rules[option]!r:.80}, and is {new.rules[option]!r:.80}"
                return f"with {name:.80} in its mix, where {was}: put that back"
            if change := _deck_change(old.decks, new.decks):
                return f"with {name:.80} in its mix, where {change}: put the list back"
        return None

    def _card_change(self, rule_sets: Sequence[RuleSet]) -> str | None:
        changed = [
            name
            for name, digests in _card_digests(rule_sets, self.card_fields).items()
            if {*self.cards.get(name, digests).split()}.isdisjoint(digests.split())
        ]
        if not changed:
            return None
        more = len(changed) - _MOST_NAMED
        named = ", ".join(changed[:_MOST_NAMED]) + f" and {more} more" * (more > 0)
        return f"on another definition of {named}: import the cards as they were"


def _house_rules_text(names: list[str]) -> str:
    return (
        f"the {plural('house rule', len(names))} {', '.join(names)}" if names else "no house rule"
    )


def _deck_change(before: list[str], now: list[str]) -> str | None:
    if before == now:
        return None
    changed = [at for at, deck in enumerate(now, 1) if before[at - 1 : at] != [deck]]
    return f"{f'deck {changed[0]}' if changed and len(now) > 1 else 'the deck'} now has other cards"


def _mix_entries(rule_sets: Sequence[RuleSet]) -> dict[str, _MixEntry]:
    entries = {}
    for preset, options, game, _ in rule_sets[1:]:
        name = f"{preset} {json.dumps(as_json(options), sort_keys=True)}" if options else preset
        entries[name] = _MixEntry(
            rules=rules_by_contents(preset, options), decks=_deck_digests(game)
        )
    return entries


def _deck_digests(game: Game) -> list[str]:
    if isinstance(game, SquadGame):
        return [
            digest([sorted(face.card.name for face in pile) for pile in piles])
            for piles in game.state.rules.decks
        ]
    assert isinstance(game, MagicGame)
    deck = game.state.rules.deck
    decks = deck.decks if isinstance(deck, OwnDecks) else [deck.cards]
    return [digest(sorted(card.name for card in cards)) for cards in decks]


def _cards(rule_sets: Sequence[RuleSet]) -> list[Any]:
    cards: dict[int, Any] = {}  # by identity, since hashing a card is slow
    for game in (each.game for each in rule_sets):
        assert isinstance(game, MagicGame | SquadGame)
        own = game.state.rules.cards if isinstance(game, SquadGame) else game.state.rules.card_infos
        cards |= {id(card): card for card in own}
    return list(cards.values())


def _card_digests(rule_sets: Sequence[RuleSet], fields: CardFields) -> dict[str, str]:
    digests: dict[str, set[str]] = {}
    for card in _cards(rule_sets):
        digests.setdefault(card.name, set()).add(digest(definition_of(card, fields)))
    return {name: " ".join(sorted(digests[name])) for name in sorted(digests)}

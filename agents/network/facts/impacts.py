"""What a spell or an ability would do to the creatures in play: which it kills, which it saves.

Only fixed amounts, X and a fighter's power are counted. Conditions are taken to hold.
"""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from agents.network.facts.fights import Fights, bites, is_lethal, size_of
from agents.network.facts.layout import Fate, Outcome
from hydra_env.cards import terms
from hydra_env.cards.model import (
    Amount,
    Card,
    Change,
    Counter,
    Effect,
    EffectKind,
    Filter,
    Measure,
    Mode,
    Scope,
)
from hydra_env.engine.continuous.statics import is_immune
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import GameObject, Permanent
from hydra_env.engine.state.selection import matches

_DAMAGES: Final = 0
_RESIZES: Final = 1
_DESTROYS: Final = 2
_REMOVES: Final = 3  # or takes it, or keeps it from attacking
_SHIELDS: Final = 4
_BITES: Final = 5  # another target deals it damage equal to its power
_FIGHTS: Final = 6  # and takes as much in return
_TAPS: Final = 7
_ATTACHES: Final = 8  # its source, which then changes the creature

_A_SHIELD: Final = 1000  # as toughness
_PACIFIED: Final = terms.CANT_ATTACK | terms.DOESNT_UNTAP


@final
class Impact:
    """One effect on the creatures or players that fit a filter, or with none on its source."""

    def __init__(self, kind: i64, wanted: Filter | None, slot: i64, amount: i64) -> None:
        self.kind = kind
        self.wanted = wanted
        self.slot = slot  # of its target, or -1 if it acts on all that fit
        self.amount = amount  # of damage or toughness
        self.per_x: i64 = 0
        self.power: i64 = 0
        self.keywords: i64 = 0

    def kills(self, creature: Permanent, x: i64) -> bool:
        """Whether a creature that it reaches is lost to its side."""
        amount = self.amount + self.per_x * x
        if self.kind == _DAMAGES:
            return not creature.keywords & terms.TAKES_NO_DAMAGE and is_lethal(creature, amount)
        if self.kind == _RESIZES:
            return amount < 0 and creature.toughness + amount <= creature.damage
        if self.kind == _DESTROYS:
            return not creature.keywords & terms.INDESTRUCTIBLE
        return self.kind == _REMOVES

    def taps(self) -> bool:
        """Whether it keeps a creature out of combat for a while."""
        return self.kind == _TAPS

    def boost(self, source: GameObject) -> "Impact | None":
        """The impact with the stats and keywords that it adds: itself, or that of an Equipment."""
        if self.kind == _ATTACHES:
            for static in source.card.text.statics:
                if static.change is not None and static.who.scope is Scope.HOST:
                    return _of_change(static.change, None, -1)
        return self if self.kind == _RESIZES else None

    def burn(self, x: i64) -> i64:
        """The damage that it can deal to a player."""
        wanted = self.wanted
        if self.kind != _DAMAGES or wanted is None or not wanted.players:
            return 0
        return self.amount + self.per_x * x

    def changes(self, fights: Fights, creature: Permanent, x: i64) -> i64:
        """Whether it `SAVES` a creature or `ENABLES` it to kill, in combat or from the stack."""
        toughness = self.amount + self.per_x * x
        if self.kind != _SHIELDS and (self.kind != _RESIZES or toughness < 0):
            return 0
        if fights.doomed and fights.is_doomed(creature):
            return i64(Outcome.SAVES) if toughness else i64(0)
        if not creature.status & (terms.BLOCKED | terms.BLOCKING):
            return 0
        before = fights.engaged_fate(creature, 0, 0)
        after = fights.engaged_fate(creature, self.power, toughness)
        saved = i64(Outcome.SAVES) if before & ~after & Fate.DIES else i64(0)
        return saved | Outcome.ENABLES if after & ~before & Fate.KILLS else saved

    def fight_of(self, state: State, fighter: Permanent, creature: Permanent) -> i64:
        """The `Fate` of a fighter, if this sets it on a creature."""
        if self.kind != _BITES and self.kind != _FIGHTS:
            return 0
        fate = i64(Fate.KILLS) if bites(state, fighter, creature) else i64(0)
        return (
            fate | Fate.DIES if self.kind == _FIGHTS and bites(state, creature, fighter) else fate
        )

    def wins_with(self, fights: Fights, seat: i64, creature: Permanent) -> bool:
        """Whether this could set one of a seat's creatures on another, to kill it and survive."""
        if self.kind == _BITES or self.kind == _FIGHTS:
            for fighter in fights.armies[seat].creatures:
                if self.fight_of(fights.state, fighter, creature) == Fate.KILLS:
                    return True
        return False

    def reaches(self, state: State, creature: Permanent, source: GameObject, seat: i64) -> bool:
        """Whether a seat could bring it to bear on a creature."""
        wanted = self.wanted
        if wanted is None:
            return creature is source
        if not matches(state, wanted, creature, seat, source):
            return False
        if self.slot < 0:
            return self.kind != _DAMAGES or not is_immune(state, creature, source)
        warded = terms.SHROUD if creature.controller == seat else terms.SHROUD | terms.HEXPROOF
        return not creature.keywords & warded and not is_immune(state, creature, source)


def impacts_of(modes: tuple[Mode, ...]) -> list[Impact]:
    """Those of all these modes."""
    found: list[Impact] = []
    for mode in modes:
        _add_effects(found, mode, mode.effects)
    return found


def impacts_of_casting(card: Card) -> list[Impact]:
    """Those of a card's spell, of what it triggers as it enters, and of an Aura on its host."""
    found = impacts_of(card.spell.modes)
    for ability in card.text.triggered:
        trigger = ability.trigger
        if trigger is not None and trigger.events & terms.ENTERS:
            if trigger.subject.scope is Scope.THIS:
                found += impacts_of(ability.modes)
    for static in card.text.statics:
        if card.enchant is not None and static.change and static.who.scope is Scope.HOST:
            found.append(_of_change(static.change, card.enchant, 0))
    return found


def _add_effects(found: list[Impact], mode: Mode, effects: tuple[Effect, ...]) -> None:
    for effect in effects:
        _add_effects(found, mode, effect.then + effect.otherwise)
        what = effect.what
        if what is None:
            continue
        if what.scope is Scope.EARLIER_TARGET and what.slot < len(mode.targets):
            what = mode.targets[what.slot]
        if what.scope is Scope.THIS:
            if effect.change is not None or effect.kind is EffectKind.REGENERATE:
                _add_effect(found, effect, None, -1)
        elif what.filter is not None and what.filter.zone == terms.BATTLEFIELD:
            if what.scope is Scope.TARGET or what.scope is Scope.EACH:
                _add_effect(found, effect, what.filter, what.slot)


def _add_effect(found: list[Impact], effect: Effect, wanted: Filter | None, slot: i64) -> None:
    kind = effect.kind
    if effect.change is not None:
        found.append(_of_change(effect.change, wanted, slot))
    elif kind is EffectKind.FIGHT:
        found.append(Impact(_FIGHTS, wanted, slot, 0))
    elif kind is EffectKind.DAMAGE and effect.amount.measure is Measure.POWER:
        found.append(Impact(_BITES, wanted, slot, 0))
    elif kind is EffectKind.DAMAGE or kind is EffectKind.LOSE_LIFE:
        found.append(_sized(_DAMAGES, wanted, slot, effect.amount, 1))
    elif kind is EffectKind.PUT_COUNTERS and effect.counter in (Counter.PLUS, Counter.MINUS):
        sign = 1 if effect.counter == Counter.PLUS else -1
        found.append(_sized(_RESIZES, wanted, slot, effect.amount, sign))
        found[-1].power = found[-1].amount
    elif kind is EffectKind.DESTROY:
        found.append(Impact(_DESTROYS, wanted, slot, 0))
    elif kind is EffectKind.MOVE or kind is EffectKind.EXCHANGE:
        found.append(Impact(_REMOVES, wanted, slot, 0))
    elif kind is EffectKind.TAP or kind is EffectKind.FREEZE:
        found.append(Impact(_TAPS, wanted, slot, 0))
    elif kind is EffectKind.ATTACH:
        found.append(Impact(_ATTACHES, wanted, slot, 0))
    elif kind is EffectKind.PREVENT:
        found.append(_sized(_SHIELDS, wanted, slot, effect.amount, 1))
    elif kind is EffectKind.REGENERATE or kind is EffectKind.PROTECT:
        found.append(Impact(_SHIELDS, wanted, slot, _A_SHIELD))


def _of_change(change: Change, wanted: Filter | None, slot: i64) -> Impact:
    if change.control or change.keywords & _PACIFIED:
        return Impact(_REMOVES, wanted, slot, 0)
    impact = _sized(_RESIZES, wanted, slot, change.toughness, 1)
    impact.power = change.power.times
    impact.keywords = change.keywords
    return impact


def _sized(kind: i64, wanted: Filter | None, slot: i64, amount: Amount, sign: i64) -> Impact:
    impact = Impact(kind, wanted, slot, sign * amount.plus)
    if amount.measure is Measure.ONE:
        impact.amount = sign * amount.times
    elif amount.measure is Measure.X:
        impact.per_x = sign * amount.times
    return impact


@final
@mypyc_attr(free_list_len=1)
class Tally:
    """What some impacts could do at best, if a seat used them now."""

    def __init__(
        self, fights: Fights, impacts: list[Impact], source: GameObject, seat: i64, x: i64
    ) -> None:
        self.kills: i64 = 0  # the opposing creatures that one of them could kill
        self.best_kill: i64 = 0  # the size of the largest, or of all where it kills them all
        self.kills_own: i64 = 0  # the size that its own side must lose
        self.turns_fights: i64 = 0
        for impact in impacts:
            self._add(fights, impact, source, seat, x)

    def _add(self, fights: Fights, impact: Impact, source: GameObject, seat: i64, x: i64) -> None:
        state = fights.state
        kills: i64 = 0
        size: i64 = 0
        for other in range(state.seats):
            opposed = fights.are_opposed(seat, other)
            for creature in fights.armies[other].creatures:
                if impact.kills(creature, x) or (
                    opposed and impact.wins_with(fights, seat, creature)
                ):
                    if opposed and impact.reaches(state, creature, source, seat):
                        kills += 1
                        lost = size_of(creature)
                        size = size + lost if impact.slot < 0 else max(size, lost)
                    elif impact.slot < 0 and impact.reaches(state, creature, source, seat):
                        self.kills_own += size_of(creature)
                elif not opposed and impact.changes(fights, creature, x):
                    self.turns_fights += 1 if impact.reaches(state, creature, source, seat) else 0
        self.kills = max(self.kills, kills)
        self.best_kill = max(self.best_kill, size)

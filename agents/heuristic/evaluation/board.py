"""A sketch of the table, on which plays and combats are tried out.

It holds only what all can see, and the burn and tricks in its owner's hand. The game never changes.
"""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from agents.heuristic.evaluation.card_profile import Appraisal
from agents.heuristic.evaluation.evaluator import Evaluator
from agents.heuristic.evaluation.stakes import cushion_of, stake_in
from agents.heuristic.evaluation.values import body_value, head_value
from hydra_env.cards import terms
from hydra_env.engine.combat.attacking import forbids_attacking
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import EMPTY, GameObject, Permanent, index_of
from hydra_env.engine.state.selection import exiled_by
from hydra_env.variants.formats.edh import Generals
from hydra_env.variants.rainbow.draws.fair import Fair
from hydra_env.variants.tables.edge import Edge

NOBODY: Final = -1
EVERYTHING: Final = -1  # as what a side is protected from

_GENERAL_SHARE: Final = 40  # of a General's worth, which dying does not take


@final
class Body:
    """A creature. `power` and `toughness` are those of this turn, and the boosts end with it."""

    def __init__(self, thing: Permanent, appraisal: Appraisal) -> None:
        self.thing = thing
        self.appraisal = appraisal
        self.seat = thing.controller
        self.power = thing.power
        self.toughness = thing.toughness
        self.keywords = thing.keywords
        self.lasting_keywords = thing.keywords
        self.power_boost: i64 = 0
        self.toughness_boost: i64 = 0
        self.damage = thing.damage
        self.shield = thing.shield
        self.regenerates = thing.regeneration > 0
        self.tapped = thing.status & terms.TAPPED != 0
        self.frozen = thing.status & terms.FROZEN != 0
        self.fresh = thing.status & terms.FRESH != 0
        self.leaving = appraisal.fleeting  # it will not be here next turn
        self.gone = False
        self.is_general = False
        self.worth: i64 = 0
        self.legacy: i64 = 0  # the part of its worth that dying does not take
        self.ransom: i64 = 0  # the worth of what it keeps in exile
        self.prey: i64 = NOBODY  # the seat that it attacks
        self.aim: GameObject | None = None  # the Head that it attacks
        self.struck: i64 = 0  # a Head's damage in the combat last worked out
        self.blocked = False  # even if its blockers have gone
        self.blocks: GameObject | None = None
        self.committed = False  # to its attack or its block
        self.dying = False  # in the combat last worked out

    def copy(self) -> Body:
        """An independent copy."""
        twin = Body(self.thing, self.appraisal)
        twin.seat = self.seat
        twin.power = self.power
        twin.toughness = self.toughness
        twin.keywords = self.keywords
        twin.lasting_keywords = self.lasting_keywords
        twin.power_boost = self.power_boost
        twin.toughness_boost = self.toughness_boost
        twin.damage = self.damage
        twin.shield = self.shield
        twin.regenerates = self.regenerates
        twin.tapped = self.tapped
        twin.frozen = self.frozen
        twin.fresh = self.fresh
        twin.leaving = self.leaving
        twin.is_general = self.is_general
        twin.worth = self.worth
        twin.legacy = self.legacy
        twin.ransom = self.ransom
        twin.prey = self.prey
        twin.aim = self.aim
        twin.blocked = self.blocked
        twin.blocks = self.blocks
        twin.committed = self.committed
        return twin

    def boost(self, power: i64, toughness: i64) -> None:
        """+N/+N until end of turn."""
        self.power += power
        self.power_boost += power
        self.toughness += toughness
        self.toughness_boost += toughness

    def loss(self) -> i64:
        """What its death costs its controller."""
        return self.worth - self.legacy

    def is_lost(self) -> bool:
        """Whether it will be gone next turn, after the combat last worked out."""
        return self.leaving or (self.dying and not (self.appraisal.undying and not self.thing.plus))

    def can_attack(self) -> bool:
        """Whether it could be declared an attacker now."""
        if self.tapped or forbids_attacking(self.keywords):
            return False
        return not self.fresh or self.keywords & terms.HASTE != 0

    def can_block(self) -> bool:
        """Whether it could be declared a blocker now."""
        return not self.tapped and not self.keywords & terms.CANT_BLOCK

    def reckon(self, judge: Evaluator) -> i64:
        """Work out its worth afresh, and return the difference."""
        before, appraisal = self.worth, self.appraisal
        power, toughness = self.power - self.power_boost, self.toughness - self.toughness_boost
        self.worth = body_value(judge.weights, power, toughness, self.lasting_keywords)
        if appraisal.is_head:
            self.worth = head_value(toughness)
        self.legacy = appraisal.legacy
        if appraisal.undying and not self.thing.plus:
            card = appraisal.card
            self.legacy += body_value(judge.weights, card.power, card.toughness, card.keywords)
            self.worth -= judge.weights.undying
        if not self.lasting_keywords & (terms.CANT_ACTIVATE | terms.DOESNT_UNTAP):
            self.worth += appraisal.ongoing
        self.worth += self.legacy + self.ransom
        if self.is_general:
            self.legacy += (self.worth - self.legacy) * _GENERAL_SHARE // 100
        if self.leaving:
            self.worth = self.legacy = 0
        return self.worth - before


@final
class Side:
    """A seat. `stake` is how much the sketch's owner cares for it: 100, or below 0 for a foe."""

    def __init__(self, seat: i64, stake: i64, life: i64, hand: i64) -> None:
        self.seat = seat
        self.stake = stake
        self.life = life  # with the cushion, so that it loses at 0
        self.cushion: i64 = 0  # what a partner could give, or a rival in a Tug o' War still lacks
        self.hand = hand
        self.shield: i64 = 0
        self.protection: i64 = 0  # from these colours
        self.pains: i64 = 0  # towards Fair's draws
        self.bodies: list[Body] = []
        self.gains: i64 = 0  # since the sketch was drawn, life apart
        self.combat_gains: i64 = 0  # these three are from the combat last worked out
        self.combat_life: i64 = 0
        self.combat_pains: i64 = 0

    def is_safe_from(self, source: GameObject) -> bool:
        """Whether a source can neither target nor damage the player."""
        return self.protection == EVERYTHING or self.protection & source.colours != 0


@final
class Sketch:
    """The sides are in the order of the seats. One that is out, or out of reach, has no stake."""

    def __init__(self, state: State, judge: Evaluator, seat: i64) -> None:
        self.state = state
        self.judge = judge
        self.weights = judge.weights
        self.seat = seat
        self.sides: list[Side] = []
        self.fog = state.fog  # a mask of seats
        self.heads: i64 = 0  # that the Hydra had when the sketch was drawn
        self.spent: i64 = 0  # the mana that its owner has used since then
        self.burn: i64 = 0  # the life that its owner could still take with spells this turn
        self.trick: Appraisal | None = None  # one that its owner could cast after blocks
        self.pump: i64 = 0  # what that would add to the damage of the combat last worked out
        self.countered = EMPTY  # replaced
        self.has_invulnerable = EMPTY  # what is invulnerable; replaced
        self.generals: Generals | None = None
        self.edge_to_win = False  # combat damage to its prey would give its owner the edge
        self.is_fair = False  # every third pain gives a card
        self.stirred = False  # something has changed that bears on this turn's combat

    def copy(self) -> Sketch:
        """An independent copy."""
        twin = Sketch(self.state, self.judge, self.seat)
        for side in self.sides:
            other = Side(side.seat, side.stake, side.life, side.hand)
            other.cushion = side.cushion
            other.shield = side.shield
            other.protection = side.protection
            other.pains = side.pains
            other.gains = side.gains
            for body in side.bodies:
                other.bodies.append(body.copy())
            twin.sides.append(other)
        twin.fog = self.fog
        twin.heads = self.heads
        twin.spent = self.spent
        twin.burn = self.burn
        twin.countered = self.countered
        twin.has_invulnerable = self.has_invulnerable
        twin.generals = self.generals
        twin.edge_to_win = self.edge_to_win
        twin.is_fair = self.is_fair
        twin.stirred = self.stirred
        return twin

    def body_of(self, thing: GameObject) -> Body | None:
        """The creature that stands for a permanent, while it is on the battlefield."""
        if thing.zone == terms.BATTLEFIELD:
            for side in self.sides:
                for body in side.bodies:
                    if body.thing is thing:
                        return body
        return None

    def shelter(self, thing: GameObject) -> None:
        """A player or a permanent becomes invulnerable."""
        self.has_invulnerable = [*self.has_invulnerable, thing]
        body = self.body_of(thing)
        if body is not None:
            body.keywords |= terms.TAKES_NO_DAMAGE
        elif thing.zone == terms.SEATS:
            self.sides[thing.owner].protection = EVERYTHING

    def is_sheltered(self, thing: GameObject) -> bool:
        """Whether a player or a permanent is out of reach of spells and abilities."""
        return len(self.has_invulnerable) > 0 and index_of(self.has_invulnerable, thing) >= 0

    def add(self, thing: Permanent) -> Body:
        """A creature enters, and counts as a gain."""
        body = Body(thing, self.judge.appraise(thing.info))
        side = self.sides[body.seat]
        side.bodies.append(body)
        side.gains += body.reckon(self.judge)
        return body

    def remove(self, body: Body, loss: i64) -> None:
        """A creature leaves."""
        side = self.sides[body.seat]
        side.bodies.remove(body)
        side.gains -= loss
        body.gone = True
        self.stirred = True


def draw_sketch(state: State, judge: Evaluator, seat: i64) -> Sketch:
    """The table as a seat sees it now."""
    sketch = Sketch(state, judge, seat)
    owner = state.players[seat]
    foes: i64 = 0
    for player in state.players:
        foes += (owner.opponents >> player.seat) & 1
    for player in state.players:
        side = Side(
            player.seat, stake_in(state, owner, player, foes), player.life, len(player.hand)
        )
        side.cushion = cushion_of(state, player, seat)
        side.life += side.cushion
        side.shield = player.shield
        side.protection = player.protection
        for permanent in player.battlefield:
            if permanent.types & terms.CREATURE:
                side.bodies.append(_body(state, judge, permanent))
        sketch.sides.append(side)
    if state.rules.automaton_seat >= 0:
        for body in sketch.sides[state.rules.automaton_seat].bodies:
            sketch.heads += 1 if body.appraisal.is_head else 0
    if state.has_invulnerable:
        _note_shelters(sketch)
    for add_on in state.add_ons:
        if isinstance(add_on, Fair):
            sketch.is_fair = True
            for side in sketch.sides:
                side.pains = len(add_on.pains_of(side.seat))
        elif isinstance(add_on, Generals):
            _note_generals(sketch, add_on)
        elif isinstance(add_on, Edge):
            sketch.edge_to_win = add_on.holder != seat
    return sketch


def _note_generals(sketch: Sketch, generals: Generals) -> None:
    sketch.generals = generals
    for side in sketch.sides:
        for body in side.bodies:
            if generals.is_general(body.thing):
                body.is_general = True
                body.reckon(sketch.judge)


def _note_shelters(sketch: Sketch) -> None:
    for player in sketch.state.players:
        if player.invulnerable:
            sketch.shelter(player.avatar)
        for permanent in player.battlefield:
            if permanent.status & terms.INVULNERABLE:
                sketch.shelter(permanent)


def _body(state: State, judge: Evaluator, permanent: Permanent) -> Body:
    body = Body(permanent, judge.appraise(permanent.info))
    card = permanent.card
    for lasting in permanent.effects:
        if lasting.outlasts_turn:
            continue
        change = lasting.change
        body.power_boost += lasting.power
        body.toughness_boost += lasting.toughness
        body.lasting_keywords &= ~(lasting.keywords & ~card.keywords)
        body.lasting_keywords |= card.keywords & (
            i64(-1) if change.loses_abilities else change.loses
        )
        if change.base_power is not None:
            body.power_boost += lasting.base_power - card.power
            body.toughness_boost += lasting.base_toughness - card.toughness
        if change.control or change.types:
            body.leaving = True
    if body.appraisal.jails:
        for prisoner in exiled_by(state, -permanent.id):
            body.ransom += judge.appraise(prisoner.info).value
    body.reckon(judge)
    if not card.types & terms.CREATURE:
        body.worth = judge.weights.ramp + body.appraisal.ongoing
    combat_target = permanent.combat_target
    if combat_target is not None:
        body.committed = True
        if permanent.status & terms.ATTACKING:
            body.prey = combat_target.controller
            body.aim = None if combat_target.zone == terms.SEATS else combat_target
            body.blocked = permanent.status & terms.BLOCKED != 0
        else:
            body.blocks = combat_target
    return body

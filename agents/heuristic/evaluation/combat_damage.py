"""Who can block whom on a sketch, and how a combat comes out."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from agents.heuristic.evaluation.board import NOBODY, Body, Side, Sketch
from agents.heuristic.evaluation.card_profile import Appraisal, regenerates, self_pump
from agents.heuristic.evaluation.values import LANDWALK, PROTECTION, UNKILLABLE
from hydra_env.cards import mana, terms
from hydra_env.engine.casting.payment import ManaSupply
from hydra_env.engine.continuous import statics
from hydra_env.engine.state.game_state import State
from hydra_env.variants.formats.edh import LETHAL

EARLY: Final = terms.FIRST_STRIKE | terms.DOUBLE_STRIKE

_RARE_EVASION: Final = terms.UNBLOCKABLE | terms.FEAR | terms.INTIMIDATE | LANDWALK | PROTECTION
_BARS: Final = terms.UNBLOCKABLE_BY | terms.PROTECTION_FROM
_EDGE: Final = 20
_NEVER: Final = 1 << 40  # the damage that kills what damage cannot kill


def can_block(state: State, blocker: Body, attacker: Body, evasion: i64) -> bool:
    """Whether a creature may block an attacker that has these keywords."""
    if evasion & terms.FLYING:
        if not blocker.keywords & (terms.FLYING | terms.REACH):
            return False
    elif blocker.keywords & terms.BLOCKS_ONLY_FLYERS:
        return False
    if (evasion ^ blocker.keywords) & terms.SHADOW:
        return False
    if evasion & ~blocker.keywords & terms.HORSEMANSHIP:
        return False
    if evasion & _RARE_EVASION and _slips_past(state, blocker, attacker, evasion):
        return False
    if attacker.thing.text.static_kinds & _BARS:
        return not (
            statics.bars(state, terms.UNBLOCKABLE_BY, attacker.thing, blocker.thing)
            or statics.is_protected(state, attacker.thing, blocker.thing)
        )
    return True


def _slips_past(state: State, blocker: Body, attacker: Body, evasion: i64) -> bool:
    colours = blocker.thing.colours
    if evasion & terms.UNBLOCKABLE or (evasion >> terms.PROTECTION_SHIFT) & colours:
        return True
    if not blocker.thing.types & terms.ARTIFACT:
        if evasion & terms.FEAR and not colours & terms.BLACK:
            return True
        if evasion & terms.INTIMIDATE and not colours & attacker.thing.colours:
            return True
    if evasion & LANDWALK:
        for land in state.players[blocker.seat].battlefield:
            if land.types & terms.LAND and land.all_subtypes:
                if (evasion >> terms.LANDWALK_SHIFT) & land.text.makes & terms.ALL_COLOURS:
                    return True
    return False


def lethal_damage(source: Body, victim: Body) -> i64:
    """How much combat damage from a source kills a creature."""
    keywords = victim.keywords
    if keywords & UNKILLABLE or victim.regenerates:
        return _NEVER
    if (keywords >> terms.PROTECTION_SHIFT) & source.thing.colours:
        return _NEVER
    if source.keywords & terms.DEATHTOUCH:
        return 1 + victim.shield
    return max(victim.toughness - victim.damage, 1) + victim.shield


def _strength(body: Body, early: bool) -> i64:
    """The damage that a creature deals in one of the two rounds."""
    keywords = body.keywords
    if body.dying or body.power <= 0 or keywords & terms.DEALS_NO_COMBAT_DAMAGE:
        return 0
    if early:
        return body.power if keywords & EARLY else i64(0)
    return i64(0) if keywords & EARLY == terms.FIRST_STRIKE else body.power


def unblocked_damage(attacker: Body) -> i64:
    """What an attacker deals if nothing blocks it."""
    if attacker.power <= 0 or attacker.keywords & terms.DEALS_NO_COMBAT_DAMAGE:
        return 0
    return attacker.power * 2 if attacker.keywords & terms.DOUBLE_STRIKE else attacker.power


@final
@mypyc_attr(free_list_len=1)
class Clash:
    """One attacker against its blockers. Fill `blockers`, call `fight`, and read the rest."""

    def __init__(self) -> None:
        self.blockers: list[Body] = []
        self.through: i64 = 0  # damage to the defending player
        self.attacker_loss: i64 = 0
        self.blocker_loss: i64 = 0
        self.attacker_lifelink: i64 = 0
        self.blocker_lifelink: i64 = 0

    def fight(self, attacker: Body) -> None:
        """Work out the fight of a blocked attacker, and mark who is dying."""
        self.through = self.attacker_loss = self.blocker_loss = 0
        self.attacker_lifelink = self.blocker_lifelink = 0
        attacker.dying = False
        keywords = attacker.keywords
        for blocker in self.blockers:
            blocker.dying = False
            keywords |= blocker.keywords
        taken: i64 = 0
        spare: i64 = 0  # first-strike damage that killed nothing yet
        for turn in range(i64(0) if keywords & EARLY else i64(1), i64(2)):
            early = turn == 0
            dealt = _strength(attacker, early)
            dies = False
            for blocker in self.blockers:
                blow = _strength(blocker, early)
                if blow:
                    needed = lethal_damage(blocker, attacker)
                    if needed != _NEVER:
                        taken += blow
                        dies = dies or taken >= needed
                    if blocker.keywords & terms.LIFELINK:
                        self.blocker_lifelink += blow
            if dealt:
                spare = self._strike(attacker, dealt + spare)
                if attacker.keywords & terms.LIFELINK:
                    self.attacker_lifelink += dealt
            if dies:
                attacker.dying = True
                self.attacker_loss = attacker.loss()
                return

    def _strike(self, attacker: Body, damage: i64) -> i64:
        """Kill the dearest blockers first. Returns the damage that stays on a survivor."""
        while True:
            best: Body | None = None
            standing: i64 = 0
            for blocker in self.blockers:
                if not blocker.dying:
                    standing += max(blocker.toughness - blocker.damage, 1)
                    if lethal_damage(attacker, blocker) <= damage:
                        if best is None or blocker.loss() > best.loss():
                            best = blocker
            if best is None:
                if attacker.keywords & terms.TRAMPLE and damage > standing:
                    self.through += damage - standing
                    return standing
                return damage
            best.dying = True
            self.blocker_loss += best.loss()
            damage -= lethal_damage(attacker, best)


def settle(sketch: Sketch) -> None:
    """Work out the combat that the creatures' `prey` and `blocks` describe."""
    for side in sketch.sides:
        side.combat_gains = side.combat_life = side.combat_pains = 0
        for body in side.bodies:
            body.dying = False
            body.struck = 0
    clash = Clash()
    trick = sketch.trick
    saving: i64 = 0
    sketch.pump = 0
    wins_edge = sketch.edge_to_win
    for side in sketch.sides:
        for attacker in side.bodies:
            if attacker.prey == NOBODY:
                continue
            if sketch.fog and sketch.fog & (1 << side.seat | 1 << attacker.prey):
                continue
            defender = sketch.sides[attacker.prey]
            is_safe = defender.is_safe_from(attacker.thing)
            for body in defender.bodies:
                if body.blocks is attacker.thing:
                    clash.blockers.append(body)
            if clash.blockers or attacker.blocked:
                clash.fight(attacker)
                if trick is not None and clash.blockers:
                    own = attacker if side.seat == sketch.seat else clash.blockers[0]
                    saving = max(saving, _with_trick(clash, attacker, own, trick))
                through = i64(0) if is_safe else clash.through
                side.combat_gains -= clash.attacker_loss
                side.combat_life += clash.attacker_lifelink
                defender.combat_gains -= clash.blocker_loss
                defender.combat_life += clash.blocker_lifelink
                side.combat_pains += 1 if attacker.dying else 0
                for body in clash.blockers:
                    defender.combat_pains += 1 if body.dying else 0
                clash.blockers.clear()
            else:
                through = i64(0) if is_safe else unblocked_damage(attacker)
                if attacker.keywords & terms.LIFELINK:
                    side.combat_life += through
                if through and trick is not None and side.seat == sketch.seat:
                    if trick.boost is not None:
                        sketch.pump = trick.boost.power.times
            if attacker.aim is not None:
                _strike_head(defender, attacker, through)
                continue
            defender.combat_life -= through
            if through:
                if attacker.is_general:
                    _wound(sketch, attacker, defender, through)
                if wins_edge and side.seat == sketch.seat:
                    wins_edge = False
                    side.combat_gains += _EDGE
                defender.combat_pains += 1
                side.combat_gains += attacker.appraisal.on_hit
    sketch.sides[sketch.seat].combat_gains += saving * sketch.weights.own_tricks // 100
    for side in sketch.sides:
        if side.shield and side.combat_life < 0:
            side.combat_life = min(side.combat_life + side.shield, 0)


def wounds_left(sketch: Sketch, general: Body, defender: Side) -> i64:
    """How much more combat damage from a General puts a player out."""
    generals = sketch.generals
    dealt = i64(0) if generals is None else generals.damage_from(general.thing.owner, defender.seat)
    return LETHAL - dealt


def _wound(sketch: Sketch, general: Body, defender: Side, damage: i64) -> None:
    """A General's damage counts by the nearer of the two ends."""
    left, judge = wounds_left(sketch, general, defender), sketch.judge
    if damage >= left:
        defender.combat_life -= max(defender.life, 0) + defender.shield
    elif left < defender.life:
        by_life = judge.life(defender.life) - judge.life(defender.life - damage)
        defender.combat_gains -= judge.life(left) - judge.life(left - damage) - by_life


def _strike_head(hydra: Side, attacker: Body, damage: i64) -> None:
    for head in hydra.bodies:
        if head.thing is attacker.aim and damage and not head.dying:
            needed = lethal_damage(attacker, head)
            head.struck += i64(0) if needed == _NEVER else damage
            if head.struck >= needed:
                head.dying = True
                hydra.combat_gains -= head.loss()


def _with_trick(clash: Clash, attacker: Body, own: Body, trick: Appraisal) -> i64:
    """What casting a trick on one of the fighters would gain. The clash ends as it was."""
    boost, keywords = trick.boost, own.keywords
    if boost is None:
        return 0
    before = clash.blocker_loss - clash.attacker_loss
    own.boost(boost.power.times, boost.toughness.times)
    own.keywords |= boost.keywords
    clash.fight(attacker)
    gain = clash.blocker_loss - clash.attacker_loss - before
    own.boost(-boost.power.times, -boost.toughness.times)
    own.keywords = keywords
    clash.fight(attacker)
    return (gain if own is attacker else -gain) - trick.reserve


def expect_abilities(sketch: Sketch) -> None:
    """Take it that each seat's open mana will regenerate or pump one creature after blocks."""
    state = sketch.state
    for side in sketch.sides:
        if side.seat == state.rules.automaton_seat:
            continue
        for body in side.bodies:
            if body.thing.text.activated and not body.keywords & terms.CANT_ACTIVATE:
                if _expect(body, ManaSupply(state, state.players[side.seat])):
                    break


def _expect(body: Body, supply: ManaSupply) -> bool:
    for ability in body.thing.text.activated:
        cost = ability.cost.mana
        if not supply.can_pay(cost):
            continue
        if regenerates(ability):
            body.regenerates = True
            return True
        change = self_pump(ability)
        if change is not None and change.toughness.times >= 0:
            times = i64(1) if ability.once_a_turn else repeats(supply, cost.value, cost.plain)
            body.boost(times * change.power.times, times * change.toughness.times)
            return True
    return False


def repeats(supply: ManaSupply, value: i64, plain: i64) -> i64:
    """How often a cost that can be paid once can be paid, up to ten times."""
    times: i64 = 1
    while times < 10 and (times + 1) * value <= supply.total:
        if not mana.covers(supply.each, (times + 1) * plain):
            break
        times += 1
    return times

"""The rules of combat on a board: who can block whom, and what the damage does."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from agents.heuristic.evaluation.board import NOBODY, Board, Creature, Side
from agents.heuristic.evaluation.card_rating import CardRating, regenerates, self_pump
from agents.heuristic.evaluation.planeswalkers import damage_value
from agents.heuristic.evaluation.values import LANDWALK, PROTECTION, UNKILLABLE
from hydra_env.cards import mana, terms
from hydra_env.cards.model import Counter
from hydra_env.engine.casting.payment import ManaSupply
from hydra_env.engine.continuous import statics
from hydra_env.engine.state.objects import GameObject
from hydra_env.variants.formats.edh import LETHAL

STRIKES_FIRST: Final = terms.FIRST_STRIKE | terms.DOUBLE_STRIKE

_RARE_EVASION: Final = terms.UNBLOCKABLE | terms.FEAR | terms.INTIMIDATE | LANDWALK | PROTECTION
_BLOCK_RESTRICTIONS: Final = terms.UNBLOCKABLE_BY | terms.PROTECTION_FROM
LETHAL_POISON: Final = 10
_FEW: Final = 12  # creatures, among which it does not pay to look for twins
_EDGE: Final = 20  # what winning Jyhad's edge is worth
_UNKILLABLE: Final = 1 << 40  # as the lethal damage of a creature that damage cannot kill


def can_block(board: Board, blocker: Creature, attacker: Creature, evasion: i64) -> bool:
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
    if evasion & _RARE_EVASION and _evades(board, blocker, attacker, evasion):
        return False
    if evasion & terms.SKULK and blocker.power > attacker.power:
        return False
    if board.state.static_kinds & terms.CANT_BLOCK_THESE:
        if statics.relates(
            board.state, terms.CANT_BLOCK_THESE, blocker.permanent, attacker.permanent
        ):
            return False
    if tells_twins_apart(attacker):
        state = board.state
        return not (
            statics.bars(state, terms.UNBLOCKABLE_BY, attacker.permanent, blocker.permanent)
            or statics.is_protected(state, attacker.permanent, blocker.permanent)
        )
    return True


def _evades(board: Board, blocker: Creature, attacker: Creature, evasion: i64) -> bool:
    colours = blocker.permanent.colours
    if evasion & terms.UNBLOCKABLE or (evasion >> terms.PROTECTION_SHIFT) & colours:
        return True
    if not blocker.permanent.types & terms.ARTIFACT:
        if evasion & terms.FEAR and not colours & terms.BLACK:
            return True
        if evasion & terms.INTIMIDATE and not colours & attacker.permanent.colours:
            return True
    return (evasion >> terms.LANDWALK_SHIFT) & board.sides[blocker.seat].land_types != 0


def pair_twins(blockers: list[Creature]) -> None:
    """Give each of many blockers, as its `twin`, the last one before it that fights just alike."""
    latest: list[Creature] = []  # of each kind
    for blocker in blockers:
        blocker.twin = None
        if len(blockers) <= _FEW:
            continue
        for at in range(i64(len(latest))):
            if _fight_alike(latest[at], blocker):
                blocker.twin = latest[at]
                latest[at] = blocker
                break
        else:
            latest.append(blocker)


def _fight_alike(one: Creature, other: Creature) -> bool:
    """Whether all is equal that `can_block` and `Block` read of one seat's blockers."""
    return (
        one.worth == other.worth
        and one.death_value == other.death_value
        and one.power == other.power
        and one.toughness == other.toughness
        and one.keywords == other.keywords
        and one.damage == other.damage
        and one.shield == other.shield
        and one.regenerates == other.regenerates
        and one.permanent.colours == other.permanent.colours
        and one.permanent.types == other.permanent.types
    )


def tells_twins_apart(attacker: Creature) -> bool:
    """Whether a static ability, which may read anything of a creature, says who can block it."""
    return attacker.permanent.text.static_kinds & _BLOCK_RESTRICTIONS != 0


def lethal_damage(source: Creature, victim: Creature) -> i64:
    """How much combat damage from a source kills a creature."""
    keywords = victim.keywords
    if keywords & UNKILLABLE or victim.regenerates:
        return _UNKILLABLE
    if (keywords >> terms.PROTECTION_SHIFT) & source.permanent.colours:
        return _UNKILLABLE
    if source.keywords & terms.DEATHTOUCH and not victim.is_kept:
        return 1 + victim.shield
    return max(victim.toughness - victim.damage, 1) + victim.shield


def can_share(source: Creature, group: list[Creature], damage: i64) -> bool:
    """Whether some creatures can divide a source's damage among them, and all survive."""
    for creature in group:
        damage -= lethal_damage(source, creature) - 1
    return damage <= 0


def _damage_in_step(creature: Creature, first_strike: bool) -> i64:
    """The damage that a creature deals in the first-strike or the regular damage step."""
    keywords = creature.keywords
    if creature.dying or creature.power <= 0 or keywords & terms.DEALS_NO_COMBAT_DAMAGE:
        return 0
    if first_strike:
        return creature.power if keywords & STRIKES_FIRST else i64(0)
    return i64(0) if keywords & STRIKES_FIRST == terms.FIRST_STRIKE else creature.power


def unblocked_damage(attacker: Creature) -> i64:
    """What an attacker deals if nothing blocks it."""
    if attacker.power <= 0 or attacker.keywords & terms.DEALS_NO_COMBAT_DAMAGE:
        return 0
    return attacker.power * 2 if attacker.keywords & terms.DOUBLE_STRIKE else attacker.power


@final
@mypyc_attr(free_list_len=1)
class Block:
    """One attacker against its blockers. Fill `blockers`, call `resolve`, and read the rest."""

    def __init__(self) -> None:
        self.blockers: list[Creature] = []
        self.through: i64 = 0  # damage to the defending player
        self.attacker_loss: i64 = 0
        self.blocker_loss: i64 = 0
        self.attacker_lifelink: i64 = 0
        self.blocker_lifelink: i64 = 0

    def resolve(self, attacker: Creature) -> None:
        """Deal the combat damage, and mark the creatures that are `dying`."""
        self.through = self.attacker_loss = self.blocker_loss = 0
        self.attacker_lifelink = self.blocker_lifelink = 0
        attacker.dying = False
        keywords = attacker.keywords
        for blocker in self.blockers:
            blocker.dying = False
            keywords |= blocker.keywords
        taken: i64 = 0
        carried: i64 = 0  # first-strike damage that killed nothing yet
        for step in range(i64(0) if keywords & STRIKES_FIRST else i64(1), i64(2)):
            first_strike = step == 0
            dealt = _damage_in_step(attacker, first_strike)
            dies = False
            for blocker in self.blockers:
                damage = _damage_in_step(blocker, first_strike)
                if damage:
                    needed = lethal_damage(blocker, attacker)
                    if needed != _UNKILLABLE:
                        taken += damage
                        dies = dies or taken >= needed
                    if blocker.keywords & terms.LIFELINK:
                        self.blocker_lifelink += damage
            if dealt:
                carried = self._assign(attacker, dealt + carried)
                if attacker.keywords & terms.LIFELINK:
                    self.attacker_lifelink += dealt
            if dies:
                attacker.dying = True
                self.attacker_loss = attacker.loss()
                return

    def _assign(self, attacker: Creature, damage: i64) -> i64:
        """Kill the most valuable blockers first. Returns the damage left on a survivor."""
        if attacker.is_steered and self.blockers and not attacker.keywords & terms.TRAMPLE:
            return self._assign_kindly(attacker, damage)
        while True:
            best: Creature | None = None
            absorbed: i64 = 0
            for blocker in self.blockers:
                if not blocker.dying:
                    absorbed += max(blocker.toughness - blocker.damage, 1)
                    if lethal_damage(attacker, blocker) <= damage:
                        if best is None or blocker.loss() > best.loss():
                            best = blocker
            if best is None:
                if attacker.keywords & terms.TRAMPLE and damage > absorbed:
                    self.through += damage - absorbed
                    return absorbed
                return damage
            best.dying = True
            self.blocker_loss += best.loss()
            damage -= lethal_damage(attacker, best)

    def _assign_kindly(self, attacker: Creature, damage: i64) -> i64:
        """The heroes share the damage out, or give it all to the blocker that they miss least."""
        if can_share(attacker, self.blockers, damage):
            return damage
        victim = self.blockers[0]
        for blocker in self.blockers:
            if blocker.dying:
                return 0
            victim = blocker if blocker.loss() < victim.loss() else victim
        victim.dying = True
        self.blocker_loss += victim.loss()
        return 0


def resolve_combat(board: Board) -> None:
    """Work out the combat that the creatures' `attacks` and `blocks` describe."""
    for side in board.sides:
        side.combat_gains = side.combat_life = side.combat_pains = 0
        for creature in side.creatures:
            creature.dying = False
            creature.head_damage = 0
    block = Block()
    trick = board.trick
    saving: i64 = 0
    board.pump = 0
    wins_edge = board.edge_to_win
    team: list[Creature] | None = None  # that blocks a challenge deck's attackers
    for side in board.sides:
        for attacker in side.creatures:
            if attacker.attacks == NOBODY:
                continue
            if board.fog and board.fog & (1 << side.seat | 1 << attacker.attacks):
                continue
            defender = board.sides[attacker.attacks]
            is_safe = defender.is_safe_from(attacker.permanent)
            if attacker.is_steered and team is None:
                team = board.blockers_for(defender)
            for creature in team or defender.creatures:
                if creature.blocks is attacker.permanent:
                    block.blockers.append(creature)
            if block.blockers or attacker.blocked:
                block.resolve(attacker)
                if trick is not None and block.blockers:
                    own = attacker if side.seat == board.seat else block.blockers[0]
                    saving = max(saving, _with_trick(block, attacker, own, trick))
                through = i64(0) if is_safe else block.through
                side.combat_gains -= block.attacker_loss
                side.combat_life += block.attacker_lifelink
                defender.combat_gains -= block.blocker_loss
                defender.combat_life += block.blocker_lifelink
                side.combat_pains += 1 if attacker.dying else 0
                for creature in block.blockers:
                    defender.combat_pains += 1 if creature.dying else 0
                block.blockers.clear()
            else:
                through = i64(0) if is_safe else unblocked_damage(attacker)
                if attacker.keywords & terms.LIFELINK:
                    side.combat_life += through
                if through and trick is not None and side.seat == board.seat:
                    if trick.boost is not None:
                        board.pump = trick.boost.power.times
            if attacker.head is not None:
                if attacker.head.types & terms.PLANESWALKER:
                    _damage_planeswalker(side, attacker, attacker.head, defender, through)
                else:
                    _damage_head(defender, attacker, through)
                continue
            if through and attacker.keywords & terms.INFECT:
                through = _poison_as_life(board, defender, through)
            defender.combat_life -= through
            if through:
                if attacker.is_general:
                    _deal_general_damage(board, attacker, defender, through)
                if wins_edge and side.seat == board.seat:
                    wins_edge = False
                    side.combat_gains += _EDGE
                defender.combat_pains += 1
                side.combat_gains += attacker.rating.on_hit
    board.sides[board.seat].combat_gains += saving * board.weights.own_tricks // 100
    for side in board.sides:
        if side.shield and side.combat_life < 0:
            side.combat_life = min(side.combat_life + side.shield, 0)


def general_damage_left(board: Board, general: Creature, defender: Side) -> i64:
    """How much more combat damage from a General puts a player out."""
    generals = board.generals
    if generals is None:
        return LETHAL
    return LETHAL - generals.damage_from(generals.place_of(general.permanent), defender.seat)


def _deal_general_damage(board: Board, general: Creature, defender: Side, damage: i64) -> None:
    """Value a General's damage by life or by its own limit, whichever runs out first."""
    left, evaluator = general_damage_left(board, general, defender), board.evaluator
    if damage >= left:
        defender.combat_life -= max(defender.life, 0) + defender.shield
    elif left < defender.life:
        by_life = evaluator.life(defender.life) - evaluator.life(defender.life - damage)
        defender.combat_gains -= evaluator.life(left) - evaluator.life(left - damage) - by_life


def _poison_as_life(board: Board, defender: Side, poison: i64) -> i64:
    """The damage that would bring a player as much nearer to losing."""
    left = max(LETHAL_POISON - board.state.players[defender.seat].memory.count(Counter.POISON), 1)
    return (min(poison, left) * max(defender.life, 1) + left - 1) // left


def damage_to(planeswalker: GameObject, side: Side) -> i64:
    """What a side's attackers have dealt to a planeswalker in the last `resolve_combat`."""
    total: i64 = 0
    for creature in side.creatures:
        total += creature.head_damage if creature.head is planeswalker else 0
    return total


def _damage_planeswalker(
    side: Side, attacker: Creature, planeswalker: GameObject, defender: Side, damage: i64
) -> None:
    defender.combat_gains -= damage_value(planeswalker, damage_to(planeswalker, side), damage)
    attacker.head_damage = damage


def _damage_head(deck: Side, attacker: Creature, damage: i64) -> None:
    for head in deck.creatures:
        if head.permanent is attacker.head and damage and not head.dying:
            needed = lethal_damage(attacker, head)
            head.head_damage += i64(0) if needed == _UNKILLABLE else damage
            if head.head_damage >= needed:
                head.dying = True
                deck.combat_gains -= head.loss()


def _with_trick(block: Block, attacker: Creature, own: Creature, trick: CardRating) -> i64:
    """What casting a trick on `own` would gain. The block is left as it was."""
    boost, keywords = trick.boost, own.keywords
    if boost is None:
        return 0
    before = block.blocker_loss - block.attacker_loss
    own.boost(boost.power.times, boost.toughness.times)
    own.keywords |= boost.keywords
    block.resolve(attacker)
    gain = block.blocker_loss - block.attacker_loss - before
    own.boost(-boost.power.times, -boost.toughness.times)
    own.keywords = keywords
    block.resolve(attacker)
    return (gain if own is attacker else -gain) - trick.hold_value


def assume_abilities(board: Board) -> None:
    """Assume that each seat's open mana will regenerate or pump one creature after blocks."""
    state = board.state
    for side in board.sides:
        if side.seat == state.rules.automaton_seat:
            continue
        for creature in side.creatures:
            if creature.permanent.text.activated and not creature.keywords & terms.CANT_ACTIVATE:
                if _assume_ability(creature, ManaSupply(state, state.players[side.seat])):
                    break


def _assume_ability(creature: Creature, supply: ManaSupply) -> bool:
    for ability in creature.permanent.text.activated:
        cost = ability.cost.mana
        if not supply.can_pay(cost):
            continue
        if regenerates(ability):
            creature.regenerates = True
            return True
        change = self_pump(ability)
        if change is not None and change.toughness.times >= 0:
            times = i64(1) if ability.once_a_turn else repeats(supply, cost.value, cost.plain)
            creature.boost(times * change.power.times, times * change.toughness.times)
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

"""What can happen on a board: to a permanent, to a life total, or to the game as a whole."""

from typing import Final

from mypy_extensions import i64

from agents.heuristic.evaluation.board import NOBODY, Board, Creature, Side
from agents.heuristic.evaluation.card_rating import is_undying
from agents.heuristic.evaluation.evaluator import HORDE
from agents.heuristic.evaluation.planeswalkers import planeswalker_value
from agents.heuristic.evaluation.purposes import HARMS
from hydra_env.cards import terms
from hydra_env.cards.model import Change, Scope
from hydra_env.engine.state.knowledge import knows
from hydra_env.engine.state.objects import GameObject, Permanent
from hydra_env.engine.state.selection import evaluate, exiled_by, fits, holds
from hydra_env.variants.tables.tug_of_war import TugOfWar

_USUAL_DRAW: Final = 120  # the worth of the card that a claim takes the place of
_HOPELESS: Final = 300  # how far behind a player must be for a draw to be worth having


def damage(board: Board, source: GameObject, creature: Creature, amount: i64) -> None:
    """Deal noncombat damage. `remove_dead` must follow."""
    keywords = creature.keywords
    if keywords & terms.TAKES_NO_DAMAGE or (keywords >> terms.PROTECTION_SHIFT) & source.colours:
        return
    prevented = min(creature.shield, max(amount, 0))
    creature.shield -= prevented
    if amount > prevented:
        is_deadly = source.keywords & terms.DEATHTOUCH != 0 and not creature.is_kept
        creature.damage += creature.toughness if is_deadly else amount - prevented
        board.affects_combat = True


def damage_deck(board: Board, source: GameObject, amount: i64) -> None:
    """Damage mills the Horde, or goes to Xenagos, the best Head that it kills, or the weakest."""
    deck = board.sides[board.state.rules.automaton_seat]
    if board.deck == HORDE:
        deck.life -= amount
        board.affects_combat = True
        return
    best: Creature | None = None
    best_value: i64 = 0
    for creature in deck.creatures:
        left = creature.toughness - creature.damage
        if board.is_target(creature) and not creature.rating.is_reveler and left > 0:
            value = creature.loss() if left + creature.shield <= amount else -left
            if best is None or value > best_value:
                best, best_value = creature, value
    if best is not None:
        damage(board, source, best, amount)


def destroy(board: Board, creature: Creature, regeneration: bool = True) -> None:
    """Destroy a creature, if it can be."""
    if creature.keywords & terms.INDESTRUCTIBLE:
        return
    if regeneration and creature.regenerates and not creature.keywords & terms.CANT_REGENERATE:
        creature.regenerates = False
        creature.damage = 0
        creature.tapped = True
        leave_combat(creature)
    else:
        kill(board, creature)


def kill(board: Board, creature: Creature) -> None:
    """A creature dies, and not as a sacrifice."""
    board.remove(creature, creature.loss())
    board.sides[creature.seat].pains += 1


def heal(board: Board, thing: GameObject, points: i64) -> None:
    """A Rainbow heals a creature, or a player up to the starting total."""
    creature = board.creature_of(thing)
    if creature is not None:
        creature.damage = max(creature.damage - points, 0)
    elif thing.zone == terms.SEATS:
        side = board.sides[thing.owner]
        missing = board.state.players[thing.owner].starting_life - side.life + side.life_buffer
        side.life += max(min(points, missing), 0) if side.life > 0 else 0


def take_life(board: Board, side: Side, amount: i64, feeds: bool) -> None:
    """A player loses life. In Tug o' War only damage that `feeds` a rival goes below 0."""
    if not feeds and isinstance(board.state.rules.table, TugOfWar):
        amount = min(amount, max(side.life - side.life_buffer, 0))
    side.life -= amount
    board.affects_combat = True


def give_life(board: Board, side: Side, amount: i64) -> None:
    """A player gains life. In a Tug o' War, that brings the goal nearer."""
    side.life += amount
    if side.seat == board.seat and isinstance(board.state.rules.table, TugOfWar):
        for other in board.sides:
            if other.stake < 0 and board.state.living == 2:
                nearer = min(amount, other.life_buffer)
                other.life_buffer -= nearer
                other.life -= nearer


def leave_combat(creature: Creature) -> None:
    """Stop attacking or blocking."""
    creature.attacks = NOBODY
    creature.blocks = None


def remove_dead(board: Board) -> None:
    """Remove the creatures that have lethal damage or no toughness."""
    for side in board.sides:
        at: i64 = len(side.creatures)
        while at > 0:
            at -= 1
            creature = side.creatures[at]
            if creature.toughness <= 0:
                kill(board, creature)
            elif creature.damage >= creature.toughness:
                destroy(board, creature)


def grow(board: Board, creature: Creature, power: i64, toughness: i64) -> None:
    """+N/+N permanently."""
    creature.power += power
    creature.toughness += toughness
    if creature.toughness > 0:
        board.sides[creature.seat].gains += creature.revalue(board.weights)
    board.affects_combat = True


def apply(board: Board, creature: Creature, what: Change, source: GameObject, lasts: bool) -> None:
    """Start a continuous effect on a creature. Unless it `lasts`, it ends with the turn."""
    state, permanent = board.state, creature.permanent
    power, toughness = evaluate(state, what.power, source), evaluate(state, what.toughness, source)
    if what.base_power is not None and what.base_toughness is not None:
        power += evaluate(state, what.base_power, source) - permanent.card.power
        toughness += evaluate(state, what.base_toughness, source) - permanent.card.toughness
    kept = i64(0) if what.loses_abilities else i64(-1)
    creature.keywords = (creature.keywords & kept | what.keywords) & ~what.loses
    board.affects_combat = True
    if lasts:
        creature.lasting_keywords = (creature.lasting_keywords & kept | what.keywords) & ~what.loses
        grow(board, creature, power, toughness)
    else:
        creature.boost(power, toughness)
        for ability in what.abilities:
            if is_undying(ability) and not permanent.plus and not permanent.types & terms.TOKEN:
                creature.death_value = creature.rating.value + board.weights.power
    if what.control and creature.seat != source.controller and not board.is_target(creature):
        _gain_control(board, creature, source.controller, lasts)


def exchange(board: Board, pair: list[GameObject]) -> None:
    """Two creatures swap controllers."""
    if len(pair) == 2:
        one, other = board.creature_of(pair[0]), board.creature_of(pair[1])
        if one is not None and other is not None and one.seat != other.seat:
            if board.is_target(one) or board.is_target(other):
                return
            seat = one.seat
            _gain_control(board, one, other.seat, True)
            _gain_control(board, other, seat, True)


def _gain_control(board: Board, creature: Creature, seat: i64, lasts: bool) -> None:
    if lasts:
        board.remove(creature, creature.worth)
        board.sides[seat].gains += creature.worth
    else:
        # Its owner keeps a stand-in, which takes part in nothing until it untaps.
        owner, creature = creature, creature.copy()
        owner.tapped = True
        creature.leaving = True
        creature.worth = creature.death_value = 0
        owner.permanent = owner.permanent.copy()
    creature.seat = seat
    creature.is_steered = False
    creature.summoning_sick = True
    leave_combat(creature)
    board.sides[seat].creatures.append(creature)


def attach(board: Board, attachment: Permanent, creature: Creature) -> None:
    """Give a creature what an Aura or an Equipment gives its host."""
    for static in attachment.text.statics:
        what, who = static.change, static.who
        if what is None or who.scope is not Scope.HOST:
            continue
        if who.filter is None or fits(board.state, who.filter, creature.permanent, attachment):
            if holds(board.state, static.condition, attachment):
                apply(board, creature, what, attachment, True)
                board.sides[creature.seat].gains += 25 * i64(len(what.abilities))


def detach(board: Board, attachment: Permanent) -> bool:
    """Take from its host what an attachment gives it. Says whether there was such a host."""
    creature = None if attachment.host is None else board.creature_of(attachment.host)
    if creature is None:
        return False
    for static in attachment.text.statics:
        what = static.change
        if what is None or static.who.scope is not Scope.HOST:
            continue
        lost = what.keywords & ~creature.permanent.card.keywords
        creature.keywords &= ~lost
        creature.lasting_keywords &= ~lost
        power = evaluate(board.state, what.power, attachment)
        grow(board, creature, -power, -evaluate(board.state, what.toughness, attachment))
        if what.control and creature.permanent.owner != creature.seat:
            _gain_control(board, creature, creature.permanent.owner, True)
    return True


def shed_fragile_auras(board: Board, creature: Creature) -> None:
    """Remove the Auras that are sacrificed when the creature that they enchant is targeted."""
    for player in board.state.players:
        for permanent in player.battlefield:
            is_attached = permanent.host is creature.permanent
            if is_attached and board.evaluator.rate(permanent.info).fragile:
                detach(board, permanent)


def lose_noncreature(board: Board, permanent: Permanent, share: i64) -> None:
    """A noncreature permanent leaves, and its controller loses this percentage of its worth."""
    rating = board.evaluator.rate(permanent.info)
    worth = rating.ongoing + planeswalker_value(permanent)
    if detach(board, permanent):
        worth = 0 if permanent.card.enchant is not None else worth // 2
        if share < 100 and rating.purpose & HARMS:
            worth = -rating.value  # it will simply be cast again
    elif permanent.text.makes:
        worth += board.weights.ramp if permanent.types & terms.LAND else 0
        worth += min(board.sides[permanent.controller].hand, 4) * board.weights.mana_source // 2
    elif permanent.text.events & terms.LEAVES:
        for card in exiled_by(board.state, permanent.id):
            worth += board.evaluator.rate(card.info).value if knows(board.seat, card) else 0
    board.sides[permanent.controller].gains -= worth * share // 100


def claim(board: Board, side: Side, card: GameObject) -> None:
    """A card of the ante becomes the next draw. The stakes themselves all go back."""
    side.gains += (board.evaluator.rate(card.info).value - _USUAL_DRAW) // 2


def subgame(board: Board, caster: Side) -> None:
    """Each player within reach is as likely as not to lose half their life."""
    in_range = board.state.players[caster.seat].in_range
    for side in board.sides:
        if (in_range >> side.seat) & 1 and board.state.rules.automaton_seat < 0:
            side.life -= max(side.life - side.life_buffer, 0) // 4


def draw_game(board: Board, caster: Side) -> None:
    """A draw is a gain only to a player who is far behind."""
    if board.state.rules.automaton_seat >= 0:
        caster.gains -= _HOPELESS
        return
    opponents = board.state.players[caster.seat].opponents
    best: i64 = 0
    for side in board.sides:
        if (opponents >> side.seat) & 1:
            best = max(best, _strength(board, side))
    caster.gains += best - _strength(board, caster) - _HOPELESS


def _strength(board: Board, side: Side) -> i64:
    total = board.evaluator.life(max(side.life, 1)) + side.hand * board.weights.card
    for creature in side.creatures:
        total += creature.worth
    return total

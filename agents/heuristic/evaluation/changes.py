"""What can happen to a permanent or a life total on a sketch: damage, death, a change, a move."""

from mypy_extensions import i64

from agents.heuristic.evaluation.board import NOBODY, Body, Side, Sketch
from agents.heuristic.evaluation.card_profile import HARMS, is_undying
from hydra_env.cards import terms
from hydra_env.cards.model import Change, Scope
from hydra_env.engine.state.objects import GameObject, Permanent
from hydra_env.engine.state.selection import evaluate, exiled_by, fits, holds
from hydra_env.variants.tables.tug_of_war import TugOfWar


def damage(sketch: Sketch, source: GameObject, body: Body, amount: i64) -> None:
    """Deal damage outside combat. `bury` then removes the dead."""
    keywords = body.keywords
    if keywords & terms.TAKES_NO_DAMAGE or (keywords >> terms.PROTECTION_SHIFT) & source.colours:
        return
    prevented = min(body.shield, max(amount, 0))
    body.shield -= prevented
    if amount > prevented:
        body.damage += body.toughness if source.keywords & terms.DEATHTOUCH else amount - prevented
        sketch.stirred = True


def damage_hydra(sketch: Sketch, source: GameObject, amount: i64) -> None:
    """The dearest Head that it would kill takes the Hydra's damage, or else the weakest."""
    best: Body | None = None
    best_value: i64 = 0
    for body in sketch.sides[sketch.state.rules.automaton_seat].bodies:
        left = body.toughness - body.damage
        if body.appraisal.is_head and left > 0:
            value = body.loss() if left + body.shield <= amount else -left
            if best is None or value > best_value:
                best, best_value = body, value
    if best is not None:
        damage(sketch, source, best, amount)


def destroy(sketch: Sketch, body: Body, regeneration: bool = True) -> None:
    """Destroy a creature, if it can be."""
    if body.keywords & terms.INDESTRUCTIBLE:
        return
    if regeneration and body.regenerates and not body.keywords & terms.CANT_REGENERATE:
        body.regenerates = False
        body.damage = 0
        body.tapped = True
        leave_combat(body)
    else:
        kill(sketch, body)


def kill(sketch: Sketch, body: Body) -> None:
    """A creature dies, and not as a sacrifice."""
    sketch.remove(body, body.loss())
    sketch.sides[body.seat].pains += 1


def heal(sketch: Sketch, thing: GameObject, points: i64) -> None:
    """A Rainbow heals a creature, or a player up to the starting total."""
    body = sketch.body_of(thing)
    if body is not None:
        body.damage = max(body.damage - points, 0)
    elif thing.zone == terms.SEATS:
        side = sketch.sides[thing.owner]
        missing = sketch.state.players[thing.owner].starting_life - side.life + side.cushion
        side.life += max(min(points, missing), 0) if side.life > 0 else 0


def take_life(sketch: Sketch, side: Side, amount: i64, feeds: bool) -> None:
    """A player loses life. In a Tug o' War, only damage that `feeds` another goes beyond 0."""
    if not feeds and isinstance(sketch.state.rules.table, TugOfWar):
        amount = min(amount, max(side.life - side.cushion, 0))
    side.life -= amount
    sketch.stirred = True


def give_life(sketch: Sketch, side: Side, amount: i64) -> None:
    """A player gains life. In a Tug o' War, that brings the goal nearer."""
    side.life += amount
    if side.seat == sketch.seat and isinstance(sketch.state.rules.table, TugOfWar):
        for other in sketch.sides:
            if other.stake < 0 and sketch.state.living == 2:
                nearer = min(amount, other.cushion)
                other.cushion -= nearer
                other.life -= nearer


def leave_combat(body: Body) -> None:
    """Stop attacking or blocking."""
    body.prey = NOBODY
    body.blocks = None


def bury(sketch: Sketch) -> None:
    """Remove the creatures that have lethal damage or no toughness."""
    for side in sketch.sides:
        at: i64 = len(side.bodies)
        while at > 0:
            at -= 1
            body = side.bodies[at]
            if body.toughness <= 0:
                kill(sketch, body)
            elif body.damage >= body.toughness:
                destroy(sketch, body)


def grow(sketch: Sketch, body: Body, power: i64, toughness: i64) -> None:
    """+N/+N for good."""
    body.power += power
    body.toughness += toughness
    if body.toughness > 0:
        sketch.sides[body.seat].gains += body.reckon(sketch.judge)
    sketch.stirred = True


def change(sketch: Sketch, body: Body, what: Change, context: GameObject, lasting: bool) -> None:
    """Start a continuous effect on a creature."""
    state = sketch.state
    power, toughness = (
        evaluate(state, what.power, context),
        evaluate(state, what.toughness, context),
    )
    if what.base_power is not None and what.base_toughness is not None:
        power += evaluate(state, what.base_power, context) - body.thing.card.power
        toughness += evaluate(state, what.base_toughness, context) - body.thing.card.toughness
    body.keywords = ((0 if what.loses_abilities else body.keywords) | what.keywords) & ~what.loses
    sketch.stirred = True
    if lasting:
        kept = 0 if what.loses_abilities else body.lasting_keywords
        body.lasting_keywords = (kept | what.keywords) & ~what.loses
        grow(sketch, body, power, toughness)
    else:
        body.boost(power, toughness)
        for ability in what.abilities:
            if is_undying(ability) and not body.thing.plus and not body.thing.types & terms.TOKEN:
                body.legacy = body.appraisal.value + sketch.weights.power
    if what.control and body.seat != context.controller and not body.appraisal.is_head:
        _seize(sketch, body, context.controller, lasting)


def exchange(sketch: Sketch, pair: list[GameObject]) -> None:
    """Two creatures swap controllers."""
    if len(pair) == 2:
        one, other = sketch.body_of(pair[0]), sketch.body_of(pair[1])
        if one is not None and other is not None and one.seat != other.seat:
            if one.appraisal.is_head or other.appraisal.is_head:
                return
            seat = one.seat
            _seize(sketch, one, other.seat, True)
            _seize(sketch, other, seat, True)


def _seize(sketch: Sketch, body: Body, seat: i64, lasting: bool) -> None:
    if lasting:
        sketch.remove(body, body.worth)
        sketch.sides[seat].gains += body.worth
    else:
        # Its owner keeps a stand-in, which takes part in nothing until it untaps.
        owner, body = body, body.copy()
        owner.tapped = True
        body.leaving = True
        body.worth = body.legacy = 0
        owner.thing = owner.thing.copy()
    body.gone = False
    body.seat = seat
    body.fresh = True
    leave_combat(body)
    sketch.sides[seat].bodies.append(body)


def attach(sketch: Sketch, attachment: Permanent, body: Body) -> None:
    """Give a creature what an Aura or an Equipment gives its host."""
    for static in attachment.text.statics:
        what, who = static.change, static.who
        if what is None or who.scope is not Scope.HOST:
            continue
        if who.filter is None or fits(sketch.state, who.filter, body.thing, attachment):
            if holds(sketch.state, static.condition, attachment):
                change(sketch, body, what, attachment, True)
                sketch.sides[body.seat].gains += 25 * i64(len(what.abilities))


def detach(sketch: Sketch, attachment: Permanent) -> bool:
    """Take from its host what an attachment gives it. Says whether there was such a host."""
    body = None if attachment.host is None else sketch.body_of(attachment.host)
    if body is None:
        return False
    for static in attachment.text.statics:
        what = static.change
        if what is None or static.who.scope is not Scope.HOST:
            continue
        lost = what.keywords & ~body.thing.card.keywords
        body.keywords &= ~lost
        body.lasting_keywords &= ~lost
        power = evaluate(sketch.state, what.power, attachment)
        grow(sketch, body, -power, -evaluate(sketch.state, what.toughness, attachment))
        if what.control and body.thing.owner != body.seat:
            _seize(sketch, body, body.thing.owner, True)
    return True


def shed_fragile_auras(sketch: Sketch, body: Body) -> None:
    """A creature has been targeted, and the Auras that cannot bear that fall off."""
    for player in sketch.state.players:
        for permanent in player.battlefield:
            if permanent.host is body.thing and sketch.judge.appraise(permanent.info).fragile:
                detach(sketch, permanent)


def lose_other(sketch: Sketch, permanent: Permanent, share: i64) -> None:
    """A permanent that is no creature leaves, and this share of its worth with it."""
    appraisal = sketch.judge.appraise(permanent.info)
    worth = appraisal.ongoing
    if detach(sketch, permanent):
        worth = 0 if permanent.card.enchant is not None else worth // 2
        if share < 100 and appraisal.purpose & HARMS:
            worth = -appraisal.value  # it will simply be cast again
    elif permanent.text.makes:
        worth += sketch.weights.ramp if permanent.types & terms.LAND else 0
        worth += min(sketch.sides[permanent.controller].hand, 4) * sketch.weights.mana_source // 2
    elif permanent.text.events & terms.LEAVES:
        for card in exiled_by(sketch.state, permanent.id):
            worth += sketch.judge.appraise(card.info).value
    sketch.sides[permanent.controller].gains -= worth * share // 100

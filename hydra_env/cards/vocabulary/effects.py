"""What spells and abilities do."""

from dataclasses import replace

from hydra_env.cards import model, terms
from hydra_env.cards.mana import mana
from hydra_env.cards.model import (
    HUGE,
    Ability,
    Card,
    Condition,
    Counter,
    Effect,
    EffectKind,
    Selector,
)
from hydra_env.cards.vocabulary.amounts import Number, amount
from hydra_env.cards.vocabulary.changes import Changes, combined, gets
from hydra_env.cards.vocabulary.selectors import (
    Noun,
    Selection,
    affected,
    cards,
    only,
    selector,
    the_rest,
    this,
    you,
)


def _on(
    kind: EffectKind, what: Selection, number: Number = 0, *, how: int = 0, zone: int = 0
) -> Effect:
    return Effect(kind, what=selector(what), amount=amount(number), how=how, zone=zone)


def all_of(*effects: Effect) -> Effect:
    """Several effects in order, where one is expected."""
    return Effect(EffectKind.ALL, then=effects)


def at_once(first: Effect, *others: Effect) -> Effect:
    """One instruction that damages several things, or destroys them, in a single event."""
    if {each.kind for each in (first, *others)} not in ({EffectKind.DAMAGE}, {EffectKind.DESTROY}):
        raise ValueError("at_once() joins damage with damage, or destroy with destroy")
    return all_of(first, *(replace(each, how=each.how | model.WITH_PREVIOUS) for each in others))


# Damage and life


def damage(
    number: Number, what: Selection, *, by: Selector = this, regeneration: bool = True
) -> Effect:
    """The source, or `by`, deals damage, and perhaps keeps what it damages from regenerating."""
    how = 0 if regeneration else model.NO_REGENERATION
    return Effect(EffectKind.DAMAGE, by=by, what=selector(what), amount=amount(number), how=how)


def fight(first: Selector, second: Selector) -> Effect:
    """Two creatures each deal damage equal to their power to the other."""
    return Effect(EffectKind.FIGHT, by=first, what=second)


def gain_life(number: Number, who: Selection = you) -> Effect:
    """Gain life."""
    return _on(EffectKind.GAIN_LIFE, who, number)


def lose_life(number: Number, who: Selection = you) -> Effect:
    """Lose life. `that_much` is then the total lost."""
    return _on(EffectKind.LOSE_LIFE, who, number)


def prevent(number: Number, what: Selection) -> Effect:
    """Prevent the next damage to each of them this turn, up to the number."""
    return _on(EffectKind.PREVENT, what, number)


fog = Effect(EffectKind.FOG)  # prevent all combat damage this turn


# Permanents


def destroy(what: Selection, *, regeneration: bool = True) -> Effect:
    """Destroy."""
    return _on(EffectKind.DESTROY, what, how=0 if regeneration else model.NO_REGENERATION)


def sacrifice(what: Selector = this) -> Effect:
    """Sacrifice these very permanents, if you control them."""
    return Effect(EffectKind.SACRIFICE, by=you, what=what)


def sacrifices(who: Selection, noun: Noun, number: Number = 1, *, up_to: bool = False) -> Effect:
    """Each of these players sacrifices permanents of their choice."""
    how = model.TO_SACRIFICE | model.UP_TO * up_to
    chosen = _choose(selector(noun.yours), number, selector(who), how)
    return all_of(chosen, _on(EffectKind.SACRIFICE, affected))


def tap(what: Selection) -> Effect:
    """Tap."""
    return _on(EffectKind.TAP, what)


def untap(what: Selection) -> Effect:
    """Untap."""
    return _on(EffectKind.UNTAP, what)


def freeze(what: Selection) -> Effect:
    """They don't untap during their controller's next untap step."""
    return _on(EffectKind.FREEZE, what)


def stun(what: Selection, number: Number = 1) -> Effect:
    """Put stun counters on permanents, without tapping them. Each takes the place of an untap."""
    return put_counters(number, what, Counter.STUN)


def regenerate(what: Selection = this) -> Effect:
    """Regenerate."""
    return _on(EffectKind.REGENERATE, what)


def until_end_of_turn(what: Selection, *changes: Changes) -> Effect:
    """Change permanents for this turn."""
    return Effect(EffectKind.CHANGE, what=selector(what), change=combined(changes))


def through_your_next_turn(what: Selection, *changes: Changes) -> Effect:
    """Change permanents until the end of your next turn."""
    how = model.THROUGH_YOUR_NEXT_TURN
    return Effect(EffectKind.CHANGE, what=selector(what), change=combined(changes), how=how)


def for_good(what: Selection, *changes: Changes) -> Effect:
    """Change permanents for as long as they stay on the battlefield."""
    return Effect(
        EffectKind.CHANGE, what=selector(what), change=combined(changes), how=model.FOR_GOOD
    )


def exchange_control(what: Selector) -> Effect:
    """Two permanents swap controllers, or neither does."""
    return _on(EffectKind.EXCHANGE, what)


def pump(what: Selection, power: Number, toughness: Number, *more: Changes) -> Effect:
    """+N/+N, and perhaps more, until end of turn."""
    return until_end_of_turn(what, gets(power, toughness), *more)


def protect(what: Selection) -> Effect:
    """They gain protection from the colour of your choice until end of turn."""
    return _on(EffectKind.PROTECT, what)


def put_counters(number: Number, what: Selection = this, kind: Counter = Counter.PLUS) -> Effect:
    """Put counters on permanents, or with a negative number remove them."""
    return Effect(EffectKind.PUT_COUNTERS, what=selector(what), amount=amount(number), counter=kind)


def attach(to: Selector) -> Effect:
    """Attach the source."""
    return _on(EffectKind.ATTACH, to)


def create(
    token: Card, number: Number = 1, *, who: Selection = you, tapped: bool = False
) -> Effect:
    """Create tokens."""
    how = model.ARRIVES_TAPPED if tapped else 0
    return Effect(
        EffectKind.CREATE, what=selector(who), amount=amount(number), token=token, how=how
    )


# Changing zones


def to_hand(what: Selection) -> Effect:
    """To their owners' hands."""
    return _on(EffectKind.MOVE, what, zone=terms.HAND)


def to_graveyard(what: Selection) -> Effect:
    """Into their owners' graveyards."""
    return _on(EffectKind.MOVE, what, zone=terms.GRAVEYARD)


def to_library(what: Selection, *, bottom: bool = False) -> Effect:
    """On top of their owners' libraries, or on the bottom. See `arrange` for an order."""
    return _on(EffectKind.MOVE, what, zone=terms.LIBRARY, how=model.TO_BOTTOM if bottom else 0)


def to_battlefield(
    what: Selection,
    *,
    tapped: bool = False,
    yours: bool = False,
    plus_counter: bool = False,
    minus_counter: bool = False,
) -> Effect:
    """Onto the battlefield, under their owners' control unless `yours`."""
    how = (
        model.ARRIVES_TAPPED * tapped
        | model.UNDER_YOUR_CONTROL * yours
        | model.WITH_PLUS_COUNTER * plus_counter
        | model.WITH_MINUS_COUNTER * minus_counter
    )
    return _on(EffectKind.MOVE, what, zone=terms.BATTLEFIELD, how=how)


def exile(what: Selection, *, until_this_leaves: bool = False) -> Effect:
    """Exile. The cards are then `exiled_with_this`."""
    how = model.UNTIL_THIS_LEAVES if until_this_leaves else 0
    return _on(EffectKind.MOVE, what, zone=terms.EXILE, how=how)


def counter(what: Selection, *, into: int = terms.GRAVEYARD) -> Effect:
    """Counter spells or abilities."""
    return _on(EffectKind.COUNTER, what, zone=into)


# Hands and libraries


def draw(number: Number = 1, who: Selection = you) -> Effect:
    """Draw cards."""
    return _on(EffectKind.DRAW, who, number)


def discard(number: Number = 1, who: Selection = you, *, at_random: bool = False) -> Effect:
    """Each of these players discards cards of their choice, or at random."""
    return _on(EffectKind.DISCARD, who, number, how=model.AT_RANDOM if at_random else 0)


def discard_hand(who: Selection = you) -> Effect:
    """Discard all cards."""
    return discard(HUGE, who)


def reveal_hand(who: Selection) -> Effect:
    """These players show everyone their hands, which are then `affected`."""
    return reveal(cards.in_hand.of(who))


def you_choose_discard(what: Selector) -> Effect:
    """You choose one of these revealed cards, and its owner discards it."""
    return all_of(_choose(what, 1, you, model.TO_DISCARD), _on(EffectKind.DISCARD, affected))


def mill(number: Number, who: Selection = you) -> Effect:
    """Mill cards."""
    return _on(EffectKind.MILL, who, number)


def mill_until(
    noun: Noun, number: Number = 1, who: Selection = you, *, keep: bool = False
) -> Effect:
    """Mill until this many cards fit. With `keep`, those stay behind, and are `affected`."""
    how = model.KEEP_FOUND if keep else 0
    return Effect(
        EffectKind.MILL_UNTIL, by=selector(noun), what=selector(who), amount=amount(number), how=how
    )


cast_top = _on(EffectKind.CAST_TOP, you, 1)  # a challenge deck reveals its top card, and casts it


def look(number: Number) -> Effect:
    """Look at the top cards of your library, which are then `affected`."""
    return _on(EffectKind.LOOK, you, number)


def reveal(what: Selection = affected) -> Effect:
    """Show cards to everyone. They are then `affected`."""
    return _on(EffectKind.REVEAL, what)


def arrange(what: Selector, *, bottom: bool = False) -> Effect:
    """Put cards on top of your library, or on the bottom, in any order."""
    return _on(EffectKind.ARRANGE, what, how=model.TO_BOTTOM if bottom else 0)


def to_bottom_at_random(what: Selector) -> Effect:
    """Put cards that are in your library on its bottom in a random order, which nobody knows."""
    return _on(EffectKind.ARRANGE, what, how=model.TO_BOTTOM | model.AT_RANDOM)


def scry(number: int) -> Effect:
    """Scry: choose the cards that go to the bottom, then the orders."""
    bottom = _choose(affected, number, you, model.UP_TO | model.TO_BOTTOM)
    return all_of(look(number), bottom, arrange(affected, bottom=True), arrange(the_rest))


def search(noun: Noun, *then: Effect, number: Number = 1, up_to: bool = False) -> Effect:
    """Search your library, do `then` with the `affected` cards, and shuffle.

    Cards that `then` leaves in the library end on top of it.
    """
    may_fail = up_to or noun != cards
    found = _on(EffectKind.SEARCH, noun, number, how=model.UP_TO if may_fail else 0)
    return all_of(found, *then, Effect(EffectKind.SHUFFLE, by=affected, what=you))


def shuffle(who: Selection = you) -> Effect:
    """These players shuffle their libraries."""
    return _on(EffectKind.SHUFFLE, who)


def ante(who: Selection = you) -> Effect:
    """These players ante the top card of their library."""
    return _on(EffectKind.ANTE, who, 1)


def claim_from_ante(what: Selector) -> Effect:
    """You own this card in the ante. Exchange it with the top card of your library."""
    return _on(EffectKind.CLAIM, what)


# Choices, mana and turns

draw_the_game = Effect(EffectKind.DRAW_GAME)
subgame = Effect(
    EffectKind.SUBGAME
)  # with the libraries; whoever does not win loses half their life


def _choose(what: Selector, number: Number, who: Selector, how: int) -> Effect:
    return Effect(EffectKind.CHOOSE, by=who, what=what, amount=amount(number), how=how)


def choose(
    what: Selection, number: Number = 1, *, who: Selection = you, up_to: bool = False
) -> Effect:
    """Choose without targeting, on resolution. That sets `affected` and `the_rest`.

    In the description, "yours" means the chooser's. The chooser must be able to see the objects.
    """
    return _choose(selector(what), number, selector(who), model.UP_TO if up_to else 0)


def choose_among(noun: Noun, number: Number = 1, *, up_to: bool = False) -> Effect:
    """You choose some that fit among the `affected` cards, as after `look` or `mill`.

    Those are then `affected`, and `the_rest` is all the others, whether they fit or not.
    """
    how = model.LEAVES_ALL_OTHERS | model.UP_TO * up_to
    return _choose(only(affected, noun), number, you, how)


def add_mana(letters: str, number: Number = 1) -> Effect:
    """A spell or triggered ability adds mana: `add_mana("BBB")`."""
    return Effect(EffectKind.ADD_MANA, what=you, mana=mana(letters), amount=amount(number))


def extra_land(number: int = 1) -> Effect:
    """You may play additional lands this turn."""
    return _on(EffectKind.EXTRA_LAND, you, number)


def extra_turn(who: Selection = you) -> Effect:
    """Take an extra turn after this one."""
    return _on(EffectKind.EXTRA_TURN, who)


def forbid_casting(who: Selection) -> Effect:
    """These players can't cast spells until your next turn."""
    return _on(EffectKind.FORBID_CASTING, who)


def for_each(who: Selection, *then: Effect) -> Effect:
    """For each of these players in turn, who is then `that`."""
    return Effect(EffectKind.FOR_EACH, what=selector(who), then=then)


def if_(condition: Condition, *then: Effect, otherwise: Effect | None = None) -> Effect:
    """A condition that is checked on resolution."""
    return Effect(
        EffectKind.IF, condition=condition, then=then, otherwise=(otherwise,) if otherwise else ()
    )


def may(*then: Effect, who: Selector = you) -> Effect:
    """One player decides, on resolution, whether these happen."""
    return Effect(EffectKind.MAY, by=who, then=then)


def may_pay(cost: str, *then: Effect) -> Effect:
    """You may pay mana. If you do, these happen. An X is the spell's own."""
    return Effect(EffectKind.PAY, by=you, mana=mana(cost), then=then)


def unless_pays(who: Selector, cost: str, *otherwise: Effect) -> Effect:
    """These happen unless one player pays mana. `who` is read first, so it names the target."""
    return Effect(EffectKind.PAY, by=who, mana=mana(cost), otherwise=otherwise)


def at_next_end_step(what: Selector, *then: Effect) -> Effect:
    """A delayed trigger without targets. In it, `affected` is what `what` selects now."""
    return Effect(EffectKind.LATER, what=what, then=then)


def at_next_upkeep(what: Selector, *then: Effect, yours: bool = False) -> Effect:
    """Likewise, at the beginning of the next turn's upkeep, or of your next upkeep."""
    how = model.AT_UPKEEP | model.IN_YOUR_TURN * yours
    return Effect(EffectKind.LATER, what=what, then=then, how=how)


def at_end_of_combat(what: Selector, *then: Effect) -> Effect:
    """Likewise, when the next end of combat step begins."""
    return Effect(EffectKind.LATER, what=what, then=then, how=model.AT_END_OF_COMBAT)


def until_your_next_turn(what: Selector, trigger: Ability) -> Effect:
    """A delayed trigger that fires once, if it does before then. `affected` is as above."""
    return Effect(EffectKind.WATCH, what=what, watch=trigger)

"""What only Hero cards and challenge cards say. `challenge_cards` has made the deck "you"."""

from collections.abc import Callable
from dataclasses import replace

from hydra_env.cards import terms
from hydra_env.cards.model import Amount, Effect, EffectKind, Scope, Selector, Static, Whose
from hydra_env.cards.oracle.assembling import effects_in, parts_of
from hydra_env.cards.oracle.context import UNKNOWN_CARD, Context, Ref, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.effects.destinations import Destination
from hydra_env.cards.oracle.rules.effects.piles import chosen_first
from hydra_env.cards.oracle.rules.effects.players import PlayerAction, performed
from hydra_env.cards.oracle.rules.instructions.paragraphs import Sentence, end_sentence
from hydra_env.cards.oracle.rules.instructions.steps import scopes_in, sets_affected
from hydra_env.cards.oracle.rules.phrases.nouns import NounPhrase
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.abilities import flattened
from hydra_env.cards.vocabulary.amounts import at_least, count
from hydra_env.cards.vocabulary.rule_changes import forbids
from hydra_env.cards.vocabulary.statics import extra_starting_cards, extra_starting_life

_HEROES = s.selector(s.opponents)
_TAPPING = {EffectKind.FOR_EACH, EffectKind.CHOOSE, EffectKind.TAP, EffectKind.UNTAP}


@G.rule("deck", "<here>")
def _deck(context: Context, _: None) -> None:
    """No words. What follows is a challenge deck's own instruction."""
    require(context.is_challenge and context.actor is None, "only a challenge deck does that")


# Hero cards


def _from_the_start(context: Context, static: Static) -> list[Static]:
    is_hero = context.card.types & terms.HERO and not context.is_granted
    require(is_hero, "only a Hero card is in play as the game begins")
    return [static]


@G.rule("statics", "you start the game with an additional <COUNT> life .")
def _starting_life(context: Context, more: int) -> list[Static]:
    return _from_the_start(context, extra_starting_life(more))


@G.rule("statics", "your starting hand size is increased by <COUNT> .")
def _starting_hand(context: Context, more: int) -> list[Static]:
    return _from_the_start(context, extra_starting_cards(more))


# Xenagos


@G.rule("named", terms.XENAGOS)
def _ascended(context: Context) -> Ref:
    require(context.is_decks_own, "only a challenge deck names him")
    return context.mention(Ref(s.xenagos, s.creatures.named(terms.XENAGOS).yours.filter))


@G.rule("static", "<known> can't leave the battlefield")
def _cant_leave(context: Context, ref: Ref) -> list[Static]:
    require(ref.is_this and not context.is_granted, "a card can say that only of itself")
    return [forbids(terms.LEAVING, s.this)]


# The deck's library

G.add("next cards", "the top (card|<number> cards) of your library", lambda n: n or Amount(1))
G.same("next cards", "<count> additional (card|cards) [from the top of your library]")


@G.rule(
    "action",
    "<deck> [you] reveal <next cards> ([,] and|, then|.) [you] cast (it|them|that card|those cards)"
    " [without paying (its mana cost|their mana costs)]",
    "<deck> [you] [reveal and] cast <next cards>",
)
def _cast_top(context: Context, _: None, number: Amount) -> Effect:
    context.mention(UNKNOWN_CARD)
    return replace(e.cast_top, amount=number)


def _arriving(context: Context, wanted: s.Noun, where: Destination, plural: bool) -> Effect:
    """The deck's `affected` cards enter."""
    is_plain = replace(where, how=0, yours=None) == Destination(terms.BATTLEFIELD)
    require(is_plain, "they cannot arrive so")
    context.outcome = Ref(s.affected, replace(wanted.filter, zone=terms.BATTLEFIELD), plural)
    return replace(e.to_battlefield(s.affected), how=where.how)


@G.rule(
    "action",
    "<deck> [you] reveal cards from the top of your library until you reveal <one> (.|, then) [you]"
    " put (that card|it) <destination> and the rest into your graveyard",
)
def _dig(context: Context, _: None, noun: NounPhrase, where: Destination) -> Effect:
    wanted = s.Noun(noun.loose_card())
    return e.all_of(e.mill_until(wanted, keep=True), _arriving(context, wanted, where, False))


@G.rule(
    "exactly",
    "<deck> [you] (put|return) exactly <COUNT> <noun> from your graveyard <destination>",
)
def _exactly(
    context: Context, _: None, number: int, noun: NounPhrase, where: Destination
) -> Effect:
    """It is all of them or none."""
    dead = s.Noun(noun.loose_card()).in_graveyard.yours
    arriving = _arriving(context, dead, where, number > 1)
    context.outcome = None
    context.forget_affected()
    context.mention(UNKNOWN_CARD)
    return e.if_(at_least(number, count(dead)), e.choose(dead, number), arriving)


G.add("action", "<exactly>", lambda attempt: attempt, fallback=True)


@G.rule("sentence", "<exactly> . if you can't , <steps>")
def _exactly_or_else(context: Context, attempt: Effect, steps: Effect) -> Effect:
    """An arrival that ends both cases comes after them."""
    context.mention(UNKNOWN_CARD)
    *others, last = otherwise = flattened((steps,))
    if replace(last, into=0) != attempt.then[-1]:
        return replace(attempt, otherwise=otherwise)
    return e.all_of(replace(attempt, then=attempt.then[:-1], otherwise=tuple(others)), last)


# The deck's permanents


@G.rule("chosen", "<deck> <how many> of them")
def _some_counted(context: Context, _: None, bounds: tuple[int, int]) -> Ref:
    """As after "if there are five or more Heads"."""
    (least, most), group = bounds, context.counted
    is_clear = all(ref.is_player or ref.is_this for ref in context.mentions) and not context.done
    require(group and is_clear and least in (0, most), "it is not clear what is meant")
    assert group is not None
    slot = context.new_slot()
    choice = e.keeping(slot, e.choose(group.selector, most, up_to=least == 0))
    return context.mention(
        chosen_first(context, Ref(s.affected, group.filter, most > 1, slot=slot), choice)
    )


# The heroes


G.chain("deeds of all", "<you do> [(,|[,] and|[,] then) <deeds of all>]")
G.not_before("no comma", ",")
G.not_before("no then", "then")


@G.rule("action", "<deck> your opponents [each] <deeds of all> <nothing more> <no comma> <no then>")
def _heroes_do(context: Context, _: None, actions: list[PlayerAction], *__: None) -> Effect:
    """Nothing may follow, since a further verb of theirs would read as the deck's."""
    context.mention(Ref(_HEROES, s.opponents.filter))
    return performed(context, _HEROES, actions)


@G.rule("action", "<deck> (your opponents|each opponent) can't cast spells until your next turn")
def _no_spells(_: Context, __: None) -> Effect:
    return e.forbid_casting(_HEROES)


def _permanents(noun: NounPhrase) -> s.Noun:
    require(noun.kind == "permanent", "that is no permanent")
    return s.Noun(noun.alone())


@G.rule("action", "<deck> each opponent exiles (a|an) <plain noun> they control")
def _each_exiles(context: Context, _: None, noun: NounPhrase) -> Effect:
    """They all choose before anything is exiled."""
    context.mention(Ref(_HEROES, s.opponents.filter))
    context.outcome = Ref(s.affected, replace(noun.filter, zone=terms.EXILE), True)
    return e.all_of(e.choose(_permanents(noun).yours, who=_HEROES), e.exile(s.affected))


# A sacrifice that each hero may make, and what follows for those who did and those who didn't

_GIVERS = s.controller_of(s.affected)
Side = tuple[Selector, NounPhrase | None]  # some heroes, and what they did or didn't sacrifice
Consequence = tuple[NounPhrase | None, Effect]

G.add(
    "side of offer",
    "each opponent who (does|did|sacrificed <one> [this way])",
    lambda it: (_GIVERS, it),
)
G.add(
    "side of offer",
    "each opponent who (doesn't|didn't) [sacrifice <one> [this way]]",
    lambda it: (s.opponents_but(_GIVERS), it),
)
G.means("deed to it", {"taps": e.tap, "untaps": e.untap, "destroys": e.destroy})


@G.rule("consequence", "<side of offer> <player actions>")
def _they_suffer(_: Context, side: Side, actions: list[PlayerAction]) -> Consequence:
    steps = flattened(tuple(action(side[0]) for action in actions))
    is_shared = scopes_in([each.amount for each in steps]) <= {Scope.EACH, Scope.YOU, Scope.THIS}
    require(is_shared, "it would mean each one by itself")
    last = max(at for at, each in enumerate(steps) if side[0] in parts_of(each))
    require(not sets_affected(steps[:last]), "it is not clear who does it")
    return side[1], e.all_of(*steps)


@G.rule("consequence", "~ deals <COUNT> damage to <side of offer>")
def _they_are_hurt(_: Context, amount: int, side: Side) -> Consequence:
    return side[1], e.damage(amount, side[0])


@G.rule("consequence", "<side of offer> chooses (a|an) <plain noun> and <deed to it> it")
def _they_choose(
    _: Context, side: Side, noun: NounPhrase, deed: Callable[[Selector], Effect]
) -> Consequence:
    return side[1], e.for_each(side[0], e.choose(_permanents(noun), who=s.that), deed(s.affected))


G.chain("consequences", "<consequence> . [<consequences>]")


@G.rule(
    "closed sentence", "<deck> each opponent may sacrifice <one> [of their choice] . <consequences>"
)
def _offer(context: Context, _: None, noun: NounPhrase, results: list[Consequence]) -> Sentence:
    """All decide before anything is sacrificed. That is `affected` until a hero makes a choice."""
    is_theirs = noun.filter.whose is Whose.ANYONE and not scopes_in(noun.alone())
    require(is_theirs, "they could not sacrifice that")
    names = (noun.filter, s.permanents.filter)
    require(
        all(it is None or it.filter in names for it, _ in results), "it is not clear who does it"
    )
    *early, last = steps = [effect for _, effect in results]
    if len(early) == 1 and {each.kind for each in effects_in(early)} <= _TAPPING:
        steps = [last, *early]
    require(not sets_affected(steps[:-1]), "it is not clear who does it")
    context.forget_affected()
    context.mention(UNKNOWN_CARD)
    end_sentence(context)
    return Sentence(e.all_of(e.sacrifices(_HEROES, _permanents(noun), up_to=True), *steps))

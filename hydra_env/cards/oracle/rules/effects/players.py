"""What players do: draw, discard, mill, sacrifice, gain and lose life, add mana."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial, reduce
from itertools import dropwhile

from hydra_env.cards import terms
from hydra_env.cards.model import (
    HUGE,
    Amount,
    Effect,
    EffectKind,
    Filter,
    Measure,
    Scope,
    Selector,
    Whose,
)
from hydra_env.cards.oracle.assembling import effects_in, kept_slots, measures_in
from hydra_env.cards.oracle.context import Context, Ref, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.effects.piles import cards_in, lose_track_of_libraries, start_pile
from hydra_env.cards.oracle.rules.phrases.amounts import for_each
from hydra_env.cards.oracle.rules.phrases.nouns import NounPhrase, qualified, they
from hydra_env.cards.vocabulary import amounts as a
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.arithmetic import over, part_of
from hydra_env.cards.vocabulary.facts import is_not_among, library_size, noted

PlayerAction = Callable[[Selector], Effect]


def add_player_action(pattern: str, build: Callable[..., Effect]) -> None:
    """A rule for both "draw ..." and "draws ...". Its function gets the players last."""
    verb, rest = re.split(r"(?= )|$", pattern, maxsplit=1)
    for symbol, form in (("you do", verb), ("player does", f"{verb}s")):
        G.add(symbol, form + rest, lambda *parts: lambda who: build(*parts, who))


def _quantity(symbol: str, number: str, thing: str) -> None:
    G.add(symbol, f"<{number}> {thing} [for each <each>]", for_each)
    G.same(symbol, f"[a number of|an amount of] {thing} equal to <amount>")


def _shuffle_in(zones: list[int], who: Selector) -> Effect:
    """All the players do it before any goes on, which matters if they share a library."""
    cards = reduce(s.both, (s.Noun(Filter(zone)).of(who) for zone in zones))
    return e.all_of(e.to_library(cards), e.shuffle(who))


_quantity("cards", "count", "[additional] (card|cards)")
_quantity("life", "number", "life")

add_player_action("draw <cards>", e.draw)
add_player_action("mill <cards>", e.mill)
add_player_action("gain <life>", e.gain_life)
add_player_action("lose <life>", e.lose_life)
add_player_action("discard <cards>", e.discard)
add_player_action(
    "discard <count> (card|cards) at random", lambda n, who: e.discard(n, who, at_random=True)
)
add_player_action("take an extra turn after this one", e.extra_turn)
G.means("you do", {"discard (your hand|all the cards in your hand)": e.discard_hand})
G.means("player does", {"discards their hand": e.discard_hand})
G.add(
    "player does",
    "shuffles their <zones> into their library",
    lambda zones: partial(_shuffle_in, zones),
)
add_player_action("shuffle [(your|their) library]", e.shuffle)
G.add("cards", "<varying number> cards plus <NUMBER>", lambda number, more: a.plus(more, number))
G.add("cards", "<varying number> cards minus <NUMBER>", lambda number, n: a.plus(-n, number))


def _sacrifices(
    count: int | Amount, noun: NounPhrase, who: Selector, up_to: bool = False
) -> Effect:
    allowed = (Whose.ANYONE, Whose.YOU) if who == s.you else (Whose.ANYONE,)
    is_theirs = noun.kind == "permanent" and noun.filter.whose in allowed
    require(is_theirs, "they could not sacrifice that")
    return e.sacrifices(who, s.Noun(noun.alone()), count, up_to=up_to)


_CHOICE = "[of (their|your) choice]"
add_player_action(f"sacrifice <one> {_CHOICE}", partial(_sacrifices, 1))
add_player_action(f"sacrifice <number> <several> {_CHOICE}", _sacrifices)
add_player_action(
    f"sacrifice any number of <several> {_CHOICE}", partial(_sacrifices, HUGE, up_to=True)
)
add_player_action(f"sacrifice up to <number> <noun> {_CHOICE}", partial(_sacrifices, up_to=True))
add_player_action(
    f"sacrifice <one> {_CHOICE} for each <each>", lambda noun, n, who: _sacrifices(n, noun, who)
)


@G.rule("action", f"(<players> sacrifices|sacrifice) <one> <more ones> {_CHOICE}")
def _one_of_each(
    context: Context, who: Ref | None, first: NounPhrase, others: list[NounPhrase]
) -> Effect:
    """They are all chosen, and then sacrificed together."""
    slot, steps = context.new_slot(), []
    for noun in (first, *others):
        apart = noun.fitting(Filter(where=(is_not_among(s.kept(slot)),)))
        choice, sacrificing = _sacrifices(1, apart, who.known if who else s.you).then
        steps.append(e.keeping(slot, choice))
    return e.all_of(*steps, replace(sacrificing, what=s.kept(slot)))


G.list_of("ones", "one", "and")
add_player_action(
    "sacrifice <one> of (their|your) choice <qualifiers>",
    lambda noun, more, who: _sacrifices(1, qualified(noun, more), who),
)
G.means("rounding", {"[,] rounded up": True, "[,] rounded down": False})


def _half(
    action: Callable[[Amount, Selector], Effect],
    whole: Callable[[Selector], Amount],
    up: bool,
    who: Selector,
) -> Effect:
    """Each of the players does something with half of an amount of their own."""
    if who.scope is not Scope.EACH:
        return action(part_of(whole(who), up=up), who)
    return e.as_each(who, action(part_of(whole(s.you), up=up), s.you))


def _hand_size(who: Selector) -> Amount:
    return a.count(s.cards.in_hand.of(who))


add_player_action("lose half (your|their) life <rounding>", partial(_half, e.lose_life, a.life_of))
add_player_action("mill half (your|their) library <rounding>", partial(_half, e.mill, library_size))
add_player_action(
    "discard half the cards in (your|their) hand <rounding>", partial(_half, e.discard, _hand_size)
)


def _counts_its_own(actions: Effect) -> bool:
    """Whether "that many" follows an action on all or any number, which is no step of its own."""
    later = dropwhile(lambda each: each.amount != Amount(HUGE), effects_in(actions))
    amounts = [each.amount for each in later]
    return Measure.THAT_MUCH in measures_in(amounts) or bool(kept_slots(amounts))


def performed(context: Context, who: Selector, actions: list[PlayerAction]) -> Effect:
    """These players carry out the actions in order."""
    effect = e.all_of(*(each(who) for each in actions))
    uses_that = [each for each in effect.then[1:] if each.amount.measure is Measure.THAT_MUCH]
    require(
        not uses_that or effect.then[0].kind is not EffectKind.LOSE_LIFE,
        "it is not clear how much is meant",
    )
    require(not _counts_its_own(effect), "it is not clear how much is meant")
    if any(each.kind is EffectKind.SHUFFLE for each in effects_in(effect)):
        lose_track_of_libraries(context)
    last = effect.then[-1]
    if last.then and last.then[-1].kind is EffectKind.SACRIFICE:
        assert last.then[0].what
        assert last.then[0].what.filter
        is_one = last.then[0].amount == Amount(1) and who.scope is not Scope.EACH
        context.outcome = Ref(s.affected, last.then[0].what.filter, not is_one)
    is_one = last.amount == Amount(1) and who.scope is not Scope.EACH
    if last.kind is EffectKind.MILL:
        milling = start_pile(context, last, cards_in(terms.GRAVEYARD, not is_one))
        return e.all_of(*effect.then[:-1], milling)
    if last.kind is EffectKind.CREATE and last.by is not None:
        is_one = is_one and last.by.scope is not Scope.EACH
        context.outcome = Ref(s.affected, s.permanents.also(terms.TOKEN).filter, not is_one)
    return effect


G.chain("player actions", "<player does> [(,|[,] and|, then) <player actions>]")


@G.rule(
    "action",
    "each player discards their hand, then draws cards equal to the greatest number of cards a"
    " player discarded this way",
)
def _wheel(context: Context) -> Effect:
    context.mention(Ref(s.selector(s.players), s.players.filter))
    largest = e.note("largest hand", over(s.players, _hand_size(s.candidate), most=True))
    return e.all_of(largest, e.discard_hand(s.players), e.draw(noted("largest hand"), s.players))


@G.rule("action", "<players> [also] <player actions>")
def _players_do(context: Context, who: Ref, actions: list[PlayerAction]) -> Effect:
    return performed(context, who.known, actions)


@G.rule("action", "[you] [also] <you do>")
def _you_do(context: Context, one: PlayerAction) -> Effect:
    return performed(context, s.you, [one])


G.rule("they as player", "they")(they)


@G.rule("action", "<they as player> <you do>", "have <players> <you do>")
def _they_do(context: Context, who: Ref, one: PlayerAction) -> Effect:
    return performed(context, who.known, [one])


G.not_before("nothing more", "and")


@G.rule("action", "you and <one player> each <you do> [and <you do>] <nothing more>")
def _both_do(
    context: Context, who: Ref, one: PlayerAction, more: PlayerAction | None, _: None
) -> Effect:
    actions = [one, more] if more else [one]
    if "ach player who" in context.text:  # one step, so that what both did is kept
        return e.all_of(*(act(s.both(s.you, who.known)) for act in actions))
    return e.all_of(*(act(each) for act in actions for each in (s.you, who.known)))


@G.rule("sentence", "<one player> may <you do>")
def _player_may(context: Context, who: Ref, one: PlayerAction) -> Effect:
    context.forget_affected()
    return e.may(one(who.known), who=who.known)


G.add(
    "action",
    "add <LETTERS> [for each <each>]",
    lambda letters, each: e.add_mana(letters, each or 1),
)
G.add("action", "add an amount of <LETTERS> equal to <amount>", e.add_mana)
G.means(
    "sentence",
    {
        "you may play an additional land this turn": e.extra_land(),
        "you may play up to two additional lands this turn": e.extra_land(2),
        "you may play up to three additional lands this turn": e.extra_land(3),
    },
)


# Looking into a hand

G.means("card outcome", {"that player discards that card": None, "exile that card": terms.EXILE})


@G.rule(
    "sentence",
    "<one player> reveals their hand (.|and) you choose <one> from it (.|and) <card outcome>",
)
def _choose_from_hand(context: Context, who: Ref, noun: NounPhrase, zone: int | None) -> Effect:
    wanted = noun.loose_card()
    cards = s.affected if wanted == s.cards.filter else s.only(s.affected, s.Noun(wanted))
    context.forget_affected()
    if zone is None:
        context.mention(Ref(s.affected, replace(wanted, zone=terms.GRAVEYARD), lost=True))
        return e.all_of(e.reveal_hand(who.known), e.you_choose_discard(cards))
    context.mention(Ref(s.affected, replace(wanted, zone=terms.EXILE), lost=True))
    return e.all_of(e.reveal_hand(who.known), e.choose(cards), e.exile(s.affected))


def _from_hand(who: Ref, move: Effect) -> Effect:
    return e.all_of(e.choose(s.cards.in_hand.of(who.known), who=who.known), move)


for _pattern, _move in {
    "puts a card from their hand on top of their library": e.to_library(s.affected),
    "exiles a card from their hand": e.exile(s.affected),
}.items():
    G.add("action", f"<one player> {_pattern}", partial(_from_hand, move=_move))


@G.rule("action", "<players> returns <one> they control to its owner's hand")
def _returns(_: Context, who: Ref, noun: NounPhrase) -> Effect:
    require(noun.kind == "permanent", "nobody controls a card")
    theirs = s.Noun(noun.narrowed(whose=Whose.YOU).alone())
    return e.all_of(e.choose(theirs, who=who.known), e.to_hand(s.affected))

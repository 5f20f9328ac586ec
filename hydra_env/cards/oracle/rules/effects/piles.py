"""Cards that are looked at, revealed or dug up, and choosing among them.

`Context.pile` is what "from among them" means. "The rest" is that pile without `Context.picks`.
"""

from dataclasses import replace

from hydra_env.cards import terms
from hydra_env.cards.model import (
    HUGE,
    Amount,
    Condition,
    Effect,
    EffectKind,
    Filter,
    Scope,
    Selector,
)
from hydra_env.cards.oracle.assembling import parts_of
from hydra_env.cards.oracle.context import YOU, Context, Ref, player, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.phrases.nouns import NounPhrase, Qualifier, Word
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.amounts import Number, at_least, there_is
from hydra_env.cards.vocabulary.facts import is_not_among, still_in

SoughtCards = tuple[s.Noun, Number, bool]  # the cards, how many, and whether fewer will do
Top = tuple[Amount, Ref]  # how many cards, of whose library

ONE = Amount(1)


def start_pile(context: Context, effect: Effect, ref: Ref) -> Effect:
    """The effect, whose `affected` objects later words may choose among. `ref` describes them."""
    slot = context.new_slot()
    context.outcome = ref
    context.pile, context.picks = Ref(s.kept(slot), ref.filter, ref.plural), ()
    return e.keeping(slot, effect)


def pile_to_choose_from(context: Context, ref: Ref) -> bool:
    """Make the pile all that is about to be chosen from, if anything is. Says whether it did."""
    for choice in context.first_choices[-1:]:
        if choice.kind is EffectKind.CHOOSE and choice.what and choice.into:
            slot = context.new_slot()
            context.first_choices.insert(-1, e.keeping(slot, e.keep(choice.what)))
            context.pile, context.picks = Ref(s.kept(slot), ref.filter, True), (choice.into,)
            return True
    return False


def cards_in(zone: int, plural: bool = True, wanted: Filter = s.cards.filter) -> Ref:
    """The `affected` cards, which are in this zone."""
    return Ref(s.affected, replace(wanted, zone=zone), plural)


def pile_of(context: Context) -> Ref:
    """The pile, which must have been spoken of."""
    require(context.pile, "it is not clear which cards are meant")
    assert context.pile is not None
    context.pronouns += 1
    return context.pile


def left_in_pile(context: Context, wanted: s.Noun = s.cards) -> Selector:
    """Those of the pile that fit, and have not been picked."""
    left = wanted.where(*(is_not_among(s.kept(slot)) for slot in context.picks))
    whole = pile_of(context).selector
    return whole if left == s.cards else s.only(whole, left)


def chosen_first(context: Context, ref: Ref, *choices: Effect) -> Ref:
    """The objects that these effects come up with, just before the action."""
    require(not context.first_choices, "it needs a choice that cannot be made")
    context.first_choices += choices
    context.forget_affected()
    return ref


def chosen_for_each(context: Context, ref: Ref, each: Amount) -> Ref:
    """The one object that is about to be chosen, as so many."""
    *before, choice = context.first_choices
    require(not before and choice.amount == ONE, "it needs a choice that cannot be made")
    require(s.affected not in parts_of(each), "it is not clear what is meant")
    context.first_choices = [replace(choice, amount=each)]
    context.mentions = [other for other in context.mentions if other != ref]
    return context.mention(replace(ref, plural=True))


def lose_track_of_libraries(context: Context) -> None:
    """After a shuffle, no word can mean a card in a library."""
    context.forget(lambda ref: ref.filter.zone == terms.LIBRARY and not ref.is_player)
    if context.pile is not None and context.pile.filter.zone == terms.LIBRARY:
        context.pile = None


# Whose cards
G.means("owning", {"your": YOU})
G.same("owning", "<whose>")
G.add("owning", "each <player kind> 's", lambda kind: Ref(s.selector(kind), kind.filter))

G.add("top cards", "the top card of <owning> library", lambda who: (ONE, who))
for _pattern in (
    "the top <number> cards of <owning> library",
    "<count> (card|cards) from the top of <owning> library",
    "[a number of] cards equal to <amount> from the top of <owning> library",
):
    G.add("top cards", _pattern, lambda number, who: (number, who))
G.add(
    "top cards",
    "[a number of] cards from the top of <owning> library equal to <amount>",
    lambda who, number: (number, who),
)


@G.rule("top cards", "the top (card|<number> cards) <nowhere>")
def _top_after_shuffle(context: Context, number: Amount | None, _: None) -> Top:
    """As in "shuffle your library, then reveal the top card"."""
    require([each for each, _ in context.done[-1:]] == [e.shuffle()], "it is not clear whose")
    return number or ONE, YOU


G.not_before("nowhere", "of")


def _on_top(top: Top) -> Ref:
    return cards_in(terms.LIBRARY, top[0] != ONE or not top[1].is_single)


@G.rule("moved", "<top cards>")
def _unseen_top(context: Context, top: Top) -> Ref:
    context.pile = None
    return chosen_first(context, _on_top(top), e.top_cards(top[0], top[1].known))


# Looking and revealing


@G.rule("action", "[you] look at <top cards>", fallback=True)
def _look(context: Context, top: Top) -> Effect:
    number, who = top
    looking = e.look(number) if who == YOU else e.look_at_library(number, who.known)
    return start_pile(context, looking, _on_top(top))


@G.rule("action", "[you] reveal <top cards>", fallback=True)
def _reveal_top(context: Context, top: Top) -> Effect:
    number, who = top
    taking = e.look(number) if who == YOU else e.top_cards(number, who.known)
    return e.all_of(taking, start_pile(context, e.reveal(), _on_top(top)))


def _shown(context: Context, ref: Ref) -> Ref:
    context.mentions = [each for each in context.mentions if each != ref]
    return Ref(s.affected, ref.filter, not ref.is_single)


@G.rule("action", "[you] reveal <objects or chosen>", fallback=True)
def _reveal(context: Context, ref: Ref) -> Effect:
    require(not ref.is_this, "it is not clear what is meant")
    shows = e.reveal(ref.within(terms.LIBRARY, terms.HAND))
    if context.pile is None or ref.selector.scope is Scope.EACH:
        return start_pile(context, shows, _shown(context, ref))
    context.outcome = _shown(context, ref)
    return shows


@G.rule("action", "[you] look at <objects>", fallback=True)
def _look_at(context: Context, ref: Ref) -> Effect:
    is_hidden = ref.filter.zone != terms.BATTLEFIELD or ref.filter.status & terms.FACE_DOWN
    require(is_hidden and not ref.lost and not ref.is_player, "there is nothing to see")
    context.outcome = ref.as_kept()
    return e.look_at(ref.selector)


_UNTIL = "cards from the top of <owning> library until you"
G.means("digging", {"reveal": False, "exile": True})


@G.rule("action", f"<digging> {_UNTIL} <digging> <sought cards>")
def _dig(context: Context, exiles: bool, who: Ref, _: bool, wanted: SoughtCards) -> Effect:
    """The pile is all that was turned up, and "that card" is the one that ended it."""
    noun, number, up_to = wanted
    require(who == YOU and not up_to, "it is not clear when it ends")
    found, pile = context.new_slot(), context.new_slot()
    zone = terms.EXILE if exiles else terms.LIBRARY
    digging = e.dig(noun, number, exile=exiles)
    context.forget_affected()
    shown = e.exile(s.kept(pile)) if exiles else e.reveal(s.kept(pile))  # for "this way"
    context.done = [*context.done, (digging, found), (shown, pile)]
    context.pile, context.picks = Ref(s.kept(pile), Filter(zone), True), (found,)
    context.mention(context.pile)
    is_one = number in (1, ONE)
    is_clear = is_one or "the rest" in context.text  # or else "those cards" may be all of them
    fits = replace(noun.filter, zone=zone)
    context.outcome = Ref(s.kept(found), fits, not is_one, lost=not is_clear)
    all_seen = e.keep(s.both(s.affected, s.the_rest))
    return e.all_of(e.keeping(found, digging), e.keeping(pile, all_seen))


@G.rule("action", "<digging> cards from the top of it until you <digging> <sought cards>")
def _dig_shuffled(context: Context, exiles: bool, again: bool, wanted: SoughtCards) -> Effect:
    last = [step for step, _ in context.done[-1:]]
    require(last == [e.shuffle(s.you)], "it is not clear what is meant")
    return _dig(context, exiles, YOU, again, wanted)


# Choosing from the pile

_SEEN = "(revealed|exiled|milled)"
G.means(
    "pile",
    {
        "(them|those cards|the cards)": True,
        f"((the|those) {_SEEN} cards|[the] cards {_SEEN} this way)": True,
    },
)
G.same("among", "from among <pile>")
G.add("chosen", "<picked>", lambda ref: ref, fallback=True)


@G.rule("among", "from it")
def _from_the_hand(context: Context) -> bool:
    require(pile_of(context).filter.zone == terms.HAND, "no hand has been spoken of")
    return True


def pick(context: Context, wanted: list[SoughtCards], who: Selector = s.you) -> Ref:
    """Cards that are chosen from the pile just before the action, for each description in turn."""
    require(not context.first_choices, "it needs a choice that cannot be made")
    pile, slot = pile_of(context), context.new_slot()
    for noun, number, up_to in wanted:
        left = left_in_pile(context, noun)
        if number == HUGE and not up_to:
            context.first_choices.append(e.keep(left))
            context.first_choices.append(e.keeping(slot, e.keep(s.affected)))
        else:
            choice = e.choose(left, number, who=who, up_to=up_to)
            context.first_choices.append(e.keeping(slot, choice))
        context.picks = tuple(dict.fromkeys((*context.picks, slot)))
    context.forget_affected()
    if len(wanted) > 1:
        return context.mention(Ref(s.kept(slot), pile.filter, True))
    noun, number, _ = wanted[0]
    fits = pile.filter if noun == s.cards else replace(noun.filter, zone=pile.filter.zone)
    return context.mention(Ref(s.affected, fits, number not in (1, ONE), slot=slot))


G.list_of("sought list", "sought cards", "and")
G.list_of("any sought", "sought cards", "and/or")
G.add(
    "sought list",
    "<sought cards> <more any sought>",
    lambda first, rest: [(noun, number, True) for noun, number, _ in (first, *rest)],
)
G.add("picked", "<sought list> <among>", lambda c, wanted, _: pick(c, wanted), needs_context=True)


@G.rule("picked", "<one> <among> <qualifiers>")
def _described_after(
    context: Context, noun: NounPhrase, _: bool, qualifiers: list[Qualifier]
) -> Ref:
    for qualify in qualifiers:
        noun = qualify(noun)
    return pick(context, [(s.Noun(noun.loose_card()), 1, False)])


@G.rule("picked", f"(all|each) <noun> (<among>|{_SEEN} this way)", fallback=True)
def _all_that_fit(context: Context, noun: NounPhrase, among: bool | None) -> Ref:
    wanted = s.Noun(noun.loose_card())
    if wanted == s.cards and not among:
        return context.mention(pile_of(context))
    if context.done and context.done[-1][0].kind is EffectKind.CHOOSE:
        models = list(parts_of(wanted.filter))  # a card chosen to be compared with is still there
        context.picks = tuple(slot for slot in context.picks if s.kept(slot) not in models)
    return pick(context, [(wanted, HUGE, False)])


G.add("some cards", "<number>", lambda number: (s.cards, number, False))
G.add("some cards", "up to <number>", lambda number: (s.cards, number, True))
G.means("some cards", {"any number": (s.cards, HUGE, True)})


@G.rule("some of them", "<some cards> of (<pile>|those <NOUN>) [of (your|their) choice]")
def _some_of_them(
    context: Context, wanted: SoughtCards, _: bool | None, noun: Word | None
) -> SoughtCards:
    """Without a pile, they are the latest group, such as some targets."""
    if context.pile is None:
        latest = context.recall(lambda ref: not ref.is_player and not ref.is_single)
        is_batch = latest.selector == s.affected and context.events and not context.done
        group = latest if is_batch and "the rest" not in context.text else latest.as_kept()
        is_fixed = group.selector.scope in (Scope.KEPT, Scope.EARLIER_TARGET, Scope.AFFECTED)
        require(is_fixed and not group.lost and not group.selector.filter, "they are not known")
        context.pile, context.picks = group, ()
    is_card = context.pile.filter.zone != terms.BATTLEFIELD
    require(noun is None or is_card == (noun.value == "card"), "it is not clear what is meant")
    return wanted


G.add("picked", "<some of them>", lambda c, wanted: pick(c, [wanted]), needs_context=True)
G.add("moved", "<some cards>", lambda c, wanted: pick(c, [wanted]), needs_context=True)

G.means(
    "the others",
    {
        "the other [card]": False,
        f"the (others|other cards|other pile|other {_SEEN} cards)": True,
        f"(all|the) other cards {_SEEN} this way": True,
    },
)


@G.rule("picked", "<the others>")
def _the_others(context: Context, plural: bool = True) -> Ref:
    is_whole = any(s.kept(each.into) == pile_of(context).selector for each, _ in context.done[-1:])
    require(context.picks or (_have_left(context) and not is_whole), "nothing was set apart")
    return context.mention(Ref(left_in_pile(context), pile_of(context).filter, plural))


def _have_left(context: Context) -> bool:
    """Whether the last step took cards out of the pile's zone, and so out of reach."""
    return any(
        each.kind is EffectKind.CAST
        or (each.kind is EffectKind.MOVE and each.zone != terms.LIBRARY)
        for each, _ in context.done[-1:]
    )


@G.rule("picked", "the (rest|remaining cards|rest of <pile>)")
def _the_rest(context: Context, _: bool | None) -> Ref:
    """A card that was dug up, and that could have left but has not, is among the rest."""
    was_dug = any(each.kind is EffectKind.DIG for each, _ in context.done)
    return _still_there(context) if was_dug and _have_left(context) else _the_others(context)


@G.rule(
    "picked",
    "[all] [the] (exiled cards|cards exiled this way) that weren't cast [this way]",
    "[all] [the] (revealed cards|exiled cards|cards revealed this way) not cast this way",
    "all cards revealed this way that weren't put onto the battlefield",
)
def _still_there(context: Context) -> Ref:
    require(_have_left(context), "nothing was set apart")
    return context.mention(replace(pile_of(context), plural=True))


@G.rule(
    "clause",
    "you don't put (it|the card|that card) (into your hand|onto the battlefield)",
)
def _left_on_top(context: Context) -> Condition:
    pile = pile_of(context)
    require(pile.is_single and pile.filter.zone == terms.LIBRARY, "it is not clear what is meant")
    context.mention(pile)
    return at_least(1, still_in(terms.LIBRARY, pile.selector))


# Choices that another player makes

G.same("chooser", "<one player>")


@G.rule("chooser", "an opponent")
def _an_opponent(context: Context) -> Ref:
    """You choose which."""
    slot = context.new_slot()
    choice = e.keeping(slot, e.choose(s.opponents))
    return context.mention(chosen_first(context, player(s.kept(slot)), choice))


def just_chosen(context: Context, ref: Ref) -> Effect:
    """The choices that a step needed first, as an action of their own."""
    choices, context.first_choices = context.first_choices, []
    require(choices, "nothing is chosen")
    context.outcome = ref
    return e.all_of(*choices)


@G.rule("action", "<chooser> chooses <some of them>")
def _they_pick(context: Context, who: Ref, wanted: SoughtCards) -> Effect:
    require(any(each.kind is not EffectKind.LOOK for each, _ in context.done), "they are hidden")
    before, context.first_choices = context.first_choices, []
    return e.all_of(*before, just_chosen(context, pick(context, [wanted], who.known)))


@G.rule("action", "(<chooser> separates|separate) <pile> into two piles")
def _separate(context: Context, who: Ref | None, _: bool) -> Effect:
    before, context.first_choices = context.first_choices, []
    half = pick(context, [(s.cards, HUGE, True)], (who or YOU).known)
    return e.all_of(*before, just_chosen(context, replace(half, lost=True)))


def _either_pile(context: Context, who: Selector) -> Ref:
    """The first pile is taken by choosing any card of it, since that shows what it holds."""
    require(len(context.picks) == 1, "there are no two piles")
    slot, first = context.new_slot(), s.kept(context.picks[0])
    one, other = (e.keeping(slot, e.keep(half)) for half in (first, left_in_pile(context)))
    by_card = (
        e.choose(first, who=who, up_to=True),
        e.if_(there_is(s.affected), one, otherwise=other),
    )
    choice = e.if_(there_is(first), *by_card, otherwise=e.one_of(one, other, who=who))
    context.first_choices.append(choice)
    context.forget_affected()
    context.picks = (slot,)
    return context.mention(Ref(s.kept(slot), pile_of(context).filter, True))


G.add("moved", "one pile", lambda context: _either_pile(context, s.you), needs_context=True)


@G.rule("action", "<chooser> chooses (one of those piles|a pile)")
def _chooses_a_pile(context: Context, who: Ref) -> Effect:
    return just_chosen(context, _either_pile(context, who.known))


@G.rule("moved", "(that|the chosen) pile")
def _that_pile(context: Context) -> Ref:
    require(len(context.picks) == 1, "no pile has been chosen")
    return Ref(s.kept(context.picks[0]), pile_of(context).filter, True)

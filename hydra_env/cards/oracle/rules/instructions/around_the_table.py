"""What several players do together, or one after another: "does the same", join forces."""

from collections.abc import Callable
from dataclasses import replace
from itertools import combinations

from hydra_env.cards import model, terms
from hydra_env.cards.model import Amount, Effect, EffectKind, Scope, Selector
from hydra_env.cards.oracle.assembling import rewritten
from hydra_env.cards.oracle.context import Context, Ref, player, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.effects.changes import change_effect
from hydra_env.cards.oracle.rules.effects.durations import Span
from hydra_env.cards.oracle.rules.instructions.amendments import Amendment
from hydra_env.cards.oracle.rules.instructions.in_turn import round_from_you
from hydra_env.cards.oracle.rules.instructions.paragraphs import TOTALLING
from hydra_env.cards.oracle.rules.instructions.sentences import where_x_is
from hydra_env.cards.oracle.rules.instructions.steps import scopes_in
from hydra_env.cards.oracle.rules.phrases import filters as f
from hydra_env.cards.oracle.rules.phrases.nouns import NounPhrase
from hydra_env.cards.oracle.rules.phrases.player_facts import Fact
from hydra_env.cards.vocabulary import amounts as a
from hydra_env.cards.vocabulary import changes as c
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import facts
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.abilities import Modal, choose_one, flattened, special, whenever
from hydra_env.cards.vocabulary.arithmetic import exceeds, over

_JOINED = TOTALLING.name


@G.rule("amendment", "<players> does the same")
def _does_the_same(_: Context, who: Ref) -> Amendment:
    def amend(before: Effect) -> Effect:
        require(scopes_in(before) == {Scope.YOU}, "it is not clear what is the same")
        return e.all_of(before, e.as_each(who.known, before))

    return Amendment(amend)


@G.rule("sentence", "<optional> , then <no you> <steps>", fallback=True)
def _then_others(_: Context, offer: Effect, __: None, steps: Effect) -> Effect:
    """The second part has a subject of its own, so the "may" does not reach it."""
    first = flattened((steps,))[0].what
    is_theirs = offer.how & model.AS_THEM and first and first.filter and first.filter.where
    require(is_theirs, "it is not clear how far the `may` reaches")
    return e.all_of(offer, steps)


G.not_before("no you", "you")


@G.rule("amendment", "then each player who searched their library this way shuffles")
def _searchers_shuffle(context: Context) -> Amendment:
    slot = context.new_slot()

    def noting(part: object) -> Effect | None:
        if isinstance(part, Effect) and part.kind is EffectKind.SEARCH:
            return e.all_of(e.keeping(slot, e.keep(s.you)), part)
        return None

    def amend(before: Effect) -> Effect:
        noted = rewritten(before, noting)
        require(noted != before, "nobody has searched")
        return e.all_of(noted, e.shuffle(s.kept(slot)))

    return Amendment(amend)


@G.rule(
    "action",
    "(starting with you , each player|each player starting with you) may pay any amount of mana",
)
def _join_forces(context: Context) -> Effect:
    require(not context.card.cost.x, "it is not clear what X is")
    context.links.add(_JOINED)
    payment = e.pay(s.you, "X", then=TOTALLING, chooses_x=True)
    return round_from_you(e.as_each, s.you, s.original_you, payment)


@G.rule("term", "the total amount of mana paid this way")
def _paid_in_all(context: Context) -> Amount:
    require(_JOINED in context.links, "nothing has been paid")
    return facts.noted(_JOINED)


@G.rule("their steps", "<verb step> , where x is <amount> <more of theirs>", fallback=True)
def _x_on_the_way(context: Context, step: Effect, amount: Amount, rest: list[Effect]) -> Effect:
    return e.all_of(where_x_is(context, step, amount), *rest)


@G.rule(
    "sentence",
    "for each player , you choose from among the <plural> that player controls <ones> ."
    " then each player sacrifices all other <plural> they control",
)
def _spare_some(
    context: Context, among: NounPhrase, nouns: list[NounPhrase], doomed: NounPhrase
) -> Effect:
    slot = context.new_slot()
    context.forget_affected()
    kinds = (s.Noun(f.narrowed(noun.alone(), among.alone())) for noun in nouns)
    choices = (e.keeping(slot, e.choose(kind.of(s.that))) for kind in kinds)
    rest = s.Noun(doomed.alone()).where(facts.is_not_among(s.kept(slot)))
    return e.all_of(
        e.for_each(s.players, *choices), replace(e.sacrifice(s.selector(rest)), by=None)
    )


@G.rule(
    "action",
    "you and <one player> each gain control of all <plural> the other controls <duration>",
)
def _trade(context: Context, who: Ref, noun: NounPhrase, span: int) -> Effect:
    mine, theirs, kind = context.new_slot(), context.new_slot(), s.Noun(noun.alone())
    context.forget(lambda ref: ref.selector.scope is Scope.EACH and not ref.is_player)
    context.outcome = Ref(s.both(s.kept(mine), s.kept(theirs)), noun.filter, True)
    return e.all_of(
        e.keeping(mine, e.keep(kind.yours)),
        e.keeping(theirs, e.keep(kind.of(who.known))),
        e.lasting(e.for_good(s.kept(theirs), c.you_control_it), span),
        e.lasting(e.give_control(s.kept(mine), who.known), span),
    )


@G.rule("action", "have <one player> gain control of <objects> [<time span>]")
def _hand_over(context: Context, who: Ref, ref: Ref, span: Span | None) -> Effect:
    return replace(change_effect(context, ref, [c.you_control_it], span), by=who.known)


@G.rule("action", "<one player> <player does> and gains control of <objects>")
def _does_and_takes(
    context: Context, who: Ref, action: Callable[[Selector], Effect], ref: Ref
) -> Effect:
    return e.all_of(action(who.known), _hand_over(context, who, ref, None))


@G.rule("action", "choose <player to choose> (who|that) <fact>")
def _choose_such_a_player(context: Context, players: s.Noun, fact: Fact) -> Effect:
    require(context.actor is None, "it is not clear who may be chosen")
    slot = context.new_slot()
    context.outcome = player(s.kept(slot))
    if fact.margin:
        context.difference = over(s.kept(slot), fact.margin(s.candidate))
    return e.keeping(slot, e.choose(players.where(fact.of(s.candidate))))


@G.rule(
    "action",
    "each player who discarded a card with the greatest mana value among cards discarded this way"
    " loses life equal to that mana value",
)
def _dearest_discard(context: Context) -> Effect:
    slots = [slot for step, slot in context.done if step.kind is EffectKind.DISCARD]
    require(len(slots) == 1 and slots[0], "it is not clear what is meant")
    cards = s.kept(slots[0])
    most = a.greatest(a.mana_value_of(cards))
    dearest = s.only(cards, s.cards.where(exceeds(a.mana_value_of(s.candidate), most, by=0)))
    return e.lose_life(most, s.owner_of(dearest))


@G.rule(
    "modal",
    "[<entry option>] choose <choice> . each mode must target a different player . <modes>",
)
def _for_different_players(
    context: Context, may: bool | None, counts: tuple[int, ...], modes: list[Effect]
) -> Modal:
    is_for_players = all(each.filter and not each.filter.objects for each in context.targets)
    require(is_for_players and len(modes) == len(context.targets), "a mode has other targets")
    context.targets[:] = [replace(each, distinct=True) for each in context.targets]
    counts += (0,) * bool(may)
    return choose_one(*(e.all_of(*way) for count in counts for way in combinations(modes, count)))


def _skip_combats(who: Selector) -> Effect:
    """The note is made as their next turn begins, and is wiped as the following one does."""
    require(who.scope is Scope.EARLIER_TARGET, "it is not clear whose turn is meant")

    def at_turn(whose: s.Selection, *effects: Effect) -> Effect:
        return e.watch(special(whenever(whose, terms.TURN_BEGINS, *effects)), model.FOR_GOOD)

    wipe = at_turn(s.players, e.note("skips combat", 0, s.kept(1)))
    skip = at_turn(s.kept(1), e.note("skips combat", model.HUGE, s.kept(1)), wipe)
    return e.all_of(e.keeping(1, e.keep(who)), skip)


@G.rule("action", "<one player> skips all combat phases of their next turn")
def _no_combat(context: Context, who: Ref) -> Effect:
    require(not context.done and not context.sacrificed, "it is not clear whose turn is meant")
    return _skip_combats(who.known)

"""Who takes part in a trigger's event, and what pronouns can mean after it."""

from dataclasses import replace
from typing import NamedTuple

from hydra_env.cards import terms
from hydra_env.cards.model import (
    Amount,
    Condition,
    Effect,
    Filter,
    Measure,
    Scope,
    Selector,
    Trigger,
    Whose,
)
from hydra_env.cards.oracle.context import UNKNOWN_CARD, Context, Ref, player, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.phrases.nouns import IS_COMMANDER, NounPhrase
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.amounts import at_least, greatest, life_of
from hydra_env.cards.vocabulary.arithmetic import all_hold, exceeds
from hydra_env.cards.vocabulary.effects import counter
from hydra_env.cards.vocabulary.facts import happened, is_among, shares

LEAVING = terms.DIES | terms.LEAVES | terms.SACRIFICED
THEIR_TURN = Condition(Amount(1, Measure.IS_ACTIVE, s.selector(s.opponents)))
ANYWHERE = 0  # as a filter's zone
_ATTACKING = (
    terms.ATTACKS | terms.ATTACKS_ALONE | terms.BECOMES_BLOCKED | terms.BLOCKED_BY | terms.UNBLOCKED
)
_DEALING = (
    terms.DEALS_DAMAGE | terms.DEALS_COMBAT_DAMAGE | terms.DEALS_TOTAL | terms.DEALS_COMBAT_TOTAL
)
_WITH_AMOUNTS = (
    terms.DEALS_DAMAGE | terms.DEALS_COMBAT_DAMAGE | terms.DAMAGE_TOTALS | terms.GAINS_LIFE
) | (terms.LOSES_LIFE | terms.GETS_COUNTERS | terms.LOSES_COUNTERS)


def controller_at(event: int) -> Selector:
    """Who controlled the subject as this happened to it, whoever controls it now."""
    did = happened(s.permanents.where(is_among(s.that)).of(s.candidate), event)
    return s.controller_of(s.selector(s.players.where(at_least(1, did))))


class TriggerEvent(NamedTuple):
    """What happens to a subject, who else takes part, and what must then hold."""

    events: int
    other: Selector | None = None
    name: str = ""
    condition: Condition | None = None
    batched: bool = False


def provided(trigger: Trigger, condition: Condition) -> Trigger:
    """The trigger, which also needs this to hold as its event happens."""
    old = trigger.condition
    return replace(trigger, condition=condition if old is None else all_hold(old, condition))


def permanents(noun: NounPhrase) -> Selector:
    """The selector of each such permanent."""
    require(noun.kind == "permanent", "that is no permanent")
    return noun.each()


def sources(noun: NounPhrase) -> Selector:
    """The selector of each such permanent, spell or source of damage."""
    require(noun.kind != "card", "that is no permanent")
    return Selector(Scope.EACH, noun.filter, of=noun.of) if noun.kind == "source" else noun.each()


def players_who(whose: Whose) -> Selector:
    """The selector of you, of your opponents or of all players."""
    fitting = Filter(objects=False, players=True, whose=whose)
    return s.you if whose is Whose.YOU else Selector(Scope.EACH, fitting)


def belonging(noun: NounPhrase, who: Selector) -> NounPhrase:
    """The phrase for only those that some players control or own."""
    if who == s.you:
        return noun.narrowed(whose=Whose.YOU)
    if who.filter is not None and who == players_who(who.filter.whose):
        return noun if who.filter.whose is Whose.ANYONE else noun.narrowed(whose=who.filter.whose)
    require(noun.of is None, "it says that twice")
    return replace(noun, of=who)


@G.rule("trigger subject", "<named>", "<host>")
def _named(_: Context, ref: Ref) -> list[Selector]:
    return [ref.selector]


G.add("trigger subject", "<one>", lambda noun: [sources(noun)])


@G.rule("trigger subject", "<that>", "<it>", fallback=True)
def _particular(context: Context, ref: Ref) -> list[Selector]:
    """A delayed trigger may watch an object that has been spoken of."""
    require(ref.is_this or (context.outer and ref.selector.scope is Scope.KEPT), "it is not known")
    return [ref.in_play]


@G.rule("trigger subject", "~ or <one>")
def _this_or_another(context: Context, noun: NounPhrase) -> list[Selector]:
    """One selector serves for both if it asks only for a type that the card has."""
    others = permanents(noun.narrowed(other=True) if not noun.filter.other else noun)
    wanted = replace(noun.filter, other=False)
    is_plain = wanted == Filter(types=wanted.types)
    if is_plain and context.card.types & wanted.types and not context.is_granted and not noun.of:
        return [s.this_or_another(s.Noun(wanted))]
    return [others, s.this]


@G.rule("trigger subject", "~ or <host>")
def _this_or_host(context: Context, host: Ref) -> list[Selector]:
    context.mentions = [ref for ref in context.mentions if ref != host]
    return [s.selector(s.Noun(host.filter).other.where(is_among(s.host))), s.this]


@G.rule("trigger subject", "<one> or <one>", fallback=True)
def _one_or_another(_: Context, first: NounPhrase, second: NounPhrase) -> list[Selector]:
    is_alike = (first.filter.whose is Whose.ANYONE) == (second.filter.whose is Whose.ANYONE)
    require(is_alike and first.kind == second.kind == "permanent", "it can be read two ways")
    kinds = s.any_of(first.filter.types | second.filter.types)
    return [s.selector(kinds.either(s.Noun(first.alone()), s.Noun(second.alone())))]


COMMANDER = s.permanents.where(IS_COMMANDER, shares("owner", s.you))
G.means("trigger subject", {"your commander": [s.selector(COMMANDER)]})


@G.rule("trigger subject", "<host> or <one>", fallback=True)
def _host_or_another(context: Context, host: Ref, noun: NounPhrase) -> list[Selector]:
    context.mentions = [ref for ref in context.mentions if ref != host]
    others = s.Noun(replace(noun.alone(), other=False))
    return [s.selector(s.permanents.either(others, s.permanents.where(is_among(s.host))))]


G.means(
    "who",
    {
        "you": Whose.YOU,
        "(a|any) player": Whose.ANYONE,
        "(an opponent|one of your opponents)": Whose.OPPONENT,
        "another player": Whose.NOT_YOU,
    },
)
G.add("trigger player", "<who>", players_who)


@G.rule("trigger player", "<one player>", fallback=True)
def _particular_player(context: Context, who: Ref) -> Selector:
    require(not context.targets, "a trigger has no targets yet")
    context.mentions = [ref for ref in context.mentions if ref != who]
    return who.known


G.add("second party", "<one>", permanents)


@G.rule("second party", "<trigger player>")
def _second_player(context: Context, who: Selector) -> Selector:
    require(not context.says_its, "it is not clear whose is meant")
    return who


G.add(
    "second party",
    "(a|an) <player kind> <who fact>",
    lambda kind, fact: s.selector(kind.where(fact)),
)
_LEADS = exceeds(life_of(s.candidate), greatest(life_of(s.players)), by=0)
G.means(
    "second party",
    {
        "a player or battle": s.selector(s.players),
        "an opponent or battle": s.selector(s.opponents),
        "a player or planeswalker": s.selector(s.players.and_planeswalkers),
        "you or a planeswalker you control": s.selector(s.players.yours.and_planeswalkers),
        "you or a permanent you control": s.selector(s.permanents.yours.and_players),
        "a creature or player": s.selector(s.creatures.and_players),
        "a permanent or player": s.selector(s.permanents.and_players),
        "a creature or opponent": s.selector(
            s.creatures.and_players.either(s.creatures, s.opponents)
        ),
        "the player with the most life or tied for most life": s.selector(s.players.where(_LEADS)),
        "~": s.this,
    },
)


def _after(ref: Ref, events: int) -> Ref:
    if events in (terms.DIES, terms.SACRIFICED):
        return ref.moved(s.card_of(ref.selector), terms.GRAVEYARD)
    return replace(ref, lost=True) if events & LEAVING and not events & ~LEAVING else ref


def _subject(context: Context, subject: Selector, event: TriggerEvent) -> Ref:
    """What pronouns call the subject."""
    is_named = subject.scope in (Scope.THIS, Scope.HOST, Scope.KEPT)
    said = [ref for ref in context.mentions if ref.selector == subject]
    if not is_named or (not said and subject != s.this):
        wanted = subject.filter or s.players.filter
        return (
            Ref(s.affected, wanted, True)
            if event.batched and wanted.objects
            else Ref(s.that, wanted)
        )
    ref = said[-1] if said else context.this
    if ref.is_this:
        return ref
    context.mentions = [each for each in context.mentions if each != ref]
    if ref.is_host and context.enchant is not None and not event.events & ~LEAVING:
        context.this = context.this.moved(s.card_of(s.this), terms.GRAVEYARD)  # it has followed
    return replace(ref, selector=s.that, before=None)  # an Equipment may since have moved


def _second_party(event: TriggerEvent) -> Ref | None:
    other = event.other
    if other is None or other in (s.you, s.this) or event.events & terms.TARGETED:
        return None
    wanted = other.filter or s.players.filter
    if event.batched and wanted.objects:
        return replace(UNKNOWN_CARD, plural=True)
    return None if wanted.whose is Whose.YOU and not wanted.objects else Ref(s.the_other, wanted)


def _face_up(subject: Selector) -> Selector:
    """What is turned face up is no longer face down when triggers look at it."""
    wanted = subject.filter
    if wanted is None:
        return subject
    return replace(subject, filter=replace(wanted, status=wanted.status & ~terms.FACE_DOWN))


def triggers_on(context: Context, subjects: list[Selector], event: TriggerEvent) -> list[Trigger]:
    """A trigger for each subject. Pronouns can then mean the second party, or the subject."""
    if event.name == "turn face up":
        subjects = [_face_up(each) for each in subjects]
    subject, events, other = subjects[0], event.events, event.other
    context.events |= events
    context.that_much = events & ~_WITH_AMOUNTS == 0 or event.batched
    ref, second = _subject(context, subject, event), _second_party(event)
    if events & ~_ATTACKING == 0 and not event.batched:
        context.attacker = ref.selector
    if second is not None:
        context.mention(second)
    if (
        events == terms.TARGETED
        and other
        and other.filter
        and other.filter.not_types & terms.ABILITY
    ):
        context.mention(Ref(s.the_other, other.filter))
    if ref.selector == s.affected:
        context.times_affected += 1
        ref = ref if not events & LEAVING else replace(ref, lost=True)
        context.mention(ref)
    elif subject != s.you:
        context.arrive(_after(ref, events))
    is_theirs = events == terms.CAST or ref.filter.whose is Whose.OPPONENT or subject.of
    if is_theirs and ref.filter.whose is not Whose.YOU and not ref.is_player and ref.is_single:
        theirs = s.controller_of(s.that)
        if events == terms.ENTERS:  # it may be taken in response
            theirs = controller_at(terms.ENTERS)
        elif events & _DEALING and ref.filter.whose is Whose.OPPONENT:
            theirs = replace(theirs, name=terms.AS_IT_DEALT_DAMAGE)
        context.mention(player(theirs))
    is_aimed = events == terms.TARGETED and other and other.filter
    if is_aimed and other and other.filter and other.filter.whose is Whose.OPPONENT:
        context.mention(player(s.controller_of(s.the_other)))
    context.two_parties = second is not None and not second.is_player and not ref.is_player
    # Every blocker is a creature, so the engine need not ask.
    is_any = other == s.selector(s.creatures) and events == terms.BLOCKED_BY
    asked = None if is_any else other
    return [
        Trigger(events, each, asked, event.name, event.condition, event.batched)
        for each in subjects
    ]


def only_in_common(context: Context, *kept: Selector) -> None:
    """After triggers of different kinds, only the source and these mean the same for all."""
    same = [ref for ref in context.mentions if ref.is_this or ref.selector in kept]
    is_lost = any(not ref.is_player and ref not in same for ref in context.mentions)
    context.mentions = [*same, *[UNKNOWN_CARD] * (is_lost and not kept)]
    context.attacker, context.that_much, context.two_parties = None, False, False
    context.may_have_left = context.may_have_left or bool(context.events & LEAVING)


@G.rule("that", "(that|the) source", fallback=True)
def _that_source(context: Context) -> Ref:
    is_damage = context.events & ~(terms.DEALS_DAMAGE | terms.DEALS_COMBAT_DAMAGE) == 0
    require(context.events and is_damage, "it is not clear what is meant")
    return context.recall(lambda ref: ref.selector == s.that and not ref.is_player)


@G.rule("anything", "the player or planeswalker (it's|<that> is) attacking", fallback=True)
def _attacked_party(context: Context, ref: Ref | None) -> Ref:
    require(context.attacker, "no attack has been spoken of")
    attacker = ref.known if ref else context.attacker or s.this
    return Ref(s.attacked_by(attacker), s.players.and_planeswalkers.filter)


@G.rule("action", "counter ~", fallback=True)
def _counter_this(context: Context) -> Effect:
    require(
        context.events == terms.CAST and context.this.filter.zone == terms.STACK, "it is no spell"
    )
    return counter(s.this)

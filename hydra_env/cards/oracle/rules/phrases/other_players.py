"""Players in a game of several: which of them attack, lead or have been chosen."""

from dataclasses import replace

from hydra_env.cards import model, terms
from hydra_env.cards.model import Condition, Effect, Filter, Selector, Whose
from hydra_env.cards.oracle.context import Context, Ref, player, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.effects.destinations import Detail, detail
from hydra_env.cards.oracle.rules.effects.piles import chosen_first
from hydra_env.cards.oracle.rules.phrases.comparisons import Comparison
from hydra_env.cards.oracle.rules.phrases.nouns import NounPhrase, Qualifier
from hydra_env.cards.oracle.rules.phrases.player_facts import Fact, Somebody, true_of
from hydra_env.cards.vocabulary import amounts as a
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import facts
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.arithmetic import exceeds, over

_ATTACKERS = s.creatures.that_are(terms.ATTACKING)
_LEADERS = s.players.where(exceeds(a.life_of(s.candidate), a.greatest(a.life_of(s.players)), by=0))


@G.rule("who fact", "attacking <one player>")
def _attacking(context: Context, whom: Ref) -> Condition:
    """From here on, "they" are the attackers."""
    context.mentions = [ref for ref in context.mentions if ref != whom]
    aimed = facts.sharing(s.attacked_by(s.candidate), "identity", whom.known)
    return a.there_is(_ATTACKERS.where(a.at_least(1, aimed)).of(s.candidate))


G.means("party", {"the player with the most life or tied for most life": s.selector(_LEADERS)})
G.means("rival", {"another of your opponents": Somebody(s.selector(s.opponents), "any")})
G.means("somebody", {"a player other than you": Somebody(s.selector(s.players.not_yours), "any")})
G.means("attack goal", {"a player other than you": s.selector(s.players.not_yours)})
G.means(
    "tally",
    {
        "(opponent|opponents) you attacked this turn": a.count(
            s.opponents.where(
                a.at_least(1, facts.happened(s.creatures.yours, terms.ATTACKS, s.candidate))
            )
        )
    },
)


@G.rule("one player", "that opponent", fallback=True)
def _that_opponent(context: Context) -> Ref:
    """Of several players who have been spoken of, only one was called an opponent."""
    called = [ref for ref in context.mentions if ref.is_player and ref.is_single]
    called = [ref for ref in called if ref.filter.whose is Whose.OPPONENT]
    require(len(called) == 1, "it is not clear which player is meant")
    return context.recall(lambda ref: ref in called)


@G.rule("one player", "that permanent 's controller or that player")
def _controller_or_player(context: Context) -> Ref:
    ref = context.recall(lambda ref: ref.filter.players and ref.is_single)
    return context.mention(player(s.controller_of(ref.known)))


@G.rule("qualifier", "those (players|opponents) control")
def _those_control(context: Context) -> Qualifier:
    who = context.recall(lambda ref: ref.is_player and ref.plural)

    def qualify(noun: NounPhrase) -> NounPhrase:
        require(noun.kind == "permanent" and noun.of is None, "nobody controls a card")
        return replace(noun, of=who.known)

    return qualify


G.add("aim", "<players>", lambda who: who, fallback=True)


def _picked(context: Context, choice: Effect, wanted: Filter) -> Ref:
    slot = context.new_slot()
    return context.mention(
        chosen_first(context, Ref(s.kept(slot), wanted), e.keeping(slot, choice))
    )


@G.rule("damaged", "an opponent chosen at random")
def _any_opponent(context: Context) -> Ref:
    return _picked(context, e.choose_at_random(s.opponents), s.opponents.filter)


G.add(
    "their side",
    "<one player> or a planeswalker <holder> (control|controls)",
    lambda who, same: s.both(who.known, s.planeswalkers.of(same.known)),
)


@G.rule("damaged", "<their side>")
def _one_of_their_side(context: Context, side: Selector) -> Ref:
    return _picked(context, e.choose(side), s.players.and_planeswalkers.filter)


@G.rule("arrival", "attacking <their side>")
def _attacking_their_side(context: Context, side: Selector) -> Detail:
    require(not context.first_choices, "it needs a choice that cannot be made")
    context.first_choices.append(e.choose(side))
    return detail(model.ARRIVES_ATTACKING, to=s.affected)


@G.rule("life fact", "life total is <comparison> half their starting life total")
def _against_half(_: Context, compare: Comparison) -> Fact:
    return Fact(lambda who: compare(a.times(2, a.life_of(who)), facts.starting_life(who)))


G.add("who fact", "whose <life fact>", lambda fact: fact.of(s.candidate))
G.add("clause", "<somebody> 's <life fact>", true_of)
G.add(
    "term",
    "the greatest number of <any noun> <somebody> [has] <verb> this turn",
    lambda noun, somebody, verb: over(somebody.who, verb(noun)(s.candidate), most=True),
)

"""Choosing as an action of its own: targets, objects, players, colours, types and names."""

from functools import reduce
from operator import or_

from hydra_env.cards import terms
from hydra_env.cards.model import Effect, EffectKind, Filter, Scope
from hydra_env.cards.oracle.context import Context, Ref, player, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.effects.piles import just_chosen
from hydra_env.cards.oracle.rules.phrases.nouns import NounPhrase
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.facts import noted

G.same("aim", "<target>", "<anything>", "<one player>")
G.list_of("aims", "aim", "and")


@G.rule("action", "choose <aims>")
def _choose_targets(context: Context, refs: list[Ref]) -> Effect:
    """The targets were chosen long before. Noting them gives them their place in the ability."""
    are_targets = all(ref.selector.scope is Scope.EARLIER_TARGET for ref in refs)
    require(are_targets and context.actor is None, "that is not chosen now")
    context.forget_affected()
    context.pile = None
    if len(refs) > 1 and not any(ref.filter.players for ref in refs):
        whole = reduce(s.both, (ref.selector for ref in refs))
        if len({ref.filter.zone for ref in refs}) == 1:
            types = reduce(or_, (ref.filter.types for ref in refs))
            context.mention(Ref(whole, Filter(refs[0].filter.zone, types=types), True))
    return e.all_of(*(e.keep(ref.selector) for ref in refs))


@G.rule("action", "[you] choose <chosen>")
def _choose(context: Context, ref: Ref) -> Effect:
    """All that could have been chosen is the pile, for "the rest"."""
    require(context.first_choices, "nothing is chosen")
    choice = context.first_choices[-1]
    if choice.what and choice.what.scope is Scope.EACH and choice.kind is EffectKind.CHOOSE:
        slot = context.new_slot()
        context.first_choices.insert(-1, e.keeping(slot, e.keep(choice.what)))
        context.pile, context.picks = Ref(s.kept(slot), ref.filter, True), (choice.into,)
    return just_chosen(context, ref)


G.means(
    "player to choose",
    {"an opponent": s.opponents, "a player": s.players, "another player": s.players.not_yours},
)


@G.rule("action", "choose <player to choose> [<at random>]")
def _choose_player(context: Context, players: s.Noun, at_random: bool | None) -> Effect:
    is_clear = players != s.players.not_yours or not any(ref.is_player for ref in context.mentions)
    require(is_clear and context.actor is None, "it is not clear who may be chosen")
    slot = context.new_slot()
    context.outcome = player(s.kept(slot))
    choice = e.choose_at_random(players) if at_random else e.choose(players)
    return e.all_of(e.keeping(slot, choice), e.remember(s.affected, "player"))


G.means(
    "quality choice",
    {
        "a color": e.choose_quality("colour"),
        "a creature type": e.choose_quality("creature type"),
        "a basic land type": e.choose_quality("land type"),
        "a card type": e.choose_quality("card type"),
        "a card name": e.choose_quality("name"),
    },
)
G.add(
    "quality choice",
    "a color other than <COLOUR>",
    lambda colour: e.choose_quality("colour", limit=terms.ALL_COLOURS & ~colour),
)


@G.rule("quality choice", "(a|an) <plain noun> name")
def _name(_: Context, noun: NounPhrase) -> Effect:
    require(noun.filter != s.cards.filter, "that is any name")
    return e.choose_quality("name", of=s.Noun(noun.loose_card()))


G.means(
    "quality choice",
    {
        "a card name other than a basic land card name": e.choose_quality(
            "name", of=s.cards.either(s.cards.non(terms.BASIC), s.cards.non(terms.LAND))
        )
    },
)


@G.rule("action", "[you] choose <quality choice>")
def _choose_quality(context: Context, choice: Effect) -> Effect:
    """A permanent notes it too, since its other abilities may ask."""
    require(context.actor is None or context.actor.is_single, "each would choose their own")
    if context.is_spell:
        return choice
    return e.all_of(choice, e.note(choice.name, noted(choice.name), s.this))

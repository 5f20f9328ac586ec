"""Choosing as an action of its own: targets, objects, players, colours, types and names."""

import re
from dataclasses import replace

from hydra_env.cards import terms
from hydra_env.cards.model import Amount, Effect, EffectKind, Filter, Scope
from hydra_env.cards.oracle.context import Context, Ref, player, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.effects.piles import (
    chosen_for_each,
    just_chosen,
    pile_to_choose_from,
)
from hydra_env.cards.oracle.rules.phrases.nouns import NounPhrase, Qualifier
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.amounts import count
from hydra_env.cards.vocabulary.arithmetic import equals
from hydra_env.cards.vocabulary.facts import noted, shares

_LAND = "land chosen"  # a note

G.same("aim", "<target>", "<anything>", "<one player>")
G.list_of("aims", "aim", "and")


@G.rule("action", "choose <aims>")
def _choose_targets(context: Context, refs: list[Ref]) -> Effect:
    """The targets were chosen long before. Noting them gives them their place in the ability."""
    are_targets = all(ref.selector.scope in (Scope.EARLIER_TARGET, Scope.BOTH) for ref in refs)
    require(are_targets and context.actor is None, "that is not chosen now")
    context.forget_affected()
    context.pile = None
    return e.all_of(*(e.keep(ref.selector) for ref in refs))


@G.rule("action", "[you] choose <chosen>")
def _choose(context: Context, ref: Ref) -> Effect:
    """All that could have been chosen is the pile, for "the rest"."""
    require(context.first_choices, "nothing is chosen")
    choice = context.first_choices[-1]
    if choice.what and choice.what.scope is Scope.EACH and choice.kind is EffectKind.CHOOSE:
        pile_to_choose_from(context, ref)
    elif (
        context.pile and choice.what and replace(choice.what, filter=None) == context.pile.selector
    ):
        context.picks = tuple(dict.fromkeys((*context.picks, choice.into)))
    return just_chosen(context, ref)


@G.rule("action", "[you] choose <chosen> for each <each>")
def _choose_so_many(context: Context, ref: Ref, each: Amount) -> Effect:
    return _choose(context, chosen_for_each(context, ref, each))


@G.rule(
    "action",
    "[you] choose (from among the <several> <ones>|<ones> from among the <several>)",
)
def _choose_one_of_each(
    context: Context,
    group: NounPhrase | None,
    nouns: list[NounPhrase] | None,
    nouns_first: list[NounPhrase] | None,
    group_last: NounPhrase | None,
) -> Effect:
    """One permanent may be chosen for several of the descriptions."""
    among = group or group_last
    assert among is not None
    require(among.kind == "permanent", "those are not permanents")
    pile, slot = context.new_slot(), context.new_slot()
    wanted = [s.only(s.kept(pile), s.Noun(noun.alone())) for noun in nouns or nouns_first or ()]
    context.pile, context.picks = Ref(s.kept(pile), among.filter, True), (slot,)
    context.outcome = Ref(s.kept(slot), among.filter, True)
    choices = [e.keeping(slot, e.choose(each)) for each in wanted]
    return e.all_of(e.keeping(pile, e.keep(among.each())), *choices)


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
    context.mentions = [ref for ref in context.mentions if ref != player(s.kept(ref.selector.slot))]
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


G.add(
    "quality choice",
    "a number between (0|zero) and <COUNT>",
    lambda most: e.choose_quality("number", limit=most),
)
G.list_of("types to choose", "type to choose", "or")
G.means(
    "type to choose",
    {name.lower(): bit for bit, name in terms.TYPE_NAMES.items() if bit & terms.CARD_TYPES},
)


@G.rule("action", "choose <type to choose> <more types to choose>")
def _choose_card_type(context: Context, first: int, others: list[int]) -> Effect:
    require(context.is_spell or context.is_entering, "its other abilities may ask")
    holder = s.this if context.is_entering else None
    return e.one_of(*(e.note("card type", bit, holder) for bit in (first, *others)))


@G.rule("chosen quality", "(the chosen|that) type")
def _chosen_card_type(context: Context) -> Filter:
    require(
        re.search(
            r"[Cc]hoose (artifact|creature)(, \w+)*,? or \w+\.|a permanent type\.", context.text
        ),
        "none was chosen",
    )
    return Filter(where=(shares("card type"),))


G.means("action", {"choose land or nonland": e.one_of(e.note(_LAND, 1), e.note(_LAND, 0))})


@G.rule("qualifier", "of the chosen kind")
def _of_the_chosen_kind(context: Context) -> Qualifier:
    require("land or nonland" in context.text, "no kind has been chosen")
    is_land = count(s.only(s.candidate, s.lands))
    return lambda noun: noun.fitting(Filter(where=(equals(is_land, noted(_LAND)),)))


G.means("quality to choose", {"color": "colour", "creature type": "creature type"})


@G.rule("group", "[all] <several> of the <quality to choose> of your choice", fallback=True)
def _of_your_choice(context: Context, noun: NounPhrase, quality: str) -> Ref:
    require(context.is_spell and not context.first_choices, "it is not clear when that is chosen")
    context.first_choices.append(e.choose_quality(quality))
    noun = noun.fitting(Filter(where=(shares(quality),)))
    return context.mention(Ref(noun.each(), noun.filter, True))


@G.rule("action", "[you] choose <quality choice>")
def _choose_quality(context: Context, choice: Effect) -> Effect:
    """A permanent notes it too, since its other abilities may ask."""
    require(context.actor is None or context.actor.is_single, "each would choose their own")
    if context.is_spell:
        return choice
    return e.all_of(choice, e.note(choice.name, noted(choice.name), s.this))

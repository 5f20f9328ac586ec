"""Some of what has been spoken of: "those creatures with flying", "one of them at random"."""

from dataclasses import replace

from hydra_env.cards import model, terms
from hydra_env.cards.model import Amount, Condition, EffectKind, Filter, Scope
from hydra_env.cards.oracle.context import Context, Ref, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.effects.piles import SoughtCards, pick, pile_of
from hydra_env.cards.oracle.rules.phrases import filters as f
from hydra_env.cards.oracle.rules.phrases.alternatives import like_last
from hydra_env.cards.oracle.rules.phrases.nouns import NounPhrase, Qualifier, Word, qualified
from hydra_env.cards.vocabulary import amounts as a
from hydra_env.cards.vocabulary import facts
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.mechanics.shared import TIME, has_counter


@G.rule("those", "[each of] those <NOUN> <qualifiers>", fallback=True)
def _those_that_fit(context: Context, word: Word, qualifiers: list[Qualifier]) -> Ref:
    groups = [ref for ref in context.mentions if not ref.is_player and not ref.is_single]
    require(word.plural and len(groups) == 1, "it is not clear what is meant")
    ref = context.recall(lambda each: each in groups)
    kind = "card" if word.value == "card" else "permanent"
    noun = qualified(
        NounPhrase(Filter() if kind == "card" else word.filter, kind, True), qualifiers
    )
    is_loose = not (noun.is_placed or noun.of or noun.among)
    is_loose = is_loose and "revealed this way" not in context.text
    require(is_loose and ref.selector.scope is not Scope.EACH, "it is not clear what is meant")
    return context.mention(replace(ref, selector=f.those_of(ref.selector, noun.filter), slot=0))


@G.rule("picked", "<some of them> [chosen] at random")
def _picked_at_random(context: Context, wanted: SoughtCards) -> Ref:
    is_whole = not context.picks and len(context.targets) <= 1
    require(is_whole and "hoose a" not in context.text, "it is not clear which are meant")
    ref = pick(context, [wanted])
    context.first_choices[-1] = replace(context.first_choices[-1], how=model.AT_RANDOM)
    return ref


@G.rule("tally", "<plain noun> [and <plain noun>] in it")
def _in_the_hand(context: Context, first: NounPhrase, second: NounPhrase | None) -> Amount:
    """After "reveals their hand"."""
    require(pile_of(context).filter.zone == terms.HAND, "no hand has been spoken of")
    kinds = [like_last(noun, second or first).loose_card() for noun in (first, second) if noun]
    return a.count(f.those_of(pile_of(context).selector, f.united(kinds)))


@G.rule("clause", "you (don't|didn't) cast (it|that card|the card)")
def _not_cast(context: Context) -> Condition:
    slots = [slot for step, slot in context.done if step.kind is EffectKind.CAST]
    require(len(slots) == 1 and slots[0], "it is not clear what is meant")
    return a.there_is_no(s.kept(slots[0]))


@G.rule("plain noun", "<ADJECTIVE> or <SUBTYPE> spell", fallback=True)
def _either_spell(_: Context, word: Word, subtype: str) -> NounPhrase:
    either = s.spells.either(s.Noun(word.filter), s.cards.of_type(subtype))
    return NounPhrase(either.filter, "spell", False)


G.means("being", {"an instant or sorcery": Filter(types=terms.INSTANT | terms.SORCERY)})
G.means("ability noun", {"abilities": NounPhrase(s.abilities.filter, "ability", True)})
G.add(
    "adjective word",
    "goaded",
    lambda: Word("where", (a.at_least(1, facts.having_ability("goaded")),)),
    fallback=True,
)


_SUSPENDED = s.cards.in_exile.where(
    has_counter(TIME, s.candidate), a.at_least(1, facts.having_ability("suspend"))
)
G.means(
    "plain noun", {"suspended card": NounPhrase(_SUSPENDED.filter, "card", False, is_placed=True)}
)
G.means(
    "tally",
    {
        "(counter|counters) among players and permanents": facts.counters_on(
            s.permanents.and_players
        )
    },
)
G.add(
    "who fact", "other than <one player>", lambda who: facts.is_not_among(who.known), fallback=True
)
G.add(
    "ability noun",
    "<plain noun> , <plain noun> , activated ability , or triggered ability",
    lambda *both: _spell_or_any_ability(both),
)


def _spell_or_any_ability(spells: tuple[NounPhrase, ...]) -> NounPhrase:
    require(all(each.kind == "spell" for each in spells), "unlike alternatives")
    wanted = f.united([s.abilities.filter, *(each.filter for each in spells)])
    return NounPhrase(wanted, "ability", False)


@G.rule("tally", "creature goaded this way")
def _goaded_this_way(context: Context) -> Amount:
    groups = [ref for ref in context.mentions if ref.selector.scope is Scope.KEPT and ref.plural]
    is_goad = [step.token and step.token.name for step, _ in context.done] == ["Goad"]
    require(is_goad and len(groups) == 1, "it is not clear what is meant")
    return a.count(groups[0].selector)


@G.rule("tally", "creature dealt damage this way")
def _damaged_this_way(context: Context) -> Amount:
    require(context.is_spell and context.this_way, "it may have dealt other damage")
    return a.count(
        s.creatures.where(a.at_least(1, facts.happened(s.this, terms.DEALS_DAMAGE, s.candidate)))
    )

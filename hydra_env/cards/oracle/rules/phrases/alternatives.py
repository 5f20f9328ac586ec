"""Descriptions with whole alternatives: "basic land card or Gate card", "spell or ability"."""

from dataclasses import replace

from hydra_env.cards import terms
from hydra_env.cards.model import Filter, Measure, Whose
from hydra_env.cards.oracle.context import Context, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.phrases import filters as f
from hydra_env.cards.oracle.rules.phrases.nouns import NounPhrase, could_be_this, qualified
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.amounts import at_least
from hydra_env.cards.vocabulary.arithmetic import any_holds
from hydra_env.cards.vocabulary.facts import happened, is_noted


def _says_kind(noun: NounPhrase) -> bool:
    return bool(noun.words) and noun.words[-1].field == "kind"


def _is_bare(noun: NounPhrase) -> bool:
    """Whether it is only types, which may borrow their noun from the last alternative."""
    own = {word.field for word in noun.words}
    says_more = set(f.asked(noun.filter)) - own - {"types", "all_types"}
    return bool(noun.words) and not _says_kind(noun) and not says_more and noun.of is None


def like_last(noun: NounPhrase, last: NounPhrase) -> NounPhrase:
    """An alternative with the noun, the zone and the controller that only the last one names."""
    if noun.kind != last.kind:
        require(_is_bare(noun) and last.kind in ("card", "spell"), "unlike alternatives")
        says_types = any(word.field == "types" for word in noun.words)
        wanted = replace(noun.filter, types=noun.filter.types * says_types)
        if last.kind == "spell":
            wanted = replace(wanted, zone=terms.STACK, not_types=wanted.not_types | terms.ABILITY)
        noun = replace(noun, filter=wanted, kind=last.kind)
    if noun.is_placed or noun.of or noun.filter.whose is not Whose.ANYONE:
        return noun
    wanted = replace(noun.filter, zone=last.filter.zone, whose=last.filter.whose)
    return replace(noun, filter=wanted, of=last.of, is_placed=last.is_placed)


def any_of(nouns: list[NounPhrase]) -> NounPhrase:
    """The description of what fits any of these."""
    last = nouns[-1]
    alike = [like_last(noun, last) for noun in nouns]
    is_together = len({(noun.filter.zone, noun.is_placed, noun.of) for noun in alike}) == 1
    require(is_together and not any(noun.among for noun in nouns), "unlike alternatives")
    return replace(
        last,
        filter=f.united([noun.filter for noun in alike]),
        of_one_player=any(noun.of_one_player for noun in nouns),
        words=(),
    )


def _alternatives(first: NounPhrase, more: list[NounPhrase]) -> NounPhrase:
    """Refused where a word of one alternative may be meant for the others too."""
    *earlier, last = nouns = [first, *more]
    require(all(noun.words for noun in nouns), "unlike alternatives")
    require(
        len({noun.plural for noun in nouns} - {None}) < 2 or _is_bare(first), "it mixes numbers"
    )
    is_repeated = len({noun.words[-1][:2] for noun in nouns}) == 1
    has_adjective = [
        not noun.words[0].is_noun and noun.words[0].value != terms.BASIC for noun in nouns
    ]
    require(
        not has_adjective[0] or any(has_adjective[1:]) or is_repeated or not _is_bare(first),
        "it can be read two ways",
    )
    is_measured = any(each.measure is Measure.MANA_VALUE for each in last.filter.ranges)
    has_clause = last.filter.where and not any(word.field == "where" for word in last.words)
    is_able = last.filter.keywords and last.filter.types != terms.CREATURE
    is_shared = (is_measured or has_clause or is_able) and all(map(_is_bare, earlier))
    require(not is_shared, "it may describe only the last")
    is_any_spell = last.kind == "spell" and len(last.words) == 1
    require(not (is_any_spell and any(map(_is_bare, earlier))), "it is no kind of spell")
    is_listed = all(_is_bare(noun) and len(noun.words) == 1 for noun in earlier)
    require(
        not (is_listed and last.words[0].is_noun and _says_kind(last))
        or last.words[0].field == "kind"
        or last.kind == "permanent",
        "it is read word by word",
    )
    return any_of(nouns)


def _plurals(first: NounPhrase, more: list[NounPhrase]) -> NounPhrase:
    require(all(noun.plural is not False for noun in (first, *more)), "it should be plural")
    return _alternatives(first, more)


for _symbol, _joint, _build in (
    ("or nouns", "or", _alternatives),
    ("and nouns", "(and|and/or)", _plurals),
):
    G.chain(_symbol, f"[,] {_joint} <simple noun>")
    G.chain(_symbol, f", <simple noun> <{_symbol}>")
    G.add("whole alternatives", f"<simple noun> <{_symbol}>", _build, fallback=True)
G.add("noun", "<whole alternatives>", lambda noun: noun, fallback=True)


@G.rule("whole alternatives", "<plain noun> (or|and/or) other <simple noun>", fallback=True)
def _or_others(context: Context, first: NounPhrase, second: NounPhrase) -> NounPhrase:
    require(could_be_this(context, second.filter), "it is not clear what it is other than")
    return any_of([first, second.narrowed(other=True)])


def _one_of(first: NounPhrase, more: list[NounPhrase]) -> NounPhrase:
    nouns = [first, *more]
    require(all(noun.plural is not True for noun in nouns), "it should be singular")
    require(len({noun.kind for noun in nouns}) == 1, "unlike alternatives")
    return any_of(nouns)


G.chain("or ones", "[,] or (a|an) <simple noun>")
G.chain("or ones", ", (a|an) <simple noun> <or ones>")
G.add("one", "(a|an) <simple noun> <or ones>", _one_of, fallback=True)

# Things in two zones


def _in_either_zone(first: NounPhrase, second: NounPhrase) -> NounPhrase:
    """Whose the last is, is also said of the first."""
    require(first.kind != second.kind and second.of is None, "unlike alternatives")
    places = tuple(replace(each.placed(), whose=Whose.ANYONE) for each in (first, second))
    wanted = Filter(f.ANY_ZONE, whose=second.filter.whose, alternatives=places)
    return NounPhrase(wanted, "object", second.plural, of_one_player=second.of_one_player)


@G.rule("noun", "spell or <simple noun>", "<plain noun> or spell", fallback=True)
def _spell_or_permanent(_: Context, permanent: NounPhrase) -> NounPhrase:
    """A mana value is asked of both, and so is a colour that follows the nouns."""
    require(permanent.kind == "permanent" and not permanent.filter.where, "unlike alternatives")
    values = tuple(each for each in permanent.filter.ranges if each.measure is Measure.MANA_VALUE)
    is_adjective = any(word.field == "colours" for word in permanent.words)
    colours = 0 if is_adjective else permanent.filter.colours
    spell = NounPhrase(replace(s.spells.filter, ranges=values, colours=colours), "spell", False)
    return _in_either_zone(spell, permanent)


G.add(
    "noun",
    "<plain noun> (on|from) the battlefield (or|and/or) <simple noun>",
    _in_either_zone,
    fallback=True,
)

# What is on the stack, and no spell

_ABILITY = s.abilities.filter
_WAS_ACTIVATED = f.where(
    any_holds(
        at_least(1, happened(s.candidate, terms.ACTIVATES)),
        is_noted("copy of activated", s.candidate),
    )
)
_ACTIVATED = f.narrowed(_ABILITY, _WAS_ACTIVATED)
_TRIGGERED = f.narrowed(_ABILITY, f.opposite(_WAS_ACTIVATED))
for _pattern, _wanted in {
    "activated or triggered ability": _ABILITY,
    "activated ability": _ACTIVATED,
    "triggered ability": _TRIGGERED,
    "spell or ability": Filter(terms.STACK),
}.items():
    G.means("ability noun", {_pattern: NounPhrase(_wanted, "ability", False)})
G.means(
    "ability noun", {"spells (or|and) abilities": NounPhrase(Filter(terms.STACK), "ability", True)}
)


def _ability_or_spell(spell: NounPhrase, ability: Filter = _ABILITY) -> NounPhrase:
    require(spell.kind == "spell" and not spell.plural, "unlike alternatives")
    is_any = spell.filter == s.spells.filter and ability == _ABILITY
    wanted = Filter(terms.STACK) if is_any else f.united([ability, spell.filter])
    return NounPhrase(wanted, "ability", False)


G.add("ability noun", "activated ability, triggered ability, or <plain noun>", _ability_or_spell)
G.add("ability noun", "<plain noun> , activated ability, or triggered ability", _ability_or_spell)
G.add(
    "ability noun",
    "triggered ability or <plain noun>",
    lambda spell: _ability_or_spell(spell, _TRIGGERED),
)
G.add("noun", "<ability noun> [<qualifiers>]", qualified, fallback=True)

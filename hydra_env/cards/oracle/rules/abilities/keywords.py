"""Keyword abilities: those that are bits, and those that stand for other abilities."""

from dataclasses import replace
from functools import reduce
from operator import or_

from hydra_env.cards import terms
from hydra_env.cards.english.sentences import keyword_words
from hydra_env.cards.model import Cost, Static, Whose
from hydra_env.cards.oracle.context import Context, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.phrases.nouns import NounPhrase, Qualifier
from hydra_env.cards.subtypes import CREATURE_TYPES, LAND_TYPES
from hydra_env.cards.vocabulary import abilities as a
from hydra_env.cards.vocabulary import away
from hydra_env.cards.vocabulary import keywords as k
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.effects import put_counters
from hydra_env.cards.vocabulary.kinds import Line, affinity
from hydra_env.cards.vocabulary.rule_changes import untargetable_by
from hydra_env.cards.vocabulary.statics import bloodthirst, protection_from

# These have rules of their own, below. Every other name in `terms.KEYWORD_NAMES` is read as it is.
_SPECIAL = terms.ALL_COLOURS << terms.PROTECTION_SHIFT | terms.CHANGELING | terms.FLANKING


@G.rule("keyword cost", "— <cost>")
def _keyword_cost(context: Context, price: Cost) -> Cost:
    require(context.zone == terms.BATTLEFIELD and not context.targets, "that is no keyword's cost")
    return price


@G.rule("fixed cost", "<keyword cost>")
def _fixed_cost(_: Context, price: Cost) -> Cost:
    require(not price.mana.x and not price.has_x, "its X would have to be remembered")
    return price


G.add("keyword cost", "<MANA>", a.cost)

for _name in keyword_words(~_SPECIAL):
    G.means("keyword bits", {_name: 1 << terms.KEYWORD_NAMES.index(_name)})
G.add("keyword bits", "protection from <colours>", lambda bits: bits << terms.PROTECTION_SHIFT)
G.add("colours", "<COLOUR> [<more colours>]", lambda first, rest: first | (rest or 0))
G.add("more colours", "(,|[,] and) from <colours>", lambda bits: bits)
G.means("colours", {"(all colors|each color)": terms.ALL_COLOURS})

# A permanent can be given these.
G.same("keyword", "<keyword bits>")
G.add("keyword", "ward <fixed cost>", a.ward)
G.add("keyword", "equip <fixed cost>", a.equip)
G.means(
    "keyword",
    {
        "exalted": a.exalted,
        "prowess": a.prowess,
        "persist": a.persist,
        "flanking": a.flanking,
        "undying": a.undying,
        "battle cry": k.battle_cry,
        "extort": k.extort,
    },
)
for _name, _keyword in {
    "afflict": k.afflict,
    "afterlife": k.afterlife,
    "annihilator": k.annihilator,
    "bushido": k.bushido,
    "soulshift": k.soulshift,
}.items():
    G.add("keyword", f"{_name} <COUNT>", _keyword)

# Only a card itself has these.
G.same("printed keyword", "<keyword>")
G.add("printed keyword", "outlast <PRICE>", k.outlast)
G.add("printed keyword", "echo <fixed cost>", a.echo)
G.add("printed keyword", "bloodthirst <COUNT>", bloodthirst)
G.add("printed keyword", "fabricate <COUNT>", k.fabricate)
G.means("printed keyword", {"living weapon": k.living_weapon, "devoid": 0})  # it is in the colours
G.means("printed keyword", {"changeling": terms.CHANGELING})
G.add("printed keyword", "affinity for <plural>", lambda noun: affinity(s.Noun(noun.alone())))
G.add("printed keyword", "cycling <keyword cost>", away.cycling)
G.add(
    "printed keyword",
    "reinforce <COUNT> — <PRICE>",
    lambda count, price: away.channel(price, put_counters(count, s.target(s.creatures))),
)
G.lexicons["CYCLING"] = {
    f"{kind.lower()}cycling": s.cards.of_type(kind) for kind in LAND_TYPES | CREATURE_TYPES
}.get
G.same("cycling for", "<CYCLING>")
G.means("cycling for", {"landcycling": s.lands, "basic landcycling": s.basic_lands})
G.means("cycling for", {"artifact landcycling": s.lands.also(terms.ARTIFACT)})
G.add("printed keyword", "<cycling for> <PRICE>", away.typecycling)


def _protection(nouns: list[NounPhrase]) -> Static:
    """From subtypes or from types, in whatever zone the source is."""
    filters = [noun.filter for noun in nouns]
    if all(
        each.subtypes and each == s.permanents.of_type(*each.subtypes).filter for each in filters
    ):
        return protection_from(s.cards.of_type(*sum((each.subtypes for each in filters), ())))
    are_types = all(each.types and each == s.any_of(each.types).filter for each in filters)
    require(are_types and {noun.kind for noun in nouns} == {"permanent"}, "that is no quality")
    return protection_from(s.any_of(reduce(or_, (each.types for each in filters))))


G.chain("sources", "<plain noun> [<more sources>]")
G.same("more sources", "(,|[,] and) from <sources>")
G.add("protection", "protection from <sources>", _protection)
G.same("printed keyword", "<protection>")
G.add("protection", "protection from <source qualities>", protection_from, fallback=True)
G.means("protection", {"protection from everything": protection_from(s.cards)})
G.add(
    "keyword",
    "hexproof from <source qualities>",
    lambda sources: replace(untargetable_by(sources.of_opponents), name="hexproof"),
)


@G.rule("source quality", "<plain noun> [<qualifiers>]")
def _sources(_: Context, noun: NounPhrase, qualifiers: list[Qualifier] | None) -> s.Noun:
    """A description that fits a source in any zone."""
    wanted = reduce(lambda so_far, qualify: qualify(so_far), qualifiers or (), noun).alone()
    is_plain = (
        noun.kind == "permanent" and wanted.whose is Whose.ANYONE and noun.plural is not False
    )
    is_tribe = wanted.types == terms.PERMANENT and wanted.subtypes
    require(is_plain and (is_tribe or wanted.types != terms.PERMANENT), "that is no quality")
    return s.Noun(replace(wanted, types=0) if is_tribe else wanted)


G.add("source quality", "<COLOUR>", s.cards.coloured)
G.add("source quality", "mana value <bounds>", lambda bounds: s.cards.mana_value(*bounds))
G.means(
    "source quality",
    {
        "multicolored": s.cards.multicoloured,
        "monocolored": s.cards.monocoloured,
        "colorless": s.cards.not_coloured(terms.ALL_COLOURS),
        "snow": s.cards.also(terms.SNOW),
        "instants": s.any_of(terms.INSTANT),
        "sorceries": s.any_of(terms.SORCERY),
        "each color": s.cards.coloured(terms.ALL_COLOURS),
    },
)
G.add(
    "source qualities",
    "<source quality> [(,|[,] and) from <source qualities>]",
    lambda first, rest: first if rest is None else s.cards.either(first, rest),
)


def _keyword_line(first: Line | list[Line], rest: list[Line] | None) -> list[Line]:
    """A keyword may stand for several lines."""
    return [*(first if isinstance(first, list) else [first]), *(rest or ())]


G.add("keyword line", "<printed keyword> [(,|;) <keyword line>]", _keyword_line)


@G.rule("printed keyword", "equip — pay <MANA> or <cost>")
def _equip_either_way(context: Context, mana: str, other: Cost) -> list[Line]:
    """There is an ability for each way to pay."""
    prices = (a.cost(mana), _keyword_cost(context, other))
    return [a.equip(_fixed_cost(context, price)) for price in prices]

"""What a mana ability's mana may be spent on, and what happens to a spell that it pays for."""

from hydra_env.cards import terms
from hydra_env.cards.model import (
    Effect,
    Filter,
)
from hydra_env.cards.oracle.assembling import (
    linked,
)
from hydra_env.cards.oracle.context import Context, Ref, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.abilities.game_rules import FROM_YOUR_GRAVEYARD
from hydra_env.cards.oracle.rules.phrases.nouns import NounPhrase
from hydra_env.cards.vocabulary import amounts as a
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import facts
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.abilities import ability_of
from hydra_env.cards.vocabulary.kinds import emblem
from hydra_env.cards.vocabulary.rule_changes import cant_be_countered

_ACTIVATED = s.abilities.where(a.at_least(1, facts.having_ability("activation")))


def _spells(noun: NounPhrase) -> s.Noun:
    require(noun.kind == "spell", "that is no spell")
    return s.Noun(noun.alone())


def _abilities_of(noun: NounPhrase) -> s.Noun:
    require(noun.kind in ("permanent", "source") and noun.of is None, "that has no abilities")
    source = s.source_of(s.candidate)
    tests = [a.there_is(s.only(source, s.Noun(noun.filter)))]
    if noun.kind == "permanent":
        tests.append(a.at_least(1, facts.still_in(terms.BATTLEFIELD, source)))
    return _ACTIVATED.where(*tests)


G.same("any such", "<one>", "<plural>")
G.add("use", "cast <any such>", _spells)
G.add("use", "activate (an ability|abilities) of <any such>", _abilities_of)
G.means(
    "use",
    {
        "activate (an ability|abilities)": _ACTIVATED,
        "cast (a spell|spells) from your graveyard": s.spells.where(FROM_YOUR_GRAVEYARD),
    },
)
for _name in ("equip", "power-up"):
    _named = _ACTIVATED.where(a.at_least(1, facts.having_ability(_name)))
    G.means("use", {f"activate (an {_name} ability|{_name} abilities)": _named})
G.chain("uses", "<use> [(,|[,] or|and) [to] <uses>]")
G.add(
    "spending",
    "spend this mana only to <uses> .",
    lambda uses: uses[0] if len(uses) == 1 else s.Noun(Filter(terms.STACK)).either(*uses),
)


G.add(
    "spending",
    "this mana can't be spent to cast <any such> .",
    lambda noun: s.Noun(Filter(terms.STACK)).where(
        a.there_is_no(s.only(s.candidate, _spells(noun)))
    ),
)


# In a mana ability's rider, `that` is the spell that its mana pays for.

_UNCOUNTERABLE = emblem("It can't be countered", cant_be_countered(s.remembered()))


def _if_spent_on(spells: s.Noun, effect: Effect) -> Effect:
    return e.if_(a.there_is(s.only(s.that, spells)), effect)


def _uncounterable(spells: s.Noun) -> Effect:
    return _if_spent_on(spells, e.lasting(e.get_emblem(_UNCOUNTERABLE, about=s.that), 0))


G.add("spent", "<spending>", lambda uses: (uses, None))
G.add(
    "spent",
    "spend this mana only to cast <any such> , and that spell can't be countered .",
    lambda noun: (_spells(noun), _uncounterable(_spells(noun))),
)
G.add(
    "spent",
    "if that mana is spent on <one> , that spell can't be countered .",
    lambda noun: (None, _uncounterable(_spells(noun))),
)
G.add("paid for", "<one>", _spells)
G.means(
    "paid for",
    {"your commander": s.spells.where(a.at_least(1, facts.commanders_among(s.candidate)))},
)


_ZONES = (
    terms.BATTLEFIELD,
    terms.STACK,
    terms.COMMAND,
    terms.EXILE,
    terms.GRAVEYARD,
    terms.HAND,
    terms.LIBRARY,
)
YOUR_COMMANDERS = s.Noun(Filter(0, alternatives=tuple(map(Filter, _ZONES)))).where(
    a.at_least(1, facts.commanders_among(s.candidate)), facts.shares("owner", s.you)
)
G.add(
    "paid for",
    "<one> that shares a creature type with your commander",
    lambda noun: _spells(noun).where(facts.shares("creature type", YOUR_COMMANDERS)),
)


@G.rule("when spent", "when (that mana is spent|you spend this mana) to cast <paid for> ,")
def _when_spent(context: Context, spells: s.Noun) -> s.Noun:
    context.mention(Ref(s.that, spells.filter))
    return spells


@G.rule("spent", "<when spent> <paragraphs>")
def _spending_triggers(context: Context, spells: s.Noun, effect: Effect) -> tuple[None, Effect]:
    require(not context.targets, "a mana ability has no targets")
    trigger = ability_of((linked(context, effect, False),))
    return None, _if_spent_on(spells, e.when_you_do(trigger))

"""Copying spells and permanents, and changing targets."""

import re
from dataclasses import replace

from hydra_env.cards import model, subtypes, terms
from hydra_env.cards.model import Ability, Amount, Effect, EffectKind, Static
from hydra_env.cards.oracle.assembling import effects_in, rewritten
from hydra_env.cards.oracle.context import Context, Ref, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.effects.tokens import Lines
from hydra_env.cards.oracle.rules.instructions.amendments import Amendment
from hydra_env.cards.oracle.rules.phrases.nouns import NounPhrase
from hydra_env.cards.vocabulary import changes as c
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.abilities import whenever
from hydra_env.cards.vocabulary.facts import is_not_among
from hydra_env.cards.vocabulary.selectors import affected

# Exceptions

_IT_IS = "(it's|it is|they're|they are|the token is|the copy is)"
_IT_IS_NOT = (
    "(it isn't|it's not|it is not|they aren't|they're not|the copy isn't|the token isn't"
    "|the token is not)"
)
G.means(
    "exception",
    {
        # That "if" must not be taken for a condition of the whole copying.
        f"({_IT_IS_NOT}|isn't|is not) legendary [if the spell is legendary]": [
            c.loses_types(terms.LEGENDARY)
        ],
        f"{_IT_IS} legendary [in addition to its other types]": [c.becomes(types=terms.LEGENDARY)],
    },
)
G.add("exception", f"{_IT_IS} <FIXED STATS>", lambda stats: [c.base_stats(*stats)])
G.add("exception", f"{_IT_IS} <colour set>", lambda colours: [c.becomes(colours=colours)])
G.means(
    "besides",
    {
        "in addition to (its|their) other [creature] types": "types",
        "in addition to (its|their) other (colors and types|types and colors)": "colours too",
    },
)


@G.rule("exception", "[it|they|the token] (has|have) <token abilities>")
def _also_has(_: Context, abilities: Lines) -> list[c.Changes]:
    lines = [line for ability in abilities for line in ability]
    granted = [line for line in lines if isinstance(line, int | Ability | Static)]
    require(len(granted) == len(lines), "that cannot be given")
    return [*granted]


@G.rule(
    "exception",
    f"{_IT_IS} [a|an] [<STATS>] [<colour set>] (<subtypes> [<token types>]|<token types>)"
    " [<besides>] [with <token abilities>] [<besides>]",
)
def _is_instead(
    context: Context,
    stats: tuple[Amount, ...] | None,
    colours: int | None,
    kinds: tuple[str, ...] | None,
    types: int | None,
    bare_types: int | None,
    besides: str | None,
    abilities: Lines | None,
    besides_last: str | None,
) -> list[c.Changes]:
    """Without "in addition", only its creature types can be replaced."""
    besides, types = besides or besides_last, types or bare_types or 0
    is_tribe = set(kinds or ()) <= subtypes.CREATURE_TYPES
    require(besides or (is_tribe and not types), "it would lose its types")
    changes: list[c.Changes] = [c.becomes(" ".join(kinds or ()), types=types, instead=not besides)]
    if colours:
        keeps_own = besides == "colours too"
        changes.append(c.also_coloured(colours) if keeps_own else c.becomes(colours=colours))
    changes += [c.base_stats(*stats)] if stats else []
    return changes + _also_has(context, abilities or [])


@G.rule("exception", "it has [<token abilities> and] this ability [and <token abilities>]")
def _keeps_ability(context: Context, first: Lines | None, last: Lines | None) -> list[c.Changes]:
    require(context.outer is None and not context.is_entering, "it is not clear which is meant")
    return [model.Change(chosen="this ability"), *_also_has(context, (first or []) + (last or []))]


@G.rule("exception", "(its|~ 's) name is ~")
def _keeps_name(context: Context) -> list[c.Changes]:
    require(not context.is_granted, "its name is not known")
    require(not re.search(r"on (her|him|it)\.", context.text), "it is not clear what is meant")
    return [model.Change(name=context.card.name)]


G.list_of("exceptions", "exception", "and")
G.not_before("no more exceptions", "and")
G.add(
    "copy exceptions",
    "[,] except <exceptions> <no more exceptions>",
    lambda lists, _: [change for each in lists for change in each],
)


@G.rule(
    "action",
    "<subject> (becomes a copy|become copies|each become a copy) of <objects> [<duration>]"
    " [<copy exceptions>]",
    "have <objects> become a copy of <objects> [<duration>] [<copy exceptions>]",
)
def _become_copy(
    context: Context, ref: Ref, original: Ref, span: int | None, exceptions: list[c.Changes] | None
) -> Effect:
    require(ref.selector != original.selector and not original.is_player, "that copies nothing")
    copying = e.become_copy(ref.in_play, original.single().known, *(exceptions or ()))
    span = context.duration if span is None else span
    copying = copying if span is None else e.lasting(copying, span)
    are_targets = ref.selector.scope is original.selector.scope is model.Scope.EARLIER_TARGET
    is_apart = are_targets and context.targets[-1].distinct  # so their order counts
    return e.all_of(e.keep(ref.selector), copying) if is_apart else copying


@G.rule("action", "have ~ become a copy of it [<duration>] [<copy exceptions>]", fallback=True)
def _copy_of_it(context: Context, span: int | None, exceptions: list[c.Changes] | None) -> Effect:
    """Here "it" is the subject of the trigger."""
    others = [ref for ref in context.mentions if not ref.is_player and not ref.is_this]
    require([ref.selector for ref in others] == [s.that], "it is not clear what is meant")
    return _become_copy(context, context.mention(context.this), others[0], span, exceptions)


@G.rule(
    "action",
    "each other <every> becomes a copy of <target> [<duration>] [<copy exceptions>]",
    "each other <every> becomes a copy of <that> [<duration>] [<copy exceptions>]",
    fallback=True,
)
def _others_become_copies(
    context: Context,
    noun: NounPhrase,
    original: Ref,
    span: int | None,
    exceptions: list[c.Changes] | None,
) -> Effect:
    """They are other than the one target of a spell, or than what has just been chosen."""
    is_clear = (context.is_spell and len(context.targets) == 1) or original.selector == affected
    is_clear |= any(s.kept(slot) == original.selector for _, slot in context.done[-1:])
    require(is_clear, "it is not clear what it is other than")
    noun = noun.fitting(model.Filter(where=(is_not_among(original.selector),)))
    others = context.mention(Ref(noun.each(), noun.filter))
    effect = _become_copy(context, others, original, span, exceptions)
    context.forget(lambda ref: ref == others)
    return effect


# Spells and abilities


def _on_stack(ref: Ref) -> model.Selector:
    require(ref.filter.zone == terms.STACK and not ref.is_player, "that is no spell")
    return ref.known


G.means("how often", {"twice": Amount(2)})
G.same("how often", "<number> times", "for each <each>")
G.means(
    "new targets",
    {
        "(. you|[,] and you|and) may choose (new targets|a new target) for"
        " (the copy|that copy|the copies|each copy) [you control]": True
    },
)


@G.rule("action", "[you] copy <objects> [<how often>] [<new targets>]")
def _copy(_: Context, ref: Ref, number: Amount | None, new_targets: bool | None) -> Effect:
    return e.copy_spell(_on_stack(ref), number or 1, new_targets=bool(new_targets))


@G.rule(
    "action",
    "<players> copies <objects> [<their new targets>]",
)
def _they_copy(context: Context, who: Ref, ref: Ref, new_targets: bool | None) -> Effect:
    return e.as_each(who.known, _copy(context, ref, None, new_targets))


G.means(
    "their new targets",
    {
        "(and|. each of those players|. that player|. they) may choose new targets for"
        " (the|their|that) copy": True
    },
)


@G.rule("amendment", "you may choose new targets for (the copy|the copies)", fallback=True)
def _with_new_targets(_: Context) -> Amendment:
    """This comes after other words than the copying itself."""

    def amend(before: Effect) -> Effect:
        require(
            any(each.kind is EffectKind.COPY for each in effects_in(before)), "there is no copy"
        )
        new: Effect = rewritten(before, with_choice)
        return new

    def with_choice(part: object) -> Effect | None:
        if isinstance(part, Effect) and part.kind is EffectKind.COPY:
            return replace(part, how=model.NEW_TARGETS)
        return None

    return Amendment(amend)


G.add("action", "choose new targets for <objects>", lambda ref: e.retarget(_on_stack(ref)))


@G.rule("action", "change the target of <objects> [to <named>]")
def _change_target(_: Context, ref: Ref, to: Ref | None) -> Effect:
    require(ref.filter.where, "it may have several targets")
    return e.retarget(_on_stack(ref), must=True, to=to.in_play if to else None)


@G.rule("action", "change a target of <objects> to <named>")
def _redirect(_: Context, ref: Ref, to: Ref) -> Effect:
    return e.retarget(_on_stack(ref), to=to.in_play)


@G.rule("that", "that ability", fallback=True)
def _that_ability(context: Context) -> Ref:
    return context.recall(lambda ref: ref.filter.all_types & terms.ABILITY and ref.is_single)


@G.rule("action", "[you] copy <objects> <copy exceptions> [<new targets>]")
def _copy_except(
    context: Context, ref: Ref, exceptions: list[c.Changes], new_targets: bool | None
) -> Effect:
    require(ref.filter.not_types & terms.ABILITY, "that is no spell")
    return replace(_copy(context, ref, None, new_targets), change=c.combined(tuple(exceptions)))


@G.rule("action", "copy the next <singular> you cast this turn when you cast it [<new targets>]")
def _copy_the_next(_: Context, noun: NounPhrase, new_targets: bool | None) -> Effect:
    require(noun.kind == "spell", "that is no spell")
    copying = e.copy_spell(s.that, new_targets=bool(new_targets))
    return e.watch(whenever(s.Noun(noun.alone()).yours, terms.CAST, copying))

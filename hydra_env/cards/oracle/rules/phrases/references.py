"""The objects that a sentence is about: groups and pronouns."""

from dataclasses import replace
from functools import reduce
from itertools import pairwise

from hydra_env.cards import terms
from hydra_env.cards.model import EffectKind, Filter, Scope, Whose
from hydra_env.cards.oracle.context import Context, Ref, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.phrases import filters as f
from hydra_env.cards.oracle.rules.phrases.nouns import NounPhrase, Word
from hydra_env.cards.vocabulary import selectors as s

_HARMLESS = (EffectKind.DRAW, EffectKind.GAIN_LIFE, EffectKind.LOSE_LIFE)

# Groups


def _all(context: Context, noun: NounPhrase, plural: bool = True) -> Ref:
    require(not plural or not noun.of_one_player, "they would all have to be one player's")
    is_host = noun.plural is None and noun.words and noun.words[0].field == "ranges"
    require(not is_host or not plural, "it may mean what this is attached to")
    is_listed = noun.among is not None  # its selector does not show that there may be several
    return context.mention(Ref(noun.each(), noun.filter, plural or is_listed, lost=noun.are_gone))


G.rule("group", "[all] <several>")(_all)
G.add("group", "each <every>", lambda c, noun: _all(c, noun, False), needs_context=True)


def several_of(ref: Ref) -> Ref:
    """The same, for wording that needs several objects."""
    require(not ref.is_single, "its number does not agree")
    return ref


def together(context: Context, refs: list[Ref]) -> Ref:
    """Several references as one."""
    refs = [ref.as_kept() for ref in refs]
    require(len({ref.filter.zone for ref in refs}) == 1, "they are in different zones")
    require(
        not any(ref.lost or ref.filter.players for ref in refs), "it is not clear what is meant"
    )
    wanted = f.united([replace(ref.filter, where=()) for ref in refs])
    return context.mention(Ref(reduce(s.both, [ref.selector for ref in refs]), wanted, True))


G.same("member", "<definite>", "<it as object>", "<group>", "<those>")
G.chain("more members", "[,] and <member>")
G.chain("more members", ", <member> <more members>")
G.add("other members", "<more members>", lambda refs: refs, fallback=True)  # after `alternatives`


@G.rule("members", "<member> <other members>", fallback=True)
def _members(context: Context, first: Ref, more: list[Ref]) -> Ref:
    """In "creatures and lands you control" there is one description, and not two groups."""
    for ref, following in pairwise([first, *more]):
        is_open = ref.selector.scope is Scope.EACH and ref.filter.whose is Whose.ANYONE
        is_narrow = following.filter.whose is not Whose.ANYONE or following.selector.of
        is_shared = is_open and not ref.selector.of and following.selector.scope is Scope.EACH
        require(not (is_shared and is_narrow), "it may describe only the last")
    return together(context, [first, *more])


# Words that refer back


@G.rule("named", "~")
def _this(context: Context) -> Ref:
    return context.mention(context.this)


@G.rule("named card", "~ from your graveyard")
def _this_card(context: Context) -> Ref:
    context.zone = terms.GRAVEYARD
    return context.mention(
        Ref(s.this, Filter(terms.GRAVEYARD, whose=Whose.YOU, types=context.card.types))
    )


@G.rule("host", "[the] enchanted <NOUN>")
def _enchanted(context: Context, _: object) -> Ref:
    require(context.enchant and not context.is_granted, "it enchants nothing")
    return _host(context, context.enchant or Filter())


@G.rule("host", "equipped creature")
def _equipped(context: Context) -> Ref:
    require("Equipment" in context.card.subtypes or context.is_granted, "it equips nothing")
    return _host(context, s.creatures.filter)


def _host(context: Context, wanted: Filter) -> Ref:
    kinds = Filter(types=wanted.types, subtypes=wanted.subtypes)
    gone = [ref for ref in context.mentions if ref.is_host and (ref.before or ref.lost)]
    return context.mention(gone[-1] if gone else Ref(s.host, kinds, is_host=True))


@G.rule("it", "it")
def _it(context: Context) -> Ref:
    """In a trigger that names two objects, the subject of a sentence is the trigger's."""
    if all(ref.is_player for ref in context.mentions):
        require(context.sacrificed is None, "it is not clear what is meant")
        return context.mention(context.this)
    return context.recall(lambda ref: not ref.is_player and not ref.plural).single()


@G.rule("it as object", "it")
def _it_as_object(context: Context) -> Ref:
    """After a trigger that names two objects, an "it" that is no subject might mean either."""
    require(not context.two_parties, "it is not clear which of the two is meant")
    context.says_its = True
    return _it(context)


@G.rule("it as another", "it")
def _it_as_another(context: Context) -> Ref:
    """What the subject acts on, which would be "itself" if it were the subject."""
    *earlier, _ = [ref for ref in context.mentions if not ref.is_player] or [context.this]
    require(earlier, "it is not clear what is meant")
    return context.recall(lambda ref: ref in earlier).single()


@G.rule("that", "(that|the) <NOUN>")
def _that(context: Context, word: Word) -> Ref:
    require(not word.plural, "its number does not agree")
    fitting = [ref for ref in context.mentions if not ref.plural and _is_called(ref, *word[:2])]
    if word.field == "types" and isinstance(word.value, int):  # a Forest is no "that creature"
        fitting = [ref for ref in fitting if f.likely_types(ref.filter) & word.value] or fitting
    fitting = [ref for ref in fitting if not ref.is_host] or fitting  # which has its own name
    if any(ref.selector.scope is Scope.EARLIER_TARGET for ref in fitting):
        fitting = [ref for ref in fitting if ref.is_single]
    fitting = [ref for ref in fitting if not ref.is_this] or fitting
    if word.field == "types":  # "a Sliver" is called "that Sliver"
        fitting = [ref for ref in fitting if ref.filter.types != terms.PERMANENT] or fitting
    if not fitting and context.sacrificed and _is_called(context.sacrificed, *word[:2]):
        return replace(context.sacrificed.as_kept(), lost=True)
    require(
        len(fitting) < 2 or not context.two_parties, "it is not clear which of the two is meant"
    )
    found = context.recall(lambda ref: ref in fitting).single()
    if found.filter.players and found.filter.planeswalkers and word.value == terms.CREATURE:
        return context.mention(Ref(s.only(found.selector, s.creatures), s.creatures.filter))
    return found


def _is_called(ref: Ref, field: str, value: object) -> bool:
    if ref.is_player or (ref.is_this and value not in ("card", "spell")):
        return False
    wanted = ref.filter
    if field == "subtypes":
        assert isinstance(value, tuple)
        kinds = [each.subtypes for each in (wanted, *wanted.alternatives)]
        return any(each == value or (len(value) == 1 and value[0] in each) for each in kinds)
    if field == "where":
        return wanted.where == value
    if field == "types":
        assert isinstance(value, int)
        is_attachment = wanted.subtypes and {*wanted.subtypes} <= {"Aura", "Equipment"}
        types = f.likely_types(wanted) if is_attachment else wanted.types
        return bool((types | wanted.all_types) & value)
    if value == "card":
        return wanted.zone not in (terms.BATTLEFIELD, terms.STACK)
    if value == "token":
        return bool(wanted.all_types & terms.TOKEN)
    zone = terms.STACK if value == "spell" else terms.BATTLEFIELD
    return value != "source" and zone in (wanted.zone, ref.before and ref.before.filter.zone)


@G.rule("that", "that (permanent|creature) or player")
def _that_one(context: Context) -> Ref:
    return context.recall(lambda ref: ref.filter.players and ref.filter.objects and ref.is_single)


@G.rule("those", "those <NOUN> [cards|tokens]", "each of (them|those <NOUN>)")
def _those(context: Context, _: object = None) -> Ref:
    """The latest group, or else all the targets so far."""
    objects = [ref for ref in context.mentions if not ref.is_player]
    targets = [ref for ref in objects if ref.selector.scope is Scope.EARLIER_TARGET]
    if len(targets) > 1 and all(
        ref.is_single and (ref in targets or ref.is_this) for ref in objects
    ):
        context.pronouns += 1
        return together(context, targets)
    if not objects and context.counted and all(step.kind in _HARMLESS for step, _ in context.done):
        context.mention(context.counted)
    return context.recall(lambda ref: not ref.is_player and not ref.is_single)


@G.rule("those", "both <NOUN>", fallback=True)
def _both(context: Context, word: Word) -> Ref:
    """The last two that were spoken of, unless they were spoken of together."""
    objects = [ref for ref in context.mentions if not ref.is_player]
    require(word.plural and objects, "it is not clear what is meant")
    if len(objects) == 2 and all(ref.is_single for ref in objects):
        context.pronouns += 1
        return together(context, objects)
    return _those(context)


@G.rule(
    "that",
    "(that|the) <NOUN> (card|spell|token|permanent)",
    "(that|the) <NOUN> or <NOUN>",
    fallback=True,
)
def _that_longer(context: Context, word: Word, _: Word | None = None) -> Ref:
    """Only one thing may fit its first word."""
    fitting = [ref for ref in context.mentions if ref.is_single and _is_called(ref, *word[:2])]
    require(len(fitting) == 1 and not word.plural, "it is not clear what is meant")
    return context.recall(lambda ref: ref in fitting)


def _described_as(context: Context, noun: NounPhrase) -> Ref:
    """The one thing of which all this has been said: "the creature you control"."""
    asked = f.asked(noun.filter)
    if asked.get("types") == terms.PERMANENT:
        del asked["types"]

    def fits(ref: Ref) -> bool:
        is_card = ref.filter.zone not in (terms.BATTLEFIELD, terms.STACK)
        is_alike = ref.is_single != bool(noun.plural) and is_card == (noun.kind == "card")
        return is_alike and not ref.is_this and asked.items() <= f.asked(ref.filter).items()

    fitting = list(filter(fits, context.mentions))
    require(asked and noun.of is None and len(fitting) == 1, "it is not clear what is meant")
    return context.recall(lambda ref: ref in fitting)


@G.rule("described", "the <noun>", fallback=True)
def _the(context: Context, noun: NounPhrase) -> Ref:
    if noun.among is None:
        return _described_as(context, noun)
    return context.mention(Ref(noun.each(), noun.filter, bool(noun.plural), lost=noun.are_gone))


G.add("that", "<described>", Ref.single, fallback=True)
G.add("those", "<described>", several_of, fallback=True)
G.rule("them", "them")(_those)
G.rule("they", "they")(_those)

G.same("definite", "<named>", "<host>", "<that>", "<target>")
G.same("subject", "<definite>", "<it>", "<group>", "<those>", "<they>")
G.same("objects", "<definite>", "<it as object>", "<group>", "<those>", "<them>")
G.same("objects or chosen", "<objects>", "<chosen>", "<named card>")
G.add("its", "<definite> 's", Ref.single)
G.rule("its", "its")(_it_as_object)

G.same("known", "<named>", "<host>", "<that>", "<it>")
G.add("subject", "<members>", lambda ref: ref, fallback=True)
G.add("objects", "<members>", lambda ref: ref, fallback=True)

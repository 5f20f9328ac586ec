"""Keyword actions."""

from hydra_env.cards import terms
from hydra_env.cards.model import Amount, Condition, Cost, Effect, Filter, Scope, Selector, Whose
from hydra_env.cards.oracle.context import Context, Ref, player, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.instructions.payments import price_of
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import keywords
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.abilities import paying
from hydra_env.cards.vocabulary.facts import is_noted
from hydra_env.cards.vocabulary.mechanics import actions as k
from hydra_env.cards.vocabulary.mechanics import combat, face_down, partnerships


def _slots(context: Context, number: int) -> int:
    """The first of so many new slots."""
    return min(context.new_slot() for _ in range(number))


def _leaving(context: Context, effect: Effect, wanted: Filter, plural: bool = False) -> Effect:
    """An effect after which "it" means what is `affected`."""
    context.outcome = Ref(s.affected, wanted, plural)
    return effect


G.means("how often", {"twice": Amount(2)})
G.same("how often", "<number> times")
G.means("repeatable", {"proliferate": k.proliferate, "time travel": k.time_travel})
G.same("action", "[you] <repeatable>")
G.add("action", "<repeatable> <how often>", lambda effect, number: e.repeat(number, effect))
G.means("action", {"proliferate again": k.proliferate, "learn": k.learn})
G.add("action", "populate <how often>", lambda number: e.repeat(number, k.populate))
G.add("action", "bolster <number>", k.bolster)
G.add("action", "detain <objects>", lambda ref: k.detain(ref.in_play))
G.add("action", "suspect <objects or chosen>", lambda ref: k.suspect(ref.in_play))
G.add(
    "action",
    "<subject> (is|are|'s|'re) no longer suspected",
    lambda ref: e.note("suspected", 0, ref.in_play),
)
G.add(
    "action",
    "<subject> becomes saddled until end of turn",
    lambda ref: partnerships.become_saddled(ref.in_play),
)
G.means("predicate", {"(is|are) goaded": [k.goaded]})


@G.rule("action", "goad <objects>")
def _goad(context: Context, ref: Ref) -> Effect:
    if ref.selector.scope is not Scope.EACH:
        return k.goad(ref.in_play)
    slot = context.new_slot()
    context.outcome = Ref(s.kept(slot), ref.filter, True)
    return e.all_of(e.keeping(slot, e.keep(ref.in_play)), k.goad(ref.in_play))


@G.rule("action", "populate")
def _populate(context: Context) -> Effect:
    return _leaving(context, k.populate, s.creatures.also(terms.TOKEN).filter)


@G.rule("action", "monstrosity <number>")
def _monstrosity(context: Context, number: Amount) -> Effect:
    require(not context.is_spell, "only a permanent becomes monstrous")
    return k.monstrosity(number)


@G.rule("action", "incubate <number> [<how often>]")
def _incubate(context: Context, number: Amount, times: Amount | None) -> Effect:
    made = s.artifacts.also(terms.TOKEN).of_type("Incubator").filter
    return _leaving(context, k.incubate(number, times or 1), made, times is not None)


@G.rule("action", "[you] discover <number>")
def _discover(context: Context, number: Amount) -> Effect:
    return k.discover(number, _slots(context, 2))


@G.rule("action", "[you] earthbend <number>")
def _earthbend(context: Context, number: Amount) -> Effect:
    land = context.new_target(s.target(s.lands.yours))
    return k.earthbend(land.in_play, number, context.new_slot())


@G.rule("action", "airbend <objects>")
def _airbend(context: Context, ref: Ref) -> Effect:
    what = ref.within(terms.BATTLEFIELD, terms.STACK)
    context.forget(lambda each: each == ref)
    return k.airbend(what)


# What a permanent does, and its controller decides


def _by_controller(ref: Ref, effect: Effect) -> Effect:
    is_yours = ref.is_this or ref.filter.whose is Whose.YOU
    return effect if is_yours else e.as_each(s.controller_of(ref.known), effect)


def _doer(ref: Ref) -> Selector:
    """It acts even if it has left the battlefield."""
    doer = ref.single().known
    require(doer != s.affected or ref.slot, "it is not clear what is meant")
    return ref.as_kept().known


G.add(
    "action",
    "<subject> (endures|endure) <number>",
    lambda ref, n: _by_controller(ref, k.endure(_doer(ref), n)),
)
for _verb, _action in {"explore": keywords.explore, "connive": keywords.connive}.items():
    for _pattern in (f"<subject> {_verb}s", f"have <objects> {_verb}"):
        G.add(
            "action",
            _pattern,
            lambda ref, act=_action: _by_controller(ref, act(_doer(ref))),
            fallback=True,
        )
    G.add(
        "action",
        f"<subject> {_verb}s <number> times",
        lambda ref, n, act=_action: _by_controller(ref, e.repeat(n, act(_doer(ref)))),
    )
    G.add(
        "action",
        f"<subject> {_verb}s (twice|, then it {_verb}s again)",
        lambda ref, act=_action: _by_controller(ref, e.repeat(2, act(_doer(ref)))),
    )


# Costs


@G.rule("action", "[you] blight <number>")
def _blight(context: Context, number: Amount) -> Effect:
    return _leaving(context, k.blight(number), s.creatures.yours.filter)


@G.rule("cost part", "collect evidence <number>")
def _collect_evidence(context: Context, number: Amount) -> Cost:
    context.forget_affected()
    return k.collect_evidence(number)


G.add("action", "collect evidence <COUNT>", lambda n: e.all_of(*k.collect_evidence(n).steps))
G.means("cost part", {"exert ~": paying(combat.exert()), "forage": paying(k.forage)})
G.means("one price", {"forage": price_of(k.forage)})
G.means("optional", {"you may forage": price_of(k.forage)})
G.means("their verb", {"blights": k.blight, "incubates": k.incubate})
G.add("action", "<players> <their verb> <number>", lambda who, act, n: e.as_each(who.known, act(n)))
G.add("action", "you incubate <number>", k.incubate)


# Face-down permanents

G.means("manifest", {"manifest": False, "cloak": True})


@G.rule("action", "[you] <manifest> <moved>")
def _manifest(context: Context, cloak: bool, ref: Ref) -> Effect:
    require(ref.filter.zone not in (terms.BATTLEFIELD, terms.STACK), "only a card is manifested")
    what = ref.within(ref.filter.zone)
    context.forget(lambda each: each == ref)
    effect = face_down.manifest(what, cloak=cloak)
    return _leaving(context, effect, s.creatures.yours.filter, not ref.is_single)


@G.rule("action", "[you] manifest dread [<how often>]")
def _manifest_dread(context: Context, number: Amount | None) -> Effect:
    effect = face_down.manifest_dread(context.new_slot())
    if number is not None:
        return e.repeat(number, effect)
    return _leaving(context, effect, s.creatures.yours.filter)


# Clashing


@G.rule("action", "clash with an opponent")
def _clash(context: Context) -> Effect:
    context.links.add("clash")
    slot = _slots(context, 3)
    context.mention(player(s.kept(slot)))
    return k.clash(slot)


@G.rule("clause", "you win")
def _won_clash(context: Context) -> Condition:
    require("clash" in context.links, "nothing has been contested")
    return is_noted("won clash")

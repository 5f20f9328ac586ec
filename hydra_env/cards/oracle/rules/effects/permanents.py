"""What is done to permanents where they are: tapping, turning, attaching, keyword actions."""

import re
from collections.abc import Callable

from hydra_env.cards import model, terms
from hydra_env.cards.model import Amount, Effect, Scope, Selector, Whose
from hydra_env.cards.oracle.context import Context, Ref, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.effects.changes import creature_types
from hydra_env.cards.oracle.rules.phrases.nouns import NounPhrase, are_the_decks
from hydra_env.cards.oracle.rules.phrases.singling_out import AMASSED
from hydra_env.cards.oracle.rules.phrases.targets import Several
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import keywords as k
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.amounts import X

G.add("pair", "<objects or chosen> [and <target>]", lambda *refs: [ref for ref in refs if ref])
G.add("action", "[you] tap <pair>", lambda refs: e.all_of(*(e.tap(ref.in_play) for ref in refs)))
G.add(
    "action", "[you] untap <pair>", lambda refs: e.all_of(*(e.untap(ref.in_play) for ref in refs))
)
G.add("action", "regenerate <objects>", lambda ref: e.regenerate(ref.in_play))
G.add(
    "action",
    "<subject> gains protection from the color of your choice until end of turn",
    lambda ref: e.protect(ref.in_play),
)


@G.rule(
    "action",
    "<subject> (doesn't|don't) untap during (its|their) (controller's|controllers') next untap"
    " (step|steps)",
)
def _freeze(context: Context, ref: Ref) -> Effect:
    is_open = ref.selector.scope is Scope.EACH and not context.pronouns
    require(not is_open, "it would have to hold for permanents that come later")
    return e.freeze(ref.in_play)


@G.rule("action", "<subject> (doesn't|don't) untap during your next untap step")
def _freeze_yours(context: Context, ref: Ref) -> Effect:
    if are_the_decks(context, ref.filter):
        return _freeze(context, ref)
    require(ref.is_this, "it may not be yours")
    return e.freeze(ref.in_play, in_yours=True)


@G.rule("action", "tap or untap <objects>")
def _tap_or_untap(_: Context, ref: Ref) -> Effect:
    what = ref.single().in_play
    return e.one_of(e.tap(what), e.untap(what))


G.add("action", "remove <objects> from combat", lambda ref: e.remove_from_combat(ref.in_play))
G.add("action", "(transform|convert) <objects>", lambda ref: e.transform(ref.in_play))
G.means("until it leaves", {"until ~ leaves the battlefield": True})


@G.rule("action", "unattach <objects or chosen>")
def _unattach(context: Context, ref: Ref) -> Effect:
    """After "attach an Equipment to that creature", "it" is the Equipment."""
    if ref.filter.types == terms.CREATURE and not ref.is_this:
        ref = context.recall(lambda each: "Equipment" in each.filter.subtypes)
    return e.unattach(ref.in_play)


@G.rule("action", "turn <objects or chosen> face up")
def _turn_face_up(_: Context, ref: Ref) -> Effect:
    return e.turn_face_up(ref.within(terms.BATTLEFIELD, terms.EXILE))


@G.rule("action", "<subject> (phases|phase) out [<until it leaves>]")
def _phase_out(context: Context, ref: Ref, until: bool | None) -> Effect:
    require(not until or not context.is_spell, "it could not return")
    return e.phase_out(ref.in_play, until_this_leaves=bool(until))


@G.rule(
    "action",
    "<subject> phases out <until it leaves> . tap that creature as it phases in this way",
)
def _phase_out_to_tap(context: Context, ref: Ref, until: bool) -> Effect:
    return e.arriving(_phase_out(context, ref, until), model.ARRIVES_TAPPED)


@G.rule("action", "attach <objects or chosen> to <objects or chosen>")
def _attach(context: Context, attachment: Ref, host: Ref) -> Effect:
    if attachment != host and host.selector == s.affected:
        attachment = attachment.as_kept()
    require(
        host.is_single and host.selector != attachment.selector, "it is not clear what is meant"
    )
    if attachment.selector != s.this:
        asked = re.search(r"is an (Aura|Equipment), (?:you may )?attach it ", context.text)
        is_asked = asked and attachment == context.premise
        kinds = asked.groups() if asked and is_asked else attachment.filter.subtypes
        require(
            (kinds and set(kinds) <= _ATTACHMENTS) or attachment.is_this, "that attaches to nothing"
        )
        return e.attach_to(attachment.in_play, host.in_play)
    is_attachment = _ATTACHMENTS & set(context.card.subtypes) and not context.is_granted
    require(is_attachment, "that attaches to nothing")
    return e.attach(host.in_play)


_ATTACHMENTS = {"Aura", "Equipment"}


@G.rule("action", "attach <objects or chosen> to it", fallback=True)
def _attach_to_it(context: Context, attachment: Ref) -> Effect:
    """Here "it" is what was spoken of before the attachment."""
    others = [ref for ref in context.mentions if not ref.is_player and ref != attachment]
    return _attach(context, attachment, context.mention(others[-1] if others else context.this))


@G.rule("action", "exchange control of <definite> and <definite>")
def _exchange_two(_: Context, first: Ref, second: Ref) -> Effect:
    return e.exchange_control(s.both(first.single().in_play, second.single().in_play))


@G.rule("action", "exchange control of <target>")
def _exchange(context: Context, ref: Ref) -> Effect:
    require(context.targets[-1].least == context.targets[-1].most == 2, "an exchange is of two")
    return e.exchange_control(ref.in_play)


G.means("keyword deed", {"explores": k.explore, "connives": k.connive})


@G.rule("action", "<subject> <keyword deed>")
def _acts(context: Context, ref: Ref, action: Callable[[Selector], Effect]) -> Effect:
    """Its controller does it, as last known. Nobody does for a missing or illegal target."""
    creature = ref.single().in_play
    is_target = creature.scope is Scope.EARLIER_TARGET and ref.filter.whose is Whose.YOU
    if is_target and len(context.targets) == 1 and context.targets[0].least:
        return action(creature)
    return e.as_each(s.controller_of(creature), action(creature))


@G.rule("action", "adapt <number>")
def _adapt(context: Context, amount: Amount) -> Effect:
    require(context.card.types & terms.CREATURE, "only a creature adapts")
    return k.adapt(amount)


@G.rule("action", "amass <plain noun> <number>")
def _amass(context: Context, noun: NounPhrase, amount: Amount) -> Effect:
    require(len(noun.filter.subtypes) == 1, "that is no creature type")
    context.outcome = Ref(s.affected, AMASSED)
    return k.amass(creature_types(noun.filter.subtypes), amount)


G.add("supported", "<COUNT>", lambda most: Several(0, most))
G.means("supported", {"x": Several(0, model.MOST_TARGETS, X)})


@G.rule("action", "support <supported>")
def _support(context: Context, several: Several) -> Effect:
    creatures = s.creatures if context.is_spell else s.creatures.other
    return e.put_counters(1, context.new_target(several.of(s.target(creatures)), True).in_play)


@G.rule("action", "turn <objects> face down")
def _turn_face_down(context: Context, ref: Ref) -> Effect:
    """Nothing may say what it then is, since that would have to end as it turns face up."""
    effect = e.turn_face_down(ref.in_play)
    context.forget(lambda each: each == ref)
    return effect

"""The players that a sentence is about, other than as targets."""

import re
from collections.abc import Callable
from dataclasses import replace

from hydra_env.cards.model import Condition, Effect, Selector
from hydra_env.cards.oracle.assembling import parts_of
from hydra_env.cards.oracle.context import YOU, Context, Ref, player, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.instructions.actors import acted, actor
from hydra_env.cards.oracle.rules.phrases import filters as f
from hydra_env.cards.oracle.rules.phrases.nouns import NounPhrase, they
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.amounts import at_least
from hydra_env.cards.vocabulary.effects import all_of, as_each, choose, keeping
from hydra_env.cards.vocabulary.facts import emblems_named, is_not_among

THOU = player(s.original_you)
"""The card's own "you", among the actions of another player."""
_MONARCH = s.players.where(at_least(1, emblems_named("The Monarch", s.candidate)))

G.means("you", {"you": YOU, "thou": THOU})
G.means("one player", {"thou": THOU})
G.means("whose", {"thy": THOU})
G.rule(
    "one player",
    "(that|the) player",
    "that opponent",
    "that (player|opponent) or that planeswalker 's controller",
)(they)


@G.rule("players", "them", fallback=True)
def _them(context: Context) -> Ref:
    has_objects = any(not ref.is_player and not ref.is_single for ref in context.mentions)
    require(not has_objects, "it is not clear what is meant")
    return they(context)


@G.rule("anything", "that (player|opponent) or planeswalker")
def _that_player_or_planeswalker(context: Context) -> Ref:
    return context.recall(lambda ref: ref.is_player and ref.is_single)


@G.rule("one player", "that player or that permanent 's controller")
def _player_or_controller(context: Context) -> Ref:
    ref = context.recall(lambda ref: ref.filter.players and ref.is_single)
    return context.mention(player(s.controller_of(ref.known)))


@G.rule("anything", "the player or planeswalker <known> ('s|is) attacking")
def _attacked(context: Context, ref: Ref) -> Ref:
    return context.mention(Ref(s.attacked_by(ref.known), s.players.and_planeswalkers.filter))


@G.rule("anything", "each <player kind> and each <every> (they|those players) control")
def _players_and_theirs(context: Context, players: s.Noun, noun: NounPhrase) -> Ref:
    require(noun.kind == "permanent" and noun.of is None, "nobody controls a card")
    theirs = f.belonging(noun.alone(), s.selector(players))
    return context.mention(Ref(s.both(players, theirs), replace(noun.filter, players=True), True))


@G.rule("an opponent", "an opponent", fallback=True)
def _an_opponent(context: Context) -> tuple[Effect, Ref]:
    slot = context.new_slot()
    context.forget_affected()
    return keeping(slot, choose(s.opponents)), actor(context, context.mention(player(s.kept(slot))))


@G.rule("step", "<an opponent> <as you>", fallback=True)
def _an_opponent_does(context: Context, chosen: tuple[Effect, Ref], effect: Effect) -> Effect:
    """You choose which."""
    choice, who = chosen
    acted(context, who)
    return all_of(choice, as_each(who.known, effect))


@G.rule("one player", "<its> controller")
def _controller(context: Context, ref: Ref) -> Ref:
    return context.mention(player(s.controller_of(ref.known)))


@G.rule("one player", "<its> owner")
def _owner(context: Context, ref: Ref) -> Ref:
    return context.mention(player(s.owner_of(ref.known)))


@G.rule("one player", "the controller of <definite>")
def _controller_of(context: Context, ref: Ref) -> Ref:
    return _controller(context, ref.single())


@G.rule("one player", "the owner of <definite>")
def _owner_of(context: Context, ref: Ref) -> Ref:
    return _owner(context, ref.single())


@G.rule("one player", "[the] defending player")
def _defender(context: Context) -> Ref:
    is_attacking = re.search(r"(only if|[Aa]s long as) this creature is attacking", context.text)
    require(context.attacker or is_attacking, "no attack has been spoken of")
    return context.mention(player(s.defender_of(context.attacker or s.this)))


@G.rule("one player", "([the|that] attacking|the active) player")
def _active_player(context: Context) -> Ref:
    return context.mention(player(s.active_player))


@G.rule("one player", "enchanted (player|opponent)", fallback=True)
def _enchanted_player(context: Context) -> Ref:
    is_curse = context.enchant is not None and context.enchant.players
    require(is_curse and not context.is_granted, "it enchants no player")
    return context.mention(player(s.host))


@G.rule("one player", "the monarch", fallback=True)
def _monarch(context: Context) -> Ref:
    return context.mention(player(s.controller_of(_MONARCH)))


@G.rule("one player", "the chosen (player|opponent)", fallback=True)
def _chosen_player(context: Context) -> Ref:
    if not re.search(r"[Aa]s [^.]* enters[^.]*, choose (a player|an opponent)\.", context.text):
        return they(context)
    require(not context.is_granted, "it has chosen nobody")
    return context.mention(player(s.remembered("player")))


@G.rule("players", "each <player kind> [<who fact>]")
def _each_player(context: Context, players: s.Noun, fact: Condition | None = None) -> Ref:
    players = players.where(fact) if fact else players
    return context.mention(Ref(s.selector(players), players.filter))


G.add("players", "each of your opponents", lambda c: _each_player(c, s.opponents), True)


@G.rule("players", "each other <player kind>")
def _each_other_player(context: Context, players: s.Noun) -> Ref:
    if not any(ref.is_player for ref in context.mentions):
        require(players == s.players, "it is not clear who is left out")
        return _each_player(context, players.not_yours)
    return _each_player(context, players, is_not_among(they(context).known))


@G.rule("players", "each <player kind> other than <one player>")
def _each_player_but(context: Context, players: s.Noun, who: Ref) -> Ref:
    return _each_player(context, players, is_not_among(who.known))


@G.rule("players", "[each of] those (players|opponents)")
def _those_players(context: Context) -> Ref:
    """A description of them may no longer fit the same players."""
    return context.recall(lambda ref: ref.is_player and not ref.is_single and not ref.filter.where)


@G.rule("action", "<players> each <you do> [and <you do>]", fallback=True)
def _each_do(_: Context, who: Ref, *actions: Callable[[Selector], Effect] | None) -> Effect:
    require(who.plural, "its number does not agree")
    whole = all_of(*(each(who.known) for each in actions if each))
    if who.known not in parts_of([step.amount for step in whole.then]):
        return whole
    require(s.you not in parts_of(whole), "it is not clear whose amount is meant")
    return as_each(who.known, *(each(s.you) for each in actions if each))


G.same("players", "<one player>")
G.same("whose", "<one player> 's")
G.rule("whose", "their")(they)

"""The objects and players that a sentence is about: targets, groups and pronouns."""

from dataclasses import replace

from hydra_env.cards import terms
from hydra_env.cards.model import Filter, Whose
from hydra_env.cards.oracle.context import YOU, Context, Ref, player, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.phrases.nouns import NounPhrase, other_than_this, they
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.effects import choose
from hydra_env.cards.vocabulary.effects.memory import keeping

# Targets


def _target(
    context: Context, noun: NounPhrase, least: int = 1, most: int = 1, other: bool = False
) -> Ref:
    apart = other and any(
        each.filter and each.filter.objects for each in context.targets[context.first_target :]
    )
    wanted = (other_than_this(context, noun) if other and not apart else noun).placed()
    require(wanted.zone != terms.HAND, "a card in a hand cannot be a target")
    require(most == 1 or not noun.of_one_player, "they would all have to be one player's")
    require(noun.plural in (None, most > 1), "its number does not agree")
    target = replace(s.target(s.Noun(wanted), most, another=apart, of=noun.of), least=least)
    ref = context.new_target(target, plural=most > 1)
    if wanted.whose is Whose.OPPONENT and most == 1:
        context.mention(player(s.controller_of(ref.selector)))
    return ref


G.rule("target", "target <noun>")(_target)
G.add("how many", "<COUNT>", lambda count: (count, count))
G.add("how many", "up to <COUNT>", lambda count: (0, count))
G.means("how many", {"one or two": (1, 2), "one, two, or three": (1, 3)})


@G.rule("target", "another target <noun>")
def _another_target(context: Context, noun: NounPhrase) -> Ref:
    return _target(context, noun, other=True)


@G.rule("target", "[each of] <how many> [<other>] target <noun>")
def _targets(
    context: Context, bounds: tuple[int, int], other: bool | None, noun: NounPhrase
) -> Ref:
    return _target(context, noun, *bounds, other=bool(other))


G.means("other", {"other": True})


@G.rule("anything", "any [<other>] target", "target creature or player [<other>]")
def _any_target(context: Context, other: bool | None) -> Ref:
    require(
        not other or context.targets[context.first_target :],
        "it is not clear what it is other than",
    )
    return context.new_target(replace(s.any_target, distinct=bool(other)))


@G.rule("anything", "each of <how many> targets")
def _any_targets(context: Context, bounds: tuple[int, int]) -> Ref:
    return context.new_target(replace(s.any_target, least=bounds[0], most=bounds[1]), plural=True)


# Groups


def _all(context: Context, noun: NounPhrase, plural: bool = True) -> Ref:
    require(not plural or not noun.of_one_player, "they would all have to be one player's")
    return context.mention(Ref(noun.each(), noun.filter, plural))


G.rule("group", "[all] <several>")(_all)
G.add("group", "each <every>", lambda c, noun: _all(c, noun, False), needs_context=True)


@G.rule("chosen", "<one>")
def _chosen(context: Context, noun: NounPhrase, count: int = 1, up_to: bool = False) -> Ref:
    """You choose it as the effect happens."""
    require(noun.filter.whose is Whose.YOU or noun.kind == "permanent", "you may not see it")
    can_choose = not context.first_choices and noun.kind != "spell"
    require(can_choose, "it needs a choice that cannot be made")
    slot = context.new_slot()
    context.first_choices.append(keeping(slot, choose(noun.each(), count, up_to=up_to)))
    context.forget_affected()
    return context.mention(Ref(s.affected, noun.filter, count > 1, slot=slot))


@G.rule("chosen", "<how many> <several>")
def _several_chosen(context: Context, bounds: tuple[int, int], noun: NounPhrase) -> Ref:
    require(bounds[0] in (0, bounds[1]), "it needs a choice that cannot be made")
    return _chosen(context, noun, bounds[1], bounds[0] == 0)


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


@G.rule("host", "enchanted <NOUN>")
def _enchanted(context: Context, _: object) -> Ref:
    require(context.enchant and not context.is_granted, "it enchants nothing")
    return _host(context, context.enchant or Filter())


@G.rule("host", "equipped creature")
def _equipped(context: Context) -> Ref:
    require("Equipment" in context.card.subtypes and not context.is_granted, "it equips nothing")
    return _host(context, s.creatures.filter)


def _host(context: Context, wanted: Filter) -> Ref:
    gone = [ref for ref in context.mentions if ref.is_host and (ref.before or ref.lost)]
    return context.mention(
        gone[-1] if gone else Ref(s.host, Filter(types=wanted.types), is_host=True)
    )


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


@G.rule("that", "(that|the) <NOUN>")
def _that(context: Context, word: tuple[str, object, bool | None]) -> Ref:
    require(not word[2], "its number does not agree")
    fitting = [ref for ref in context.mentions if not ref.plural and _is_called(ref, *word[:2])]
    fitting = [ref for ref in fitting if not ref.is_host] or fitting  # which has its own name
    require(
        len(fitting) < 2 or not context.two_parties, "it is not clear which of the two is meant"
    )
    return context.recall(lambda ref: ref in fitting).single()


def _is_called(ref: Ref, field: str, value: object) -> bool:
    if ref.is_player or (ref.is_this and value not in ("card", "spell")):
        return False
    wanted = ref.filter
    if field == "subtypes":
        return wanted.subtypes == value
    if field == "types":
        assert isinstance(value, int)
        return bool((wanted.types | wanted.all_types) & value)
    if value == "card":
        return wanted.zone not in (terms.BATTLEFIELD, terms.STACK)
    if value == "token":
        return bool(wanted.all_types & terms.TOKEN)
    zone = terms.STACK if value == "spell" else terms.BATTLEFIELD
    return value != "source" and zone in (wanted.zone, ref.before and ref.before.filter.zone)


@G.rule("that", "that (permanent|creature) or player")
def _that_one(context: Context) -> Ref:
    return context.recall(lambda ref: ref.filter.players and ref.filter.objects and ref.is_single)


@G.rule("those", "those <NOUN>", "each of (them|those <NOUN>)")
def _those(context: Context, _: object = None) -> Ref:
    return context.recall(lambda ref: not ref.is_player and not ref.is_single)


G.rule("them", "them")(_those)
G.rule("they", "they")(_those)

G.same("definite", "<named>", "<host>", "<that>", "<target>")
G.same("subject", "<definite>", "<it>", "<group>", "<those>", "<they>")
G.same("objects", "<definite>", "<it as object>", "<group>", "<those>", "<them>")
G.same("objects or chosen", "<objects>", "<chosen>", "<named card>")
G.add("its", "<definite> 's", Ref.single)
G.rule("its", "its")(_it_as_object)

# Players


@G.rule("one player", "target <player kind>")
def _target_player(context: Context, players: s.Noun) -> Ref:
    return context.new_target(s.target(players))


G.means("player kind", {"player": s.players, "opponent": s.opponents})
G.rule(
    "one player",
    "(that|the) player",
    "that opponent",
)(they)


@G.rule("anything", "target <player kind> or planeswalker")
def _player_or_planeswalker(context: Context, players: s.Noun) -> Ref:
    wanted = s.players.and_planeswalkers
    if players != s.players:  # the planeswalker may still be anybody's
        wanted = wanted.either(players, s.planeswalkers)
    return context.new_target(s.target(wanted))


@G.rule("anything", "that (player|opponent) or planeswalker")
def _that_player_or_planeswalker(context: Context) -> Ref:
    return context.recall(lambda ref: ref.is_player and ref.is_single)


G.rule("one player", "that (player|opponent) or that planeswalker 's controller")(they)


@G.rule("one player", "<its> controller")
def _controller(context: Context, ref: Ref) -> Ref:
    return context.mention(player(s.controller_of(ref.known)))


@G.rule("one player", "<its> owner")
def _owner(context: Context, ref: Ref) -> Ref:
    return context.mention(player(s.owner_of(ref.known)))


@G.rule("one player", "[the] defending player")
def _defender(context: Context) -> Ref:
    require(context.attacker, "no attack has been spoken of")
    return context.mention(player(s.defender_of(context.attacker or s.this)))


@G.rule("players", "each <player kind>")
def _each_player(context: Context, players: s.Noun) -> Ref:
    return context.mention(Ref(s.selector(players), players.filter))


@G.rule("players", "each other player")
def _each_other_player(context: Context) -> Ref:
    require(not any(ref.is_player for ref in context.mentions), "it is not clear who is left out")
    return _each_player(context, s.players.not_yours)


G.same("players", "<one player>")
G.same("whose", "<one player> 's")
G.rule("whose", "their")(they)
G.means("you", {"you": YOU})

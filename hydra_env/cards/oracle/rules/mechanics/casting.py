"""Keywords about casting a card, and those that work away from the battlefield."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from hydra_env.cards import terms
from hydra_env.cards.model import NO_COST, Amount, Card, Cost, Effect, Measure
from hydra_env.cards.oracle.context import Context, require
from hydra_env.cards.oracle.finishing import Finishing, begins_with
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.parts import parts_of
from hydra_env.cards.subtypes import CREATURE_TYPES
from hydra_env.cards.vocabulary import abilities as a
from hydra_env.cards.vocabulary import away, casting
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.amounts import X, count
from hydra_env.cards.vocabulary.facts import is_noted
from hydra_env.cards.vocabulary.keywords import PREDEFINED_TOKENS
from hydra_env.cards.vocabulary.kinds import Line, token
from hydra_env.cards.vocabulary.mechanics import face_down, other_ways, spells
from hydra_env.cards.vocabulary.mechanics.shared import named
from hydra_env.cards.vocabulary.replacements import dredge
from hydra_env.cards.vocabulary.rule_changes import pays_with

Keyword = Callable[..., Any]


def _only(types: int, keyword: Keyword) -> Keyword:
    """A keyword that only a card of these types can have."""

    def build(context: Context, *parts: Any) -> Any:
        require(context.card.types & types, "this kind of card cannot have that")
        return keyword(*parts)

    return build


_SPELL = terms.INSTANT | terms.SORCERY

# These replace the mana cost, and may have an X.
_WAYS: dict[str, Keyword] = {
    "flashback": casting.flashback,
    "madness": other_ways.madness,
    "escape": other_ways.escape,
    "foretell": other_ways.foretell,
    "mayhem": other_ways.mayhem,
    "miracle": other_ways.miracle,
    "sneak": other_ways.sneak,
    "surge": other_ways.surge,
    "spectacle": other_ways.spectacle,
    "freerunning": other_ways.freerunning,
    "web-slinging": other_ways.web_slinging,
}
for _name, _keyword in _WAYS.items():
    G.add("printed keyword", f"{_name} <keyword cost>", _keyword)

# Any card may have these, and only a permanent those that follow.
_PRICED: dict[str, Keyword] = {
    "kicker": casting.kicker,
    "multikicker": partial(casting.extra, "kicker", repeats=True),
    "replicate": spells.replicate,
    "plot": other_ways.plot,
    "recover": other_ways.recover,
    "scavenge": away.scavenge,
    "unearth": away.unearth,
}
for _name, _keyword in _PRICED.items():
    G.add("printed keyword", f"{_name} <fixed cost>", _keyword)

_OF_PERMANENTS: dict[str, Keyword] = {
    "evoke": other_ways.evoke,
    "dash": other_ways.dash,
    "blitz": other_ways.blitz,
    "warp": other_ways.warp,
    "ninjutsu": other_ways.ninjutsu,
    "encore": other_ways.encore,
    "offspring": spells.offspring,
    "squad": spells.squad,
    "megamorph": face_down.megamorph,
    "disguise": face_down.disguise,
}
for _name, _keyword in _OF_PERMANENTS.items():
    G.rule("printed keyword", f"{_name} <fixed cost>")(_only(terms.PERMANENT, _keyword))

G.rule("printed keyword", "morph <keyword cost>")(_only(terms.PERMANENT, face_down.morph))
G.rule("printed keyword", "buyback <fixed cost>")(_only(_SPELL, spells.buyback))
G.rule("printed keyword", "rebound")(_only(_SPELL, lambda: other_ways.rebound))
G.add("printed keyword", "impending <COUNT> <keyword cost>", other_ways.impending)
G.add("printed keyword", "emerge <MANA>", other_ways.emerge)
G.add(
    "printed keyword", "emerge from artifact <MANA>", partial(other_ways.emerge, host=s.artifacts)
)
G.add("printed keyword", "harmonize <MANA>", other_ways.harmonize)
G.add("printed keyword", "casualty <COUNT>", spells.casualty)
G.add("printed keyword", "dredge <COUNT>", lambda number: casting.anywhere(dredge(number)))
G.add("printed keyword", "teamwork <COUNT>", spells.teamwork)
G.add("printed keyword", "ripple <COUNT>", spells.ripple)
G.means(
    "printed keyword",
    {
        "retrace": other_ways.retrace,
        "jump-start": other_ways.jump_start,
        "mayhem": other_ways.mayhem(),
        "bargain": spells.bargain,
        "cascade": spells.cascade,
        "storm": spells.storm,
        "gravestorm": spells.gravestorm,
        "demonstrate": spells.demonstrate,
        "undaunted": casting.costs_less(count(s.opponents)),
    },
)
G.means("payment aid", {name: name for name in ("convoke", "delve", "improvise")})
G.add("printed keyword", "<payment aid>", lambda name: casting.anywhere(pays_with(name)))


def _asks_which_kicker(card: Card, _: Sequence[object]) -> Card:
    amounts = (each for each in parts_of(card, nested=True) if isinstance(each, Amount))
    require(all(each.measure is not Measure.KICKED for each in amounts), "it has two kickers")
    return card


@G.rule("printed keyword", "kicker <PRICE> and/or <PRICE>")
def _two_kickers(_: Context, first: str, second: str) -> list[Line]:
    return [
        *spells.two_kickers(first, second),
        Finishing(keyword="kicker", amend=_asks_which_kicker),
    ]


@G.rule("printed keyword", "prowl <keyword cost>")
def _prowl(context: Context, price: Cost) -> Line:
    kinds = [each for each in context.card.subtypes if each in CREATURE_TYPES]
    require(kinds, "it has no creature type")
    return other_ways.prowl(price, *kinds)


@G.rule("printed keyword", "conspire")
def _conspire(context: Context) -> list[Line]:
    require(context.card.colours, "it has no colour")
    return spells.conspire(context.card.colours)


@G.rule("printed keyword", "cipher")
def _cipher(context: Context) -> Line:
    require(context.is_spell, "only an instant or a sorcery is encoded")
    return spells.cipher(context.card.name)


@G.rule("printed keyword", "transmute <fixed cost>")
def _transmute(context: Context, price: Cost) -> Line:
    value = context.card.cost.value + context.card.cost.text.count("{2/")
    found = e.search(s.cards.mana_value(value, value), e.reveal(), e.to_hand(s.affected))
    return named("transmute", away.channel(price, found, as_sorcery=True))


@G.rule("printed keyword", "suspend <COUNT> <fixed cost>")
def _suspend(context: Context, number: int, price: Cost) -> list[Line]:
    return other_ways.suspend(number, price, context.card.types)


def _mummy(name: str, price: Cost, **changes: int) -> Finishing:
    """A token copy from the graveyard, which is a Zombie and has no mana cost."""

    def amend(card: Card, _: Sequence[object]) -> Card:
        is_defined = any(each.change and each.change.defines for each in card.text.statics)
        require(not is_defined and card.other_face is None, "its copy would differ")
        made = replace(
            card,
            types=card.types | terms.TOKEN,
            subtypes=tuple(dict.fromkeys(("Zombie", *card.subtypes))),
            spell=replace(card.spell, cost=NO_COST),
            **changes,  # type: ignore[arg-type]
        )
        whole = replace(price, exile_this=True)
        ability = a.activated(whole, e.create(made), as_sorcery=True, zone=terms.GRAVEYARD)
        return replace(card, off_battlefield=(*card.off_battlefield, named(name, ability)))

    return Finishing(keyword=name, amend=amend)


G.rule("printed keyword", "embalm <fixed cost>")(
    _only(terms.CREATURE, partial(_mummy, "embalm", colours=terms.WHITE))
)
G.rule("printed keyword", "eternalize <fixed cost>")(
    _only(terms.CREATURE, partial(_mummy, "eternalize", colours=terms.BLACK, power=4, toughness=4))
)

G.means(
    "present",
    {
        "a card": e.draw(),
        "a food": e.create(PREDEFINED_TOKENS["Food"]),
        "a treasure": e.create(PREDEFINED_TOKENS["Treasure"]),
        "a tapped fish": e.create(token("U", "Fish", 1, 1), tapped=True),
        "an octopus": e.create(token("U", "Octopus", 8, 8)),
        "an extra turn": e.extra_turn(),
    },
)


@G.rule("printed keyword", "gift <present>")
def _gift(context: Context, present: Effect) -> list[Line]:
    promise, giving = spells.gift(context.card.name, present)
    if context.is_spell:
        return [promise, begins_with("gift", e.if_(is_noted("gift"), giving))]
    return [promise, named("gift", a.when_enters(giving, if_=is_noted("gift")))]


# Rules for building decks

G.lexicons["ANY WORD"] = lambda word: word
G.add("any words", "<ANY WORD> [<any words>]", lambda *_: True)
G.means(
    "printed keyword",
    {
        "partner": casting.deck_rule("partner"),
        "choose a background": casting.deck_rule("choose a background"),
        "doctor's companion": casting.deck_rule("doctor's companion"),
        "friends forever": casting.deck_rule("partner: friends forever"),
    },
)
G.add("casting line", "companion — <any words>", lambda _: [casting.deck_rule("companion")])


def _rest_of_line(context: Context, heading: str) -> str:
    found = re.search(rf"^{heading}([^(\n]+)", context.text, re.MULTILINE)
    require(found, "it names nothing")
    return found[1].strip() if found else ""


@G.rule("casting line", "partner — <any words>")
def _partner_in_group(context: Context, _: object) -> list[Line]:
    return [casting.deck_rule(f"partner: {_rest_of_line(context, 'Partner ?—').lower()}")]


@G.rule("permanent's line", "partner with <any words>")
def _partner_with(context: Context, _: object) -> list[Line]:
    name = _rest_of_line(context, "Partner with ")
    require(name[:1].isupper() and not name.endswith("."), "that is no name")
    require(name not in CREATURE_TYPES, "that is no name")
    fetch = e.may(e.search(s.cards.named(name), e.reveal(), e.to_hand(s.affected)))
    ability = a.when_enters(e.as_each(s.target(s.players), fetch))
    return [casting.deck_rule(f"partner with {name}"), named("partner with", ability)]


@G.rule("printed keyword", "reinforce x — <MANA>")
def _reinforce_x(_: Context, price: str) -> Line:
    require("X" in price, "nothing says what X is")
    return away.channel(price, e.put_counters(X, s.target(s.creatures)))

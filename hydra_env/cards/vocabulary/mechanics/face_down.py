"""Keywords that put cards onto the battlefield face down."""

from dataclasses import replace

from hydra_env.cards import model, terms
from hydra_env.cards.model import Effect, Selector
from hydra_env.cards.vocabulary import abilities as a
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.amounts import X
from hydra_env.cards.vocabulary.casting import way
from hydra_env.cards.vocabulary.face_down import CLOAKED_CREATURE, FACE_DOWN_CREATURE
from hydra_env.cards.vocabulary.kinds import Line
from hydra_env.cards.vocabulary.mechanics.shared import Price, named

_FACES = {"morph": FACE_DOWN_CREATURE, "disguise": CLOAKED_CREATURE}


def _hidden(name: str, price: Price, *more: Effect) -> list[Line]:
    remembers = [e.note("morph cost", X, s.this)] * bool(a.as_cost(price).mana.x)
    turn = a.activated(price, *remembers, e.turn_face_up(), *more, zone=terms.FACE_DOWN_ZONE)
    return [way(name, "3", face=_FACES[name]), named(name, a.special(turn))]


def morph(price: Price) -> list[Line]:
    """Cast it face down for {3}, and turn it up at any time for this price."""
    return _hidden("morph", price)


def megamorph(price: Price) -> list[Line]:
    """Morph, with a +1/+1 counter as it turns up."""
    return _hidden("morph", price, e.put_counters(1))


def disguise(price: Price) -> list[Line]:
    """Morph, with ward {2} while it is face down."""
    return _hidden("disguise", price)


def manifest(what: Selector, *, cloak: bool = False) -> Effect:
    """Put cards onto the battlefield face down under your control. Cloaked ones have ward {2}."""
    arrival = e.arriving(e.to_battlefield(what, yours=True), model.FACE_DOWN)
    return replace(arrival, name="cloak" * cloak)


def manifest_dread(slot: int) -> Effect:
    """Manifest one of your top two cards, and bin the other. The creature is then `affected`."""
    return e.all_of(
        e.look(2),
        e.keeping(slot, e.choose(s.affected)),
        e.to_graveyard(s.the_rest),
        manifest(s.kept(slot)),
        e.announce("manifest dread"),
    )

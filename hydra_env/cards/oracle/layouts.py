"""Cards with two faces or two halves, from the faces that have each been compiled."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Final, NamedTuple

from hydra_env.cards import terms
from hydra_env.cards.mana import FREE, joined
from hydra_env.cards.model import Card, Cost, Way
from hydra_env.cards.oracle.characteristics import colour_identity
from hydra_env.cards.oracle.context import require
from hydra_env.cards.oracle.printed import Printed
from hydra_env.cards.oracle.words import BREAK
from hydra_env.cards.vocabulary import casting, kinds
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.amounts import there_is
from hydra_env.cards.vocabulary.facts import is_noted
from hydra_env.cards.vocabulary.rule_changes import may_play

MARKS: Final = ("Aftermath", "Fuse")
"""The lines of a split card's half that are about the whole card."""

_ONE_FACE: Final = ("normal", "saga", "class", "case", "leveler", "prototype", "mutate", "meld")
_TWO_FACES: Final = ("transform", "modal_dfc", "flip", "adventure", "split")
_ADVENTURING: Final = "on an adventure"
_BORROWED_ADVENTURER: Final = kinds.emblem(  # for a spell's controller who is not its owner
    "On an Adventure", may_play(s.only(s.remembered(), s.cards.not_of_type("Adventure")))
)


class Face(NamedTuple):
    """A compiled face, with its lines of text and its `MARKS`."""

    card: Card
    text: list[str]
    marks: list[str]


def faces_of(printed: Printed, others: Sequence[Printed]) -> list[Printed]:
    """Each face under its own name and with its own colours, which a download may not give."""
    layout = printed.layout
    if layout in _ONE_FACE and not others:
        is_melded = layout == "meld" and not printed.mana_cost and "Land" not in printed.type_line
        require(not is_melded, "it is what two other cards meld into")
        return [printed]
    require(layout in _TWO_FACES and len(others) < 2, f"the {layout} layout is not supported")
    is_whole = others and (others[0].oracle_text or others[0].power is not None)
    require(is_whole, "the download lacks its other face")
    front = replace(printed, name=printed.name.split(" // ")[0])
    back = replace(others[0], rarity=printed.rarity)
    return [
        replace(face, colors=None) if _has_colours_of_cost(face) else face for face in (front, back)
    ]


def _has_colours_of_cost(face: Printed) -> bool:
    is_land = "Land" in face.type_line and "Creature" not in face.type_line
    is_eldrazi = "Eldrazi" in face.type_line and not face.mana_cost
    return is_land or is_eldrazi or (bool(face.mana_cost) and face.layout != "transform")


def joined_faces(
    printed: Printed, faces: list[Face], compile_text: Callable[[Card, list[str]], Card]
) -> Card:
    """The whole card."""
    card = faces[0].card
    if not card.cost.text and not card.types & (terms.LAND | terms.HERO):
        card = replace(card, has_only_ways=True)
    if printed.layout == "split":
        card = _split(printed.name, *faces, compile_text=compile_text)
    elif printed.layout == "adventure":
        card = _with_inset(card, faces[1].card)
    elif printed.layout == "modal_dfc":
        card = _modal(card, faces[1].card)
    elif len(faces) > 1:
        card = _turning(card, faces[1].card, flips=printed.layout == "flip")
    identity = 0
    for face in faces:
        identity |= colour_identity(face.card, face.text)
    return replace(card, identity=identity & ~card.cost.colours)


def _turning(front: Card, back: Card, *, flips: bool) -> Card:
    """A back face has the front's mana value, and a flipped card its cost and colours too."""
    require(front.types & terms.PERMANENT or back.types & terms.PERMANENT, "it cannot turn over")
    price = front.cost if flips else replace(FREE, value=front.cost.value)
    back = replace(back, spell=replace(back.spell, cost=replace(back.spell.cost, mana=price)))
    back = replace(back, colours=front.colours) if flips else back
    ways = [
        replace(way, face=back) if way.name in kinds.TRANSFORMED_WAYS else way for way in front.ways
    ]
    return replace(front, other_face=back, ways=tuple(ways))


def _modal(front: Card, back: Card) -> Card:
    """Either face may be played, and a permanent can transform from one into the other."""
    _require_one_way(back)
    can_turn = front.types & terms.PERMANENT and back.types & terms.PERMANENT
    ways = (*front.ways, Way("back face", face=back))
    return replace(front, ways=ways, other_face=back if can_turn else None)


def _require_one_way(face: Card) -> None:
    require(not face.ways and not face.off_battlefield, "its other face has ways of its own")
    require(face.cost.text or face.types & terms.LAND, "its other face has no mana cost")


def _with_inset(card: Card, inset: Card) -> Card:
    """An Adventure is exiled as it resolves, to be played from there. An Omen is shuffled away."""
    _require_one_way(inset)
    require(inset.subtypes in (("Adventure",), ("Omen",)), "its other face is no Adventure")
    if inset.subtypes == ("Omen",):
        away = e.all_of(e.to_library(s.this), e.shuffle(s.owner_of(s.affected)))
        omen = kinds.with_option(inset, casting.afterwards(away))
        return replace(card, ways=(*card.ways, Way("omen", face=omen)))
    is_yours = there_is(s.only(s.affected, s.cards.yours))
    lent = e.if_(there_is(s.affected), e.get_emblem(_BORROWED_ADVENTURER, about=s.affected))
    waits = e.if_(is_yours, e.note(_ADVENTURING, on=s.affected), otherwise=lent)
    away = e.all_of(e.exile(s.this), waits)
    adventure = Way("adventure", face=kinds.with_option(inset, casting.afterwards(away)))
    back = Way("after its adventure", terms.EXILE, condition=is_noted(_ADVENTURING, s.this))
    return replace(card, ways=(*card.ways, adventure, back))


def _split(
    name: str, left: Face, right: Face, *, compile_text: Callable[[Card, list[str]], Card]
) -> Card:
    """Off the stack it has the characteristics of both halves together (rule 709.4)."""
    first, second = left.card, right.card
    for half in (first, second):
        _require_one_way(half)
        require(not half.types & terms.PERMANENT, "a half is a permanent")
    price = joined(first.cost, second.cost)
    subtypes = " ".join(dict.fromkeys(first.subtypes + second.subtypes))
    whole = kinds.card(name, "", first.types | second.types, subtypes)
    whole = replace(whole, spell=replace(whole.spell, cost=Cost(price)), rarity=first.rarity)
    whole = replace(whole, colours=first.colours | second.colours)
    ways = [Way("left half", face=first), Way("right half", face=second)]
    if "Aftermath" in right.marks:
        ways[1] = Way("aftermath", terms.GRAVEYARD, face=second, exiles=True)
    if "Fuse" in left.marks:
        is_apart = any(each.distinct for mode in second.spell.modes for each in mode.targets)
        require(not is_apart, "it is not clear what its target is other than")
        both = " ".join("• " + f" {BREAK} ".join(half.text) for half in (left, right))
        ways.append(Way("fuse", face=compile_text(whole, [both])))
    return replace(whole, ways=tuple(ways), has_only_ways=True)

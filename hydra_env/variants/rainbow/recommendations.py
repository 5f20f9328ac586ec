# Not compiled
"""How Rainbow Hydra recommends that a deck be built. A deck that differs can still be played."""

from collections import Counter
from collections.abc import Iterable, Iterator

from hydra_env.cards import terms
from hydra_env.cards.model import Card, Effect, EffectKind, Selector
from hydra_env.variants.rainbow.shared_deck import PLAIN_SLEEVE, sleeve_of

_MEETS_FLYERS = terms.FLYING | terms.REACH
_KILLS = {EffectKind.DAMAGE, EffectKind.DESTROY, EffectKind.FIGHT}
_REMOVAL = _KILLS | {EffectKind.MOVE, EffectKind.TAP, EffectKind.EXCHANGE}


def departures(cards: list[Card]) -> list[str]:
    """One sentence for each recommendation that a deck goes against."""
    lands = Counter(sleeve_of(card, False) for card in cards if card.types & terms.LAND)
    nonlands = Counter(sleeve_of(card, False) for card in cards if not card.types & terms.LAND)
    colours = sorted({*lands, *nonlands} - {PLAIN_SLEEVE})
    found = []
    for kind, counts in (("basic lands", lands), ("nonlands", nonlands)):
        if len({counts[colour] for colour in colours}) > 1:
            tally = ", ".join(f"{counts[colour]} {_name(colour)}" for colour in colours)
            found.append(f"each colour should have as many {kind}, and it has {tally}")
    for kind, counts, share, most in (
        ("nonbasic lands", lands, "half of a colour's lands", _least(lands, colours) // 2),
        (
            "colourless and multicoloured nonlands",
            nonlands,
            "2/5 of a colour's nonlands",
            2 * _least(nonlands, colours) // 5,
        ),
    ):
        if counts[PLAIN_SLEEVE] > most:
            found.append(f"it has {counts[PLAIN_SLEEVE]} {kind}, more than {share} ({most})")
    if any(card.keywords & terms.FLYING for card in cards):
        armed = {sleeve_of(card, False) for card in cards if answers_flyers(card)}
        if unarmed := [_name(each) for each in colours if nonlands[each] and each not in armed]:
            found.append(f"it has flyers, and no means against them in {' or '.join(unarmed)}")
    if revealers := sorted({card.name for card in cards if reveals_until(card)}):
        found.append(f"no card should reveal until something shows, and {revealers[0]} does")
    return found


def _name(sleeve: int) -> str:
    return terms.COLOUR_NAMES[sleeve - 1]


def _least(counts: Counter[int], colours: list[int]) -> int:
    return min((counts[colour] for colour in colours), default=0)


def answers_flyers(card: Card) -> bool:
    """It can block a flyer, or it may well remove, tap or hinder one."""
    if card.keywords & _MEETS_FLYERS:
        return True
    for static in card.text.statics:
        change = static.change
        if change and (change.control or change.keywords & (_MEETS_FLYERS | terms.CANT_ATTACK)):
            return True
    return any(each.kind in _REMOVAL and _reaches_flyers(each.what) for each in _effects(card))


def reveals_until(card: Card) -> bool:
    """It turns cards of a library over until a certain kind shows."""
    return any(effect.kind is EffectKind.MILL_UNTIL for effect in _effects(card))


def _effects(card: Card) -> Iterator[Effect]:
    abilities = (card.spell, *card.text.activated, *card.text.triggered)
    return _nested(each for one in abilities for mode in one.modes for each in mode.effects)


def _nested(effects: Iterable[Effect]) -> Iterator[Effect]:
    for effect in effects:
        yield effect
        yield from _nested((*effect.then, *effect.otherwise))


def _reaches_flyers(what: Selector | None) -> bool:
    wanted = what and what.filter
    if not wanted or not wanted.objects or wanted.zone != terms.BATTLEFIELD:
        return False
    return bool(wanted.types & terms.CREATURE) and not wanted.not_keywords & terms.FLYING

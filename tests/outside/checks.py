"""XMage's assertions, on a view of the whole game. Each gives what it found and what it wanted."""

import re

from hydra_env.cards import terms
from tests.outside.java import Code
from tests.outside.offers import mana_first, options_beginning, permanents
from tests.outside.words import (
    COLOURS,
    Untranslated,
    constant,
    counter_kind,
    is_named,
    is_player,
    seat_of,
)

_CHECKS = {}
_ZONES = {
    "PermanentCount": "battlefield",
    "GraveyardCount": "graveyard",
    "ExileCount": "exile",
    "HandCount": "hand",
    "HandCardCount": "hand",
    "LibraryCount": "library",
}


class Failure(Exception):
    """The game went otherwise than XMage's."""


def check(view, call):
    """Raise `Failure` unless an assertion holds, or `Untranslated` if it is not known here."""
    name = re.sub("^(assert|check)", "", call.name)
    if name not in _CHECKS:
        raise Untranslated(call.name)
    arguments = list(call.arguments)
    seat = None
    while arguments and is_player(arguments[0]):  # the first of two only says who has priority
        seat = seat_of(arguments.pop(0))
    if call.name == "checkExileCount":  # unlike `assertExileCount`, it counts every player's cards
        seat = None
    found, wanted = _CHECKS[name](view, seat, *arguments)
    if isinstance(wanted, Code):
        raise Untranslated("a computed value")
    if found != wanted:
        given = ", ".join(it.text if isinstance(it, Code) else repr(it) for it in call.arguments)
        raise Failure(f"{call.name}({given}): found {found}")


def _checks(*names):
    return lambda function: _CHECKS.update(dict.fromkeys(names, function)) or function


def _named(view, seat, name):
    return [each for each in permanents(view, seat) if is_named(each, name)]


def _present(view, seat, name):
    if found := _named(view, seat, name):
        return found
    raise Failure(f"{name} is not on the battlefield")


def _counter_of(zone):
    def count(view, seat, *arguments):
        *name, wanted = arguments
        players = view["players"] if seat is None else [view["players"][seat]]
        piles = [it[zone]["known"] if zone == "library" else it[zone] for it in players]
        things = [it for pile in piles for it in pile if not it.get("phased_out")]
        return sum(not name or is_named(it, *name) for it in things), wanted

    return count


_CHECKS.update({name: _counter_of(zone) for name, zone in _ZONES.items()})


@_checks("TokenCount")
def _tokens(view, seat, name, wanted):
    return sum(each["token"] for each in _named(view, seat, name)), wanted


@_checks("Life")
def _life(view, seat, wanted):
    return view["players"][seat]["life"], wanted


@_checks("PowerToughness", "PT")
def _stats(view, seat, name, power, toughness, scope=None):
    if not all(isinstance(each, int) for each in (power, toughness)):
        raise Untranslated("a computed value")
    found = {(it["power"] or 0, it["toughness"] or 0) for it in _present(view, seat, name)}
    wanted = {(power, toughness)}
    return found if scope and constant(scope) == "all" else found & wanted or found, wanted


@_checks("CounterCount", "PermanentCounters")
def _counters(view, seat, *arguments):
    *name, kind, wanted = arguments
    holder = _present(view, seat, *name)[0] if name else view["players"][seat]
    return holder.get("counters", {}).get(counter_kind(kind), 0), wanted


@_checks("CounterOnExiledCardCount")
def _exiled_counters(view, _, name, kind, wanted):
    cards = [it for seat in view["players"] for it in seat["exile"] if is_named(it, name)]
    return sum(it.get("counters", {}).get(counter_kind(kind), 0) for it in cards[:1]), wanted


@_checks("Tapped")
def _tapped(view, seat, name, wanted):
    return any(each["tapped"] == wanted for each in _present(view, seat, name)), True


@_checks("TappedCount", "PermanentTapped")
def _tapped_count(view, seat, name, tapped, wanted):
    return sum(each["tapped"] == tapped for each in _named(view, seat, name)), wanted


@_checks("DamageReceived", "Damage")
def _damage(view, seat, name, wanted):
    return _present(view, seat, name)[0]["damage"], wanted


@_checks("Ability")
def _keyword(view, seat, name, ability, wanted, *_):
    found = re.match(r"(?:new )?(\w+)Ability", getattr(ability, "text", ""))
    keyword = found and re.sub(r"\B(?=[A-Z])", " ", found[1]).lower()
    if keyword not in terms.KEYWORD_NAMES:
        raise Untranslated("an ability that is no keyword here")
    return any(keyword in each["keywords"] for each in _present(view, seat, name)), wanted


def _is(permanent, kind):
    word = constant(kind).replace(" ", "-")
    is_any = terms.EVERY_TYPE in permanent["subtypes"] and kind.text.startswith("SubType")
    return is_any or word in map(str.lower, permanent["types"] + permanent["subtypes"])


@_checks("Type", "Subtype", "SubType")
def _type(view, seat, name, kind, more=True):
    permanent = _present(view, seat, name)[0]
    if isinstance(more, bool) or more == Code("null"):
        return _is(permanent, kind), more is not False
    return _is(permanent, kind) and _is(permanent, more), True


@_checks("NotType", "NotSubtype")
def _not_type(view, seat, name, kind):
    return _type(view, seat, name, kind, False)


@_checks("Color")
def _colours(view, seat, name, colours, wanted):
    letters = colours if isinstance(colours, str) else COLOURS.get(constant(colours))
    if letters is None:
        raise Untranslated("a computed value")
    own = _present(view, seat, name)[0]["colours"] or "C"
    has = [letter in own for letter in letters if letter.isalpha()]
    return all(has) if wanted else any(has), wanted


@_checks("AttachedTo")
def _attached(view, _, name, host, wanted):
    hosts = [each["attached_to"] for each in _named(view, None, name)]
    return any(each and is_named(each, host) for each in hosts), wanted


@_checks("ManaPool")
def _pool(view, seat, kind, wanted):
    letter = kind if isinstance(kind, str) else COLOURS.get(constant(kind), "?")
    return view["players"][seat]["pool"].count(letter), wanted


@_checks("StackSize")
def _stack(view, _, wanted):
    return len(view["stack"]), wanted


@_checks("ActivePlayer")
def _active(view, seat):
    return view["active"], seat


@_checks("PlayableAbility")
def _playable(view, _, words, wanted):
    if not isinstance(words, str):
        raise Untranslated("a computed name")
    return bool(options_beginning(view, words, True) or mana_first(view, words)), wanted


def _result(is_so, wanted):
    return lambda view, seat: (is_so(view, seat), wanted)


for _name, _is_so in {
    "WonTheGame": lambda view, seat: seat in view["winners"],
    "LostTheGame": lambda view, seat: view["players"][seat]["out"],
}.items():
    _CHECKS.update({_name: _result(_is_so, True), f"HasNot{_name}": _result(_is_so, False)})

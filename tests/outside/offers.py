"""Finding the option of a decision that some words of XMage's mean."""

import re

from hydra_env.cards import mana, terms
from hydra_env.cards.describe import describe_ability
from hydra_env.cards.model import Effect, EffectKind
from hydra_env.cards.parts import parts_of
from hydra_env.engine.casting import card_abilities, costs
from hydra_env.engine.casting.payment import ManaSupply
from hydra_env.engine.continuous import statics
from hydra_env.engine.state import decisions
from hydra_env.engine.state.objects import Permanent, Play
from hydra_env.engine.state.relations import with_identity
from hydra_env.engine.turn.priority import is_sorcery_time
from tests.outside.words import (
    COLOURS,
    LEAST_LIKENESS,
    is_named,
    key_of,
    likeness,
    plain,
    printed_lines,
)

_LAND_TYPES = dict(zip(["Plains", "Island", "Swamp", "Mountain", "Forest"], "WUBRG", strict=True))
_NAMED_WAYS = re.compile("morph|disguise|bestow|overload|flashback|prototype|retrace|jump|fuse")
_MOST_POSITIONS = 200  # in the search for mana


def view_of(game):
    """The view of one who knows everything, with the game, each Vehicle's stats and all mana."""
    view = game.view(None) | {"game": game}
    for shown, player in zip(view["players"], game.state.players, strict=True):
        for each in player.battlefield:  # restricted mana floats as an emblem
            shown["pool"] += mana.unpack(mana.one_of_each(each.memory.note("_floating")))
    for each in permanents(view):
        if "Vehicle" in each["subtypes"]:
            vehicle = with_identity(game.state, each["id"])
            each |= {"power": vehicle.power, "toughness": vehicle.toughness}
    return view


def with_later_pages(view):
    """The view with the options of every page, each with its `page`."""
    if view["decision"]["kind"] in ("priority", "attack") or not options_named(view, "more"):
        return view
    game, options, page = view["game"].clone(), [], 0
    while game.state.page == page:
        shown = {it["move"]: it for it in game.view(None)["decision"]["options"]}
        more = shown.pop("more", None)
        known = [it["move"] for it in options if not it["object"]]
        options += [it | {"page": page} for it in shown.values() if it["move"] not in known]
        page += 1
        if more:
            game.apply(more["action"])
    return view | {"decision": view["decision"] | {"options": options}}


def permanents(view, seat=None):
    """Those of a seat, or of all."""
    seats = view["players"] if seat is None else [view["players"][seat]]
    return [
        each for player in seats for each in player["battlefield"] if not each.get("phased_out")
    ]


def options_named(view, name):
    """Those that choose an object, a player or a colour of this name, or are this very move."""
    colour = COLOURS.get(name.lower()) or _LAND_TYPES.get(name)
    moves = (name, f"colour {colour}", f"number {name.removeprefix('X=')}", f"choose {name}")
    spells = [it["id"] for it in view["stack"] if is_named({"name": it.get("printed")}, name)]
    return [
        each
        for each in view["decision"]["options"]
        if each["move"] in moves
        or (each["object"] and (is_named(each["object"], name) or each["object"]["id"] in spells))
    ]


def options_beginning(view, words, in_any_way=False):
    """The moves at priority that begin to cast, play or activate what these words begin."""
    options = [each for each in view["decision"]["options"] if each["object"]]
    verb, _, name = words.partition(" ")
    if verb in ("Cast", "Play"):
        return _plays(view, options, verb.lower(), name, in_any_way)
    if verb in ("Flashback", "Escape"):
        price = re.match(r"({.*?})*", name)[0]
        found = [it for it in options if _way(view, it) == verb.lower()]
        return [it for it in found if not it["text"] or it["text"].startswith(f"For {price}")]
    if "Any player may" in words and (found := options_named(view, "pay to search")):
        return found
    if "face up" in words or words.startswith(("Morph", "Megamorph", "Disguise")):
        return [it for it in options if it["move"].startswith("activate Face-down")]
    quoted = [line for it in permanents(view) for line in _quoted(it["name"])]

    def fit(option):
        if not option["move"].startswith("activate"):
            return 0
        wanted = plain(words.replace(option["object"]["name"], "~"))
        abilities = {_worded(it): is_usable for it, is_usable in _abilities(view, option)}
        cost = wanted if re.search("[{:]", wanted) else wanted.partition(" ")[0]
        if not any(abilities[each] for each in _best(abilities, lambda it: _cost_fit(cost, it))):
            return 0
        printed = _fit(wanted, printed_lines(option["object"]["name"]) + quoted)
        if printed >= LEAST_LIKENESS:
            return printed
        # A token's, a granted or a keyword's ability is known by its cost or its keyword alone.
        start = re.match(r"[^:]*:|\S*", wanted.replace("~", "this"))[0]
        is_known = any(it.startswith(start) or f"— {start}" in it for it in abilities)
        return LEAST_LIKENESS * (is_known and start not in ("", "{t}:"))

    return _best(options, fit, LEAST_LIKENESS)


def is_left_to_payment(view, words):
    """Whether these words make mana with strings attached, which is made only as it is spent."""
    lines = [
        line
        for each in permanents(view, view["decision"]["seat"])
        for line in printed_lines(each["name"])
        if line.startswith(plain(words)) and ":" in words
    ]
    return bool(lines) and all(re.search("spend this mana only|mana is spent", it) for it in lines)


def mana_first(view, words):
    """The mana abilities that make a move possible, of those that no payment uses by itself."""
    for option in _mana_moves(view):
        waiting = [(view["game"], option)]
        for _ in range(_MOST_POSITIONS):
            if not waiting:
                break
            game, move = waiting.pop()
            game = game.clone()
            game.apply(move["action"])
            after = view_of(game)
            if after["over"]:
                continue
            if after["decision"]["kind"] == "ability":
                moves = [it for it in after["decision"]["options"] if "add " in it["text"].lower()]
            elif after["decision"]["kind"] != "priority":
                moves = after["decision"]["options"]
            elif options_beginning(after, words):
                return [option]
            else:
                moves = _mana_moves(after)
            waiting += [(game, each) for each in moves]
    return []


def _mana_moves(view):
    def is_by_hand(ability):
        kinds = [it.kind for it in parts_of(ability.modes[0].effects) if isinstance(it, Effect)]
        cost = ability.cost
        is_costly = cost.tap_count or cost.sacrifice or cost.discard or cost.exile_count
        return is_costly if ability.yields else ability.is_special and EffectKind.ADD_MANA in kinds

    options = [it for it in view["decision"]["options"] if it["move"].startswith("activate")]
    return [it for it in options if any(can and is_by_hand(a) for a, can in _abilities(view, it))]


def _abilities(view, option):
    """Those of the object that a move activates, each with whether it can be activated now."""
    state = view["game"].state
    source = decisions.object_of(state, option["action"])
    if not isinstance(source, Permanent):
        source = card_abilities.card_behind(state, source)
    supply = ManaSupply(state, state.players[state.asked])
    timing = costs.SORCERY_TIME if is_sorcery_time(state, state.asked) else costs.INSTANT_TIME
    return [
        (each, costs.can_activate(state, source, each, supply, timing))
        for each in costs.abilities_of(state, source)
    ]


def _way(view, option):
    """The name of the way in which a move casts a card, if it has one."""
    state = view["game"].state
    card = decisions.object_of(state, option["action"])
    if isinstance(card, Play):
        own = card.real.card.ways[card.way_index - 1] if card.way_index else None
        grants = [static.way for static, _ in statics.in_force(state, terms.MAY_PLAY)]
        is_granted = own and own.zone != card.zone == terms.GRAVEYARD
        return next((it.name for it in grants if is_granted and it.zone == card.zone), card.name)
    is_flashback = option["move"].startswith("cast") and option["object"]["zone"] == "graveyard"
    return "flashback" if is_flashback else ""


def _plays(view, options, verb, words, in_any_way):
    """The ways to play a card, the plainest first. XMage names some ways, and asks about others."""
    name, way = re.fullmatch(r"(?:fused )?(.*?)(?: (?:using|with) (\S+))?", words).groups()
    way = "fuse" if words.startswith("fused") else way and way.lower()
    found = []
    for each in [it for it in options if it["move"].startswith(verb)]:
        named, own = key_of(each["move"].removeprefix(verb)), _way(view, each)
        if named.startswith(key_of(words)):
            is_named_way = _NAMED_WAYS.match(own) and own != way
            found += [each] * (own != "flashback" and (in_any_way or not is_named_way))
        elif way and named.startswith(key_of(name)):
            found += [each] * (own.startswith(way) or way in ("plot", "disturb"))
    return sorted(found, key=is_alternative)


def is_alternative(option):
    """Whether a move casts a card for something other than its mana cost."""
    return " with " in option["move"].removeprefix(f"cast {option['object']['name']}") or option[
        "move"
    ].endswith("for free")


def abilities_like(view, words):
    """Of one object's abilities, those with the cost in these words, the most like them first."""
    wanted = plain(words.replace(view["decision"]["source"]["name"], "~"))
    found = _best(view["decision"]["options"], lambda it: _cost_fit(wanted, _own(it["text"])))
    return sorted(found, key=lambda it: -likeness(wanted, _own(it["text"])))


def _worded(ability):
    return _own(describe_ability(ability))


def _own(text):
    """This project's words for an ability, as `plain` text."""
    return plain(text).removeprefix("loyalty ").replace("+0:", "0:")


def _cost_fit(wanted, text):
    cost = wanted.partition(":")[0].replace("~", "this")
    return round(max(likeness(cost, text), likeness(cost, text.rpartition("— ")[2])), 1)


def _quoted(name):
    lines = printed_lines(name)
    return [line for line in lines if any(f'"{line}"' in other for other in lines)]


def _fit(words, lines):
    """A cost must begin as the words do, since one symbol makes little difference to the rest."""
    symbols = words[: words.rfind("}", 0, len(words.partition(":")[0])) + 1].partition(",")[0]
    return max((likeness(words, it) for it in lines if it.startswith(symbols)), default=0)


def _best(options, fit, least=0.0):
    fits = [fit(each) for each in options]
    most = max([least, *fits])
    return [each for each, its in zip(options, fits, strict=True) if its == most]

"""The log: what has happened between two views of one seat.

It reads only those views and public moves, so it cannot reveal anything hidden. It is in the past
tense, where "You" takes the same verb as a name.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Final, TypedDict

from hydra_env.core import questions
from hydra_env.core.text import counted
from hydra_env.replays import marks, wording
from hydra_env.replays.attacking_decks import has_attacking_deck
from hydra_env.replays.tracing import Move
from hydra_env.replays.wording import COLOURS, Data, humanised, join_counted, player_name

Seat = int | str


class Line(TypedDict):
    """A `heading` begins a turn or a game, or ends one."""

    text: str
    heading: bool


_MOST_NAMED: Final = 4  # of cards that change zone together
# Public moves that a view does not show, by their question and their text or its first word.
_MOVE_PHRASES: Final = {
    (questions.MULLIGAN, "yes"): "took a mulligan",
    (questions.END_PICKING, "yes"): "called the end of picking",
    (questions.PICK, "pass"): "stopped picking",
    (questions.PICK, "peek all"): "peeked at every library",
    (questions.PICK, "peek"): "peeked at the {}",
    (questions.DRAW, "double"): "began a double draw",
    (questions.DRAW, "expose-with"): "tapped {} to expose top cards",
    (questions.DRAW, "expose"): "exposed the top of the {}",
    (questions.CALL, "call"): "called {}",
    (questions.BLOOD, "colour"): "turned a mana into {}",
    (questions.PROTECTION, "colour"): "chose protection from {}",
    (questions.PRIORITY, "release edge"): "released the edge",
    (questions.PRIORITY, "pay to search"): "paid to search",
}
_SQUAD_MOVE_PHRASES: Final = {
    (questions.ACTION, "cast"): "played {}",
    (questions.ACTION, "attack"): "attacked with {}",
    (questions.ACTION, "activate"): "used the ability of {}",
    (questions.ACTION, "shelter"): "sheltered {}",
    (questions.ACTION, "move"): "moved {}",
    (questions.ACTION, "resolve"): "resolved {}",
    (questions.MOVE, "choose"): "took it to {}",
    (questions.ATTACK_FROM, "choose"): "attacked from {}",
    (questions.ATTACK_WHOM, "choose"): "sent it against {}",
    (questions.REINFORCE, "choose"): "reinforced {}",
    (questions.TARGET, "target"): "targeted {}",
    (questions.TRAMPLE, "choose"): "trampled into {}",
}
_LINKS: Final = (("attacking", "attacked"), ("blocking", "blocked"), ("attached_to", "went on"))
_COUNTERS: Final = re.compile(r"(?:^|[.,;] |\()[Cc]ounter ")  # the verb, in a spell's text
_ENGINE_WORDS: Final = re.compile(r'"|.{140}')  # a quotation, or a long description
_PLAIN_VERBS: Final = ("pass", "play", "cast", "activate", "rainbow")


def lines_between(before: Data, after: Data, move: Move | None, names: Sequence[str]) -> list[Line]:
    """What to add to the log when `move`, if any, has led from one view to the next."""
    if _depth(after) > _depth(before):
        return [Line(text="A subgame", heading=True)]
    if _depth(after) < _depth(before):
        back = Line(text="Back from the subgame", heading=True)
        return [back, *lines_between(before["outer"], after, None, names)]
    if before["over"] and not after["over"]:
        return [Line(text=f"Game {after['series']['game']} of the series", heading=True)]
    diff = _ViewDiff(before, after, names)
    said = [*diff.move_lines(move), *diff.events(move)]
    lines = [Line(text=text, heading=False) for text in said]
    if after["turn"] > before["turn"]:
        lines.append(turn_heading(after, names))
    if after["over"] and not before["over"]:
        what = f"game {before['series']['game']}" if "series" in before else ""
        text = wording.result_text(after, names, "the subgame" if "outer" in after else what)
        lines.append(Line(text=text, heading=True))
    return lines


def closing_lines(view: Data, names: Sequence[str]) -> list[Line]:
    """What to add once the engine has stopped: a series has its result only then."""
    if view["over"] and "series" in view:
        return [Line(text=wording.result_text(view, names, "the series"), heading=True)]
    return []


def turn_heading(view: Data, names: Sequence[str]) -> Line:
    """The line that begins a view's turn."""
    text = f"Turn {view['turn']}: {player_name(view['active'], names)}"
    return Line(text=text if view["turn"] else "Starting hands", heading=True)


def _depth(view: Data) -> int:
    return 1 + _depth(view["outer"]) if "outer" in view else 0


def _seats(view: Data) -> dict[Seat, Data]:
    seats: dict[Seat, Data] = dict(enumerate(view["players"]))
    if deck := view.get("challenge"):
        seats[deck["name"]] = deck | {"hand": deck["revealed"], "library": deck}
    return seats


def _permanents(seats: dict[Seat, Data]) -> dict[int, Data]:
    return {
        each["id"]: each | {"seat": seat}
        for seat, player in seats.items()
        for each in player["battlefield"]
    }


def _libraries(view: Data, player: Data) -> dict[str, Data]:
    own = {"": player["library"]} if "library" in player else player.get("piles", {})
    libraries: dict[str, Data] = own or view["libraries"]
    return libraries


def _units(player: Data) -> list[Data]:
    return [unit for each in player["battlefield"] for unit in each.get("units", ())]


def _at_home(player: Data) -> list[Data]:
    return [each for each in player.get("commanders", ()) if each["in_command_zone"]]


def _added(before: list[Data], after: list[Data]) -> list[str]:
    gained = Counter(map(_card_name, after)) - Counter(map(_card_name, before))
    return list(gained.elements())


def _card_name(card: Data) -> str:
    if card["name"] or not card.get("sleeve") or "pile" in card:
        return str(card["name"] or "a card")
    return f"a {COLOURS[card['sleeve']]} {'land' if card['land'] else 'nonland'}"


def _card_list(cards: list[str]) -> str:
    is_named = len(set(cards)) <= _MOST_NAMED and cards.count("a card") < 2
    return join_counted(cards) if is_named else counted(len(cards), "card")


class _ViewDiff:
    """Two successive views of one seat. Each method yields lines about one kind of change."""

    def __init__(self, before: Data, after: Data, names: Sequence[str]) -> None:
        self.before, self.after, self.names = before, after, names
        self.was, self.now = _seats(before), _seats(after)
        self.old, self.new = _permanents(self.was), _permanents(self.now)
        self.is_squads = "piles" in after["players"][0]
        self.shares_life = after.get("challenge", {}).get("shared_life", False)
        stacked = {spell["id"] for spell in after["stack"]}
        self.resolved = [spell for spell in before["stack"] if spell["id"] not in stacked]
        self.left = [each for at, each in self.old.items() if at not in self.new]

    def who(self, seat: Seat) -> str:
        return player_name(seat, self.names)

    def name_of(self, reference: Data) -> str:
        if reference["zone"] is not None:
            return str(reference["name"])
        return wording.mid_sentence(self.who(reference["seat"]))

    def move_lines(self, move: Move | None) -> Iterator[str]:
        if move is None:
            return
        phrases = _SQUAD_MOVE_PHRASES if self.is_squads else _MOVE_PHRASES
        verb, _, rest = move.text.partition(" #")[0].partition(" ")
        words = phrases.get((move.question, move.text)) or phrases.get((move.question, verb))
        if words:
            yield f"{self.who(move.seat)} {words.format(humanised(rest, self.names))}."
        elif move.question == questions.PRIORITY and verb not in _PLAIN_VERBS:
            yield f"{self.who(move.seat)} chose to {move.text}."  # a house rule's move

    def events(self, move: Move | None) -> Iterator[str]:
        if not self.is_squads:
            yield from self.stack(move)
        yield from marks.time_of_day_lines(self.was[0], self.now[0])
        seats = [seat for seat, player in self.now.items() if player != self.was[seat]]
        for at, permanent in self.new.items():
            if at in self.old and permanent != self.old[at]:
                yield from self.permanent_changes(self.old[at], permanent)
        for seat in seats:
            yield from self.departures(seat)
        for card in self.after.get("revealed", ()):
            if card not in self.before.get("revealed", ()):
                yield f"{self.who(card['seat'])} revealed {card['name']}."
        for at, permanent in self.new.items():
            if at not in self.old:
                yield from self.arrival(permanent)
        if self.shares_life:
            yield from _life_lines("The heroes", self.was[0], self.now[0])
        for seat in seats:
            yield from self.draws(seat)
            yield from self.player_changes(self.who(seat), self.was[seat], self.now[seat])

    def stack(self, move: Move | None) -> Iterator[str]:
        earlier = {spell["id"]: spell for spell in self.before["stack"]}
        for spell in self.after["stack"]:
            player, name = self.who(spell["controller"]), spell["name"]
            if spell["id"] not in earlier:
                if "effect" in spell:
                    yield f"{player} called the Rainbow for {spell['effect']}."
                elif not spell["ability"]:
                    yield _casting_line(player, spell, move)
                elif (text := _ability_text(spell)) and not self.is_repeated(spell):
                    yield f"{name}: {text}"
            was = earlier.get(spell["id"], spell | {"x": 0, "kicked": False, "targets": []})
            if spell["text"] != was["text"]:
                yield f"{name}, in the mode chosen: {spell['text']}"
            if spell["x"] and not was["x"] and (not spell["ability"] or "X" in spell["text"]):
                yield f"X was {spell['x']}."
            if spell["kicked"] and not was["kicked"] and not spell["ability"]:
                yield f"{name} was kicked."
            if targets := list(filter(None, spell["targets"][len(was["targets"]) :])):
                yield f"{name} targeted {join_counted(map(self.name_of, targets))}."
        for spell in self.resolved:
            is_under = spell is not self.before["stack"][-1]
            is_aimed_at = _COUNTERS.search(self.before["stack"][-1]["text"])
            if is_under and is_aimed_at and not self.now[spell["controller"]].get("out"):
                yield f"{spell['name']} was countered."

    def is_repeated(self, trigger: Data) -> bool:
        """Whether the Horde or Xenagos has stacked it on one that is just like it."""
        if not has_attacking_deck(self.after) or isinstance(trigger["controller"], int):
            return False
        stack = self.after["stack"]
        beneath = stack[: stack.index(trigger)][-1:]
        return any(each | {"id": trigger["id"]} == trigger for each in beneath)

    def arrival(self, permanent: Data) -> Iterator[str]:
        seat, name = permanent["seat"], permanent["name"]
        if "Land" in permanent["types"]:
            had = len(self.was[seat]["hand"])
            verb = "played" if len(self.now[seat]["hand"]) < had else "got"
            if "printed" in permanent and name.startswith("Face-down"):
                name = f"{permanent['printed'] or 'a card'} face down"
            yield f"{self.who(seat)} {verb} {name}."
        elif permanent.get("token"):
            yield f"{self.who(seat)} got a token: {name}."
        elif not self.is_squads and not any(
            each["name"] == name and not each["ability"] for each in self.before["stack"]
        ):
            yield f"{name} entered the battlefield."

    def permanent_changes(self, old: Data, new: Data) -> Iterator[str]:
        name = new["name"]
        if new["seat"] != old["seat"]:
            yield f"{self.who(new['seat'])} gained control of {name}."
        for key, verb in _LINKS:
            if new.get(key) and new[key]["id"] != (old[key] or {}).get("id"):
                yield f"{name} {verb} {self.name_of(new[key])}."
        if new["damage"] > old["damage"]:
            yield f"{name} took {new['damage'] - old['damage']} damage."
        if name != old["name"]:
            yield _renaming_line(old, new)
        if old.get("cant_leave") and not new.get("cant_leave"):
            yield f"Nothing kept {name} from leaving the battlefield any longer."
        if new.get("phased_out") != old.get("phased_out"):
            yield f"{name} phased {'out' if new.get('phased_out') else 'in'}."
        yield from marks.counter_lines(name, old, new)
        yield from marks.note_lines(name, old, new)

    def departures(self, seat: Seat) -> Iterator[str]:
        """What has left a seat's battlefield, and what else has reached its graveyard or exile."""
        was, now, player = self.was[seat], self.now[seat], self.who(seat)
        if now.get("out"):
            return
        dead, exiled = (_added(was[zone], now[zone]) for zone in ("graveyard", "exile"))
        for name in _added(_at_home(was), _at_home(now)):
            _remove(exiled, name)
            yield f"{name} went to the command zone."
        if self.is_squads:
            yield from self.deaths(seat, dead)
        for each in self.left:
            if each.get("owner", each["seat"]) == seat and "units" not in each:
                yield _departure_line(each, dead, exiled, len(now["hand"]) > len(was["hand"]))
        is_milled = now.get("library_is_life") and now["size"] < was["size"]
        for spell in self.resolved:
            for cards in () if is_milled and spell["ability"] else (dead, exiled):
                _remove(cards, spell.get("printed") or spell["name"])
        if dead and len(dead) == len(was["hand"]) - len(now["hand"]) and isinstance(seat, int):
            yield f"{player} discarded {_card_list(dead)}."
        elif dead and is_milled:
            yield f"{player} milled {_card_list(dead)}, and had {now['size']} left."
        elif dead:
            yield f"Into the graveyard: {_card_list(dead)}."
        if exiled:
            yield f"Into exile: {_card_list(exiled)}."
        if staked := _added(was.get("ante", []), now.get("ante", [])):
            yield f"{player} put up {_card_list(staked)} as ante."

    def deaths(self, seat: Seat, dead: list[str]) -> Iterator[str]:
        for name in _added(_units(self.now[seat]), _units(self.was[seat])):
            _remove(dead, name)
            yield f"{name} died."

    def draws(self, seat: Seat) -> Iterator[str]:
        was, now = self.was[seat], self.now[seat]
        more = len(now["hand"]) - len(was["hand"])
        earlier, later = _libraries(self.before, was), _libraries(self.after, now)
        used = [name for name, each in later.items() if each["size"] < earlier[name]["size"]]
        if self.is_squads and used:  # a unit may be played and replaced in one step
            more += len(_added(_units(was), _units(now)))
        if more <= 0 or (self.left and not used):
            return
        if not used and (returned := _added(now["graveyard"], was["graveyard"])):
            yield f"{self.who(seat)} took {_card_list(returned)} back from the graveyard."
            return
        cards = _added(was["hand"], now["hand"])
        unnamed = "a card" if more == 1 else f"{more} cards"
        drawn = _card_list(cards) if len(cards) == more else unnamed
        if isinstance(seat, str):
            yield f"{self.who(seat)} revealed {drawn}."
        elif len(now.get("side_up", ())) < len(was.get("side_up", ())):
            yield f"{self.who(seat)} got {counted(more, 'side-up card')} back."
        elif not used or not self.could_be_drawing():
            yield f"{self.who(seat)} took {drawn} into hand."
        else:
            source = f" from {humanised(join_counted(used), ())}" if len(later) > 1 else ""
            yield f"{self.who(seat)} drew {drawn}{source}."

    def could_be_drawing(self) -> bool:
        """Whether nothing is resolving that takes cards from a library in another way."""
        texts = [each["text"].lower() for each in self.before["stack"][-1:]]
        return self.is_squads or all("draw" in text or "librar" not in text for text in texts)

    def player_changes(self, player: str, was: Data, now: Data) -> Iterator[str]:
        if not self.is_squads and not self.shares_life:
            yield from _life_lines(player, was, now)
        if (more := len(now.get("side_up", ())) - len(was.get("side_up", ()))) > 0:
            yield f"{player} turned {counted(more, 'card')} side up."
        if (more := now.get("victory_points", 0) - was.get("victory_points", 0)) > 0:
            yield f"{player} scored {counted(more, 'victory point')}."
        for lines in (marks.counter_lines, marks.note_lines, marks.emblem_lines):
            yield from lines(player, was, now)
        earlier = {card.get("id"): card for card in was["exile"]}
        for card in now["exile"]:
            old = earlier.get(card.get("id"), {})
            yield from marks.counter_lines(card["name"] or "A face-down card", old, card)
        if now.get("edge") and not was["edge"]:
            yield f"{player} took the edge."
        if now.get("out") and not was["out"]:
            yield f"{player} left the game."


def _life_lines(player: str, was: Data, now: Data) -> Iterator[str]:
    if more := now.get("life", 0) - was.get("life", 0):
        yield f"{player} {'gained' if more > 0 else 'lost'} {abs(more)} life, to {now['life']}."


def _casting_line(player: str, spell: Data, move: Move | None) -> str:
    name, printed = spell["name"], spell.get("printed")
    if spell.get("face_down"):
        return f"{player} cast {printed or 'a card'} face down."
    words = "" if move is None else move.text.partition(" #")[0]
    is_cast = words.startswith(f"cast {name}")
    if spell.get("copy"):
        return f"{player} cast a copy of {name}." if is_cast else f"{player} copied {name}."
    played = f"{printed} as " if printed not in (None, name) else ""
    return f"{player} cast {played}{name}{words.removeprefix(f'cast {name}') * is_cast}."


def _ability_text(ability: Data) -> str:
    """What an ability does, or its keyword where that is the plainer."""
    text, keyword = wording.plainly(ability["text"]), ability.get("keyword", "")
    if not text or not keyword:
        return text
    is_plain = keyword.startswith("chapter") or not _ENGINE_WORDS.search(text)
    keyword = keyword[0].upper() + keyword[1:]
    return f"{keyword} — {text}" if is_plain else f"{keyword}."


def _renaming_line(old: Data, new: Data) -> str:
    if old.get("face_down") and not new.get("face_down"):
        return f"{new['name']} was turned face up."
    if new.get("face_down"):
        return f"{old['name']} was turned face down."
    is_turned = ("transformed" in old.get("notes", ())) != ("transformed" in new.get("notes", ()))
    return f"{old['name']} {'transformed into' if is_turned else 'became'} {new['name']}."


def _remove(cards: list[str], name: str) -> bool:
    if is_there := name in cards:
        cards.remove(name)
    return is_there


def _departure_line(permanent: Data, dead: list[str], exiled: list[str], hand_grew: bool) -> str:
    name = permanent["name"]
    card = permanent.get("printed") or name
    if _remove(dead, card):
        return f"{name} {'died' if 'Creature' in permanent['types'] else 'went to the graveyard'}."
    if _remove(exiled, card):
        return f"{name} was exiled."
    return f"{name} {'returned to its owner’s hand' if hand_grew else 'left the battlefield'}."

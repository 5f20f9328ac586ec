"""A scenario as data: its position, each player's commands and answers, and what must then hold."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from hydra_env.core import steps
from tests.outside.java import OTHER, Call, Code
from tests.outside.words import STEPS, Untranslated, constant, counter_kind, is_player, seat_of

_PLAIN_DUELS = ("CardTestPlayerBase", "CardTestPlayerBaseWithAIHelps")
_LIBRARY = ["Mountain"] * 71
_ZONES = {"exiled": "exile"} | {it: it for it in ("hand", "battlefield", "graveyard", "library")}
_IDLE = re.compile(
    "show.*|setStrictChooseMode|skipInitShuffling|assertAllCommandsUsed|removeAllCardsFromHand"
    "|attackSkip|blockSkip"
)
_VERBS = {"castSpell": "Cast ", "playLand": "Play "}

DONE = "pass"  # among answers, it ends a choice of several


class Aim(str):
    """An answer that XMage keeps for a target, apart from those for other choices."""

    __slots__ = ()


class Moment(NamedTuple):
    turn: int
    step: int


class Move(NamedTuple):
    """Cast, play or activate what begins with these words, once the stack is as described."""

    words: str
    targets: list[str]
    on_stack: str | None = None
    not_on_stack: str | None = None
    on_top: str | None = None


class Wait(NamedTuple):
    """Pass priority until the stack is empty, or only once."""

    once: bool = False


class Counters(NamedTuple):
    """Put counters on the permanent of this name."""

    name: str
    kind: str
    count: int


class Command(NamedTuple):
    moment: Moment
    order: Move | Wait | Counters | Call  # a call is a check


@dataclass
class Seat:
    zones: dict = field(
        default_factory=lambda: {zone: [] for zone in _ZONES.values()} | {"library": [*_LIBRARY]}
    )
    tapped: set[int] = field(default_factory=set)  # places on its battlefield
    commands: list[Command] = field(default_factory=list)
    answers: list = field(default_factory=list)  # names, texts and truth values, in order
    modes: list[int] = field(default_factory=list)
    shares: dict = field(default_factory=dict)  # of what is divided, by the target's name
    amounts: list[tuple] = field(default_factory=list)  # each a division of combat damage
    attacks: list[tuple] = field(default_factory=list)  # the turn, the attacker, and whom or None
    blocks: list[tuple] = field(default_factory=list)  # the turn, the blocker and the attacker


class Script:
    """Raises `Untranslated` for a test that needs more than these."""

    def __init__(self, test):
        self.seats = [Seat(), Seat()]
        self.stop = Moment(2, steps.UNTAP)
        self.options = {}
        self.asserts = []
        if "@Ignore" in test.annotations or "expected" in test.annotations:
            raise Untranslated("XMage does not pass it either")
        if test.base not in _PLAIN_DUELS:
            raise Untranslated("not a plain duel")
        calls = [call for call in test.calls if not _IDLE.fullmatch(call.name)]
        ends = [at for at, call in enumerate(calls) if call.name == "execute"]
        if len(ends) != 1:
            raise Untranslated("it does not execute once")
        for name, arguments in calls[: ends[0]]:
            self._read(name, arguments)
        # A `check` is a command, so XMage never carries out one that comes after the game.
        self.asserts = [it for it in calls[ends[0] + 1 :] if not it.name.startswith("check")]

    def _read(self, name, arguments):
        if any(isinstance(each, str) and "@" in each for each in arguments):
            raise Untranslated("an alias")
        if name.startswith("check") or name == "runCode":
            self._check(name, *arguments[1:])
        elif name in ("castSpell", "playLand", "activateAbility", "activateManaAbility"):
            self._move(name, *arguments)
        elif reader := _READERS.get(name):
            reader(self, *arguments)
        else:
            raise Untranslated(name if name == OTHER else f"the call {name}")

    def cards(self):
        """The names of all that it puts into zones."""
        piles = [pile for seat in self.seats for pile in seat.zones.values() if type(pile) is list]
        return {name for pile in piles for name in pile}

    def divisions(self, seat):
        """A seat's combat damage, by turn, source and recipient. XMage asks in declared order."""
        pairs = [(turn, blocker, attacker) for turn, blocker, attacker in self.seats[seat].blocks]
        for turn, attacker, _ in self.seats[seat].attacks:
            blocks = [it for it in self.seats[1 - seat].blocks if it[::2] == (turn, attacker)]
            pairs += [(turn, attacker, it[1]) for it in blocks]
        sources = sorted(dict.fromkeys(it[:2] for it in pairs), key=lambda it: it[0])
        groups = [[it for it in pairs if it[:2] == source] for source in sources]
        asked = zip([it for it in groups if len(it) > 1], self.seats[seat].amounts, strict=False)
        return {
            pair: n for group, amounts in asked for pair, n in zip(group, amounts, strict=False)
        }

    def _add_card(self, zone, player, name, count=1, tapped=False):
        if constant(zone) not in _ZONES or type(name) is not str or type(count) is not int:
            raise Untranslated("a card outside the usual zones, or a computed one")
        seat, zone = self.seats[seat_of(player)], _ZONES[constant(zone)]
        pile = seat.zones[zone]
        at = 0 if zone == "library" else len(pile)
        pile[at:at] = [name] * count
        if tapped is True:
            seat.tapped |= set(range(at, at + count))

    def _command(self, turn, step, player, order):
        self.seats[seat_of(player)].commands.append(Command(_moment(turn, step), order))

    def _move(self, call, turn, step, player, words, *rest):
        if type(words) is not str:
            raise Untranslated("a computed name")
        if re.search(r"\bAdd( \{|$)", words) or call == "activateManaAbility":
            self.options["manual_mana"] = True
        times = next((each for each in rest if type(each) is int), 1)
        aim, clause, top, *_ = [*(each for each in rest if not isinstance(each, int)), *[None] * 3]
        move = Move(_VERBS.get(call, "") + words, [] if aim is None else _names(aim))
        move = move._replace(on_top=top if isinstance(top, str) else None)
        if isinstance(clause, str):
            move = move._replace(targets=[each.removeprefix("Cast ") for each in move.targets])
            is_absent = Code("StackClause.WHILE_NOT_ON_STACK") in rest
            move = move._replace(**{"not_on_stack" if is_absent else "on_stack": clause})
        for _ in range(times):
            self._command(turn, step, player, move)
        if any(each is True for each in rest):
            self._command(turn, step, player, Wait())

    def _wait(self, turn, step, *rest):
        players = [each for each in rest if is_player(each)] or [Code("playerA"), Code("playerB")]
        times = next((int(each) for each in rest if isinstance(each, int)), 0)
        for order in [Wait(once=True)] * times or [Wait()]:
            for player in players:
                self._command(turn, step, player, order)

    def _check(self, name, turn, step, *rest):
        if name == "runCode" and not re.search(r"\bassert|\bAssert\.", rest[-1].text):
            raise Untranslated("code that changes the game")
        if is_player(step):  # of attackers or blockers
            is_attack = name != "checkBlockers"
            step, rest = (
                Code("DECLARE_ATTACKERS" if is_attack else "DECLARE_BLOCKERS"),
                (step, *rest),
            )
        self._command(turn, step, rest[0], Call(name, list(rest)))

    def _answer(self, player, answer, times=1):
        answer = {"Yes": True, "No": False}.get(answer, answer)
        answers = [answer] if isinstance(answer, bool) else _names(answer)
        self.seats[seat_of(player)].answers += answers * times

    def _aim(self, player, whom, times=1):
        self.seats[seat_of(player)].answers += [*map(Aim, _names(whom))] * times

    def _share(self, player, whom, amount=None):
        names = [*map(Aim, _names(whom))]
        self.seats[seat_of(player)].answers += names
        self.seats[seat_of(player)].shares |= dict.fromkeys(names, amount)

    def _counters(self, turn, step, player, name, kind, count):
        self._command(turn, step, player, Counters(name, counter_kind(kind), count))

    def _mode(self, player, mode):
        if isinstance(mode, str) and mode.isdigit():
            self.seats[seat_of(player)].modes.append(int(mode))

    def _attack(self, turn, player, attacker, whom=None):
        aim = None if whom is None else _names(whom)[0]
        self.seats[seat_of(player)].attacks.append((turn, attacker, aim))

    def _block(self, turn, player, *pair):
        blocker, attacker = (_names(each)[0] for each in pair)
        blocks = self.seats[seat_of(player)].blocks
        if any((each[0], each[2]) == (turn, attacker) for each in blocks):
            self.options["manual_damage"] = True
        blocks.append((turn, blocker, attacker))

    def _set_life(self, player, life):
        self.seats[seat_of(player)].zones["life"] = life

    def _empty_library(self, player):
        library = self.seats[seat_of(player)].zones["library"]
        del library[-len(_LIBRARY) :]

    def _stop_at(self, turn, step=None):
        self.stop = _moment(turn, step or Code("UNTAP"))

    def _divide(self, player, *amounts):
        self.seats[seat_of(player)].amounts.append(amounts)
        self.options["manual_damage"] = True


_READERS = {
    "addCard": Script._add_card,
    "setLife": Script._set_life,
    "removeAllCardsFromLibrary": Script._empty_library,
    "waitStackResolved": Script._wait,
    "setChoice": Script._answer,
    "addTarget": Script._aim,
    "addTargetAmount": Script._share,
    "addCounters": Script._counters,
    "setModeChoice": Script._mode,
    "setChoiceAmount": Script._divide,
    "attack": Script._attack,
    "block": Script._block,
    "setStopAt": Script._stop_at,
    "setStopOnTurn": Script._stop_at,
}


def _moment(turn, step):
    if type(turn) is not int or not isinstance(step, Code) or step.last_word not in STEPS:
        raise Untranslated("a computed step")
    return Moment(turn, STEPS[step.last_word])


def _names(given):
    """What an argument chooses, which may be several things."""
    if is_player(given):
        return [f"player_{seat_of(given)}"]
    if isinstance(given, str):
        return [re.sub(r"^mode=\d+", "", each) for each in given.split("^")]
    if isinstance(given, Code) and given.last_word == "NO_TARGET":
        return []
    if isinstance(given, Code) and given.last_word.endswith("_SKIP"):
        return [DONE]
    raise Untranslated("a computed choice")

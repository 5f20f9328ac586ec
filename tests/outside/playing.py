"""Playing a script. A choice that it leaves open, as XMage leaves some to its AI, is searched."""

import re
from collections import Counter, deque
from copy import deepcopy

import hydra_env
from hydra_env.cards import model, terms
from hydra_env.cards.model import Counter as Kind
from hydra_env.core import actions, steps
from hydra_env.engine.casting import taxes
from hydra_env.engine.combat.attacking import must_attack
from hydra_env.engine.combat.combat_damage import lethal_remaining
from hydra_env.engine.game import MagicGame, advance
from hydra_env.engine.game_actions import entering
from hydra_env.engine.game_actions.arrivals import Arrival
from hydra_env.engine.game_actions.counters import add_counters
from hydra_env.engine.state import decisions
from hydra_env.engine.state.objects import context_of
from hydra_env.engine.state.relations import with_identity
from hydra_env.engine.turn.opening_hands import BeginningInPlay
from hydra_env.engine.turn.turn_structure import begin_turn
from tests.outside.checks import Failure, check
from tests.outside.offers import (
    abilities_like,
    is_alternative,
    is_left_to_payment,
    mana_first,
    options_beginning,
    options_named,
    permanents,
    view_of,
    with_later_pages,
)
from tests.outside.script import DONE, Aim, Counters, Moment, Move, Wait
from tests.outside.words import (
    LEAST_LIKENESS,
    Untranslated,
    is_named,
    likeness,
    plain,
    printed_lines,
)

MOST_PLAYS = 60
_MOST_DECISIONS = 5000
_AIMS_AT_STACK = r"target [^.]*(spell|ability)"
_AIMED = ("target", "new target", "scry")
_UNASKED = (steps.UNTAP, steps.FIRST_STRIKE_DAMAGE)  # a command for one of these waits for the next


def play(script, trace=False):
    """The counts of the first play that passes. Otherwise it raises the first play's `Failure`."""
    start, paths, failures = _position(script), deque([()]), []
    while paths and len(failures) < MOST_PLAYS:
        attempt = _Play(script, start.clone(), paths.popleft(), trace and not failures)
        try:
            attempt.run()
        except Failure as failure:
            failures.append(failure)
            paths += attempt.departures()
        else:
            return attempt.counts + Counter(searched=bool(failures))
    raise failures[0]


def _position(script):
    """XMage's permanents begin as they would enter, but set off no trigger."""
    seats = [seat.zones | {"battlefield": []} for seat in script.seats]
    for seat, given in zip(seats, script.seats, strict=True):
        seat["exile"] = seat["exile"] + given.zones["battlefield"]
    game = hydra_env.position("duel", seats=seats, ask="always", **script.options)
    state = game.state
    for player, given in zip(state.players, script.seats, strict=True):
        kept = len(given.zones["exile"])
        player.exile, cards = player.exile[:kept], player.exile[kept:]
        for at, card in enumerate(cards):
            if card.card.enchant or not card.types & terms.PERMANENT:
                raise Untranslated("an Aura or a spell that begins on the battlefield")
            back = card.info.other_face
            is_back = back and back.card.name == given.zones["battlefield"][at]
            arrival = Arrival(player.seat, model.TRANSFORMED if is_back else 0)
            permanent = arrival.permanent(state, card.info, player.seat, player.seat)
            permanent.status &= ~terms.FRESH
            entering.place_unannounced(state, permanent)
            permanent.status |= terms.TAPPED * (at in given.tapped)
            for static in permanent.card.text.statics:
                if static.kind == terms.AS_ENTERS:
                    state.perform(
                        context_of(permanent, static.ability), static.ability.modes[0].effects
                    )
    decisions.clear(state)
    state.turn, state.skip_draw = 0, True
    begin_turn(state, 0)
    state.push(BeginningInPlay())
    return MagicGame(advance(state), [])


class _Play:
    """One play. `path` has the number of the option to take at each of its first open choices."""

    def __init__(self, script, game, path, trace):
        self.counts = Counter()
        self._script, self._seats, self._game = script, deepcopy(script.seats), game
        self._divisions = [script.divisions(0), script.divisions(1)]
        self._path, self._widths, self._trace = path, [], trace
        self._move, self._aims = Move("", []), []  # the latest, and its targets still to choose
        self._block = None  # the attacker that is to be blocked, and the game before that block
        self._at_peace = None  # the game before any attacker was declared, if none had to be

    def departures(self):
        """The paths that differ from this play at one choice after those that it was given."""
        taken = self._path + (0,) * (len(self._widths) - len(self._path))
        later = list(enumerate(self._widths))[len(self._path) :]
        return [(*taken[:at], option) for at, width in later for option in range(1, width)]

    def run(self):
        stop, last = self._script.stop, None
        for _ in range(_MOST_DECISIONS):
            view = view_of(self._game)
            if view["over"] or _moment(view) > stop:
                break
            last = view if view["decision"]["kind"] == "priority" else last
            if option := self._choose(with_later_pages(view)):
                if self._trace and (option["move"] != DONE or view["stack"]):
                    print(*_moment(view), view["decision"]["kind"], option["move"], option["text"])
                for _ in range(option.get("page", 0)):
                    self._game.apply(actions.MORE)
                self._game.apply(option["action"])
        else:
            raise Failure("it never stops")
        if not view["over"]:
            for moment, order in (each for seat in self._seats for each in seat.commands):
                if moment <= stop and isinstance(order, Move):
                    raise Failure(f"{order.words!r} was never possible")
        is_between = last is None or stop.step in (steps.UNTAP, steps.CLEANUP)
        for call in self._script.asserts:
            self._check(view if view["over"] or is_between else last, call)
        if not self.counts["checks"]:
            raise Untranslated("none of its checks")

    def _check(self, view, call):
        try:
            check(view, call)
        except Untranslated:
            self.counts["untranslated checks"] += 1
        else:
            self.counts["checks"] += 1

    def _any(self, options):
        """One of some options, any of which XMage might have taken."""
        if len(options) == 1:
            return options[0]
        at = len(self._widths)
        self._widths.append(len(options))
        return options[self._path[at] if at < len(self._path) else 0]

    def _choose(self, view):
        decision = view["decision"]
        options = [each for each in decision["options"] if each["move"] != "more"]
        answer = _ANSWERERS.get(decision["kind"], _Play._by_name)
        return self._any(answer(self, view, self._seats[decision["seat"]]) or options)

    def _priority(self, view, seat):
        if missed := [name for name in self._aims if name != DONE]:
            raise Failure(f"{self._move.words!r} could not target {missed}")
        self._aims, now = [], _moment(view)
        for command in [each for each in seat.commands if _is_due(each.moment, now)]:
            order = command.order
            if isinstance(order, Move) and is_left_to_payment(view, order.words):
                seat.commands.remove(command)
                continue
            if isinstance(order, Move):
                if not (options := _ready(view, order, self._script.cards())):
                    if not view["stack"] and (options := mana_first(view, order.words)):
                        self._move = Move("", [])
                        return options
                    break
                options = _as_answered(options, seat)
                seat.commands.remove(command)
                self._move, self._aims = order, list(order.targets)
                return options
            if isinstance(order, Wait) and view["stack"]:
                if order.once:
                    seat.commands.remove(command)
                break
            seat.commands.remove(command)
            if isinstance(order, Counters):
                self._put_counters(view, order)
                return [None]
            if not isinstance(order, Wait):
                self._check(view, order)
        return options_named(view, "pass")

    def _put_counters(self, view, order):
        state = self._game.state
        named = [each["id"] for each in permanents(view) if is_named(each, order.name)]
        if not named:
            raise Failure(f"{order.name} is not on the battlefield")
        kind = {"+1/+1": Kind.PLUS, "-1/-1": Kind.MINUS}.get(order.kind, order.kind.upper())
        add_counters(state, with_identity(state, named[0]), kind, order.count, state.asked)
        decisions.clear(state)
        self._game = MagicGame(advance(state), [])

    def _cast_now(self, view, seat):
        """XMage asks whether to use a card, and sometimes which."""
        options = [each for each in view["decision"]["options"] if each["object"]]
        passing = options_named(view, "pass")
        return passing + options if _next_truth(seat) is False else options + passing

    def _choice(self, view, seat):
        is_opening = isinstance(self._game.state.tasks[-1], BeginningInPlay)
        return self._cast_now(view, seat) if is_opening else self._by_name(view, seat)

    def _divide(self, view, seat):
        decision = view["decision"]
        target = decision["picked"][self._game.state.detail]
        shares = [share for name, share in seat.shares.items() if share and is_named(target, name)]
        return options_named(view, f"number {shares[0] - 1}") if shares else []

    def _aid(self, view, seat):
        """What the script names, or else plain mana first. XMage asks about Phyrexian mana."""
        options = view["decision"]["options"]
        by_life = [each for each in options if each["move"].startswith("colour")]
        if by_life and self._game.state.tasks[-1].debt.phyrexian and _next_truth(seat):
            return by_life
        return self._by_name(view, seat) or sorted(options, key=lambda it: it["move"] != "pass")

    def _attack(self, view, seat):
        """XMage asks whether to pay for an attacker, and adds those that must attack."""
        state, may_stop = self._game.state, options_named(view, "pass")
        if not any(each["attacking"] for each in permanents(view)):
            self._at_peace = self._game.clone() if may_stop else None
        is_taxed = taxes.tax_for(state, state.players[1 - state.asked].avatar)
        while options := self._declare(view, seat.attacks):
            if options == may_stop or not is_taxed or _next_truth(seat) is not False:
                return options
        if self._at_peace:
            self._game = self._at_peace
            return [None]
        options = view["decision"]["options"]
        return [
            it for it in options if must_attack(state, decisions.object_of(state, it["action"]))
        ]

    def _declare(self, view, declarations):
        """XMage ignores an attack or a block that is illegal."""
        for each in declarations:
            if each[0] == view["turn"] and (options := options_named(view, each[1])):
                declarations.remove(each)
                self._block = each[2], self._game.clone()
                return options
        self._block = None
        return options_named(view, "pass")

    def _whom(self, view, _):
        whom, before = self._block or (None, None)
        options = options_named(view, whom or f"player_{1 - view['decision']['seat']}")
        if whom and not options:
            self._game = before
            return [None]
        return options

    def _assign(self, view, _):
        """Point by point: as the script says, or first to those without lethal damage yet."""
        state, decision = self._game.state, view["decision"]
        owed = self._divisions[decision["seat"]]
        for (turn, source, recipient), left in owed.items():
            is_due = left and turn == view["turn"] and is_named(decision["source"], source)
            if is_due and (options := options_named(view, recipient)):
                owed[turn, source, recipient] -= 1
                return options

        def has_enough(option):
            blocker = decisions.object_of(state, option["action"])
            return option["object"]["zone"] and not lethal_remaining(state.source, blocker)

        return sorted(view["decision"]["options"], key=lambda it: bool(has_enough(it)))

    def _new_target(self, view, seat):
        """XMage first asks whether to change it."""
        keeping = options_named(view, "pass")
        return keeping if keeping and _next_truth(seat) is False else self._by_name(view, seat)

    def _ability(self, view, _):
        return abilities_like(view, self._move.words)

    def _mode(self, view, seat):
        """XMage numbers only the modes that are left, so the others may be meant."""
        named = options_named(view, f"mode {seat.modes.pop(0)}") if seat.modes else []
        return named + [each for each in view["decision"]["options"] if each not in named]

    def _yes_or_no(self, view, seat):
        """XMage asks whether to untap. Of two prices it asks whether to pay, and then which."""
        yes, no = options_named(view, "yes"), options_named(view, "no")
        kind = view["decision"]["kind"]
        answer = next((each for each in seat.answers if isinstance(each, bool)), None)
        if answer is None:
            return []
        if kind == "pay" and _has_second_price(self._game.state.tasks[-1].asking):
            if not answer or not yes:
                return no
            _next_truth(seat)
            if _next_truth(seat) is not False:
                return yes
            seat.answers.insert(0, True)
            return no
        options = yes if answer != (kind == "stay tapped") else no
        if options:
            _next_truth(seat)
        return options

    def _x(self, view, seat):
        answer = next((each for each in seat.answers if str(each).startswith("X=")), None)
        if answer is None:
            return view["decision"]["options"][::-1]
        seat.answers.remove(answer)
        if options := options_named(view, answer):
            return options
        raise Failure(f"{answer} is not on offer")

    def _open(self, *_):
        return []

    def _by_name(self, view, seat):
        if options_named(view, "yes") or options_named(view, "no"):
            return self._yes_or_no(view, seat)
        kind = view["decision"]["kind"]
        own = [
            it
            for it in seat.answers
            if isinstance(it, str) and isinstance(it, Aim) == (kind in _AIMED)
        ]
        others = [it for it in seat.answers if isinstance(it, str) and kind != "scry"]
        for names, source in (
            (self._aims, self._aims),
            (own, seat.answers),
            (others, seat.answers),
        ):
            if fitting := [name for name in names if options_named(view, name)]:
                # XMage also asks where there is nothing to choose, so a skip may be for that.
                name = self._any(fitting[:2]) if fitting[0] == DONE != fitting[-1] else fitting[0]
                skipped = [DONE] * (name != fitting[0])
                if kind == "quality":  # any card's name fits, even one meant for another question
                    name = self._any(list(dict.fromkeys(fitting[len(skipped) :])))
                for used in [*skipped, name]:
                    source.remove(used)
                return options_named(view, name)
        return []


_ANSWERERS = {
    "priority": _Play._priority,
    "attack": _Play._attack,
    "choose": _Play._choice,
    "block": lambda play, view, seat: play._declare(view, seat.blocks),
    **dict.fromkeys(("attack whom", "block whom"), _Play._whom),
    "assign": _Play._assign,
    "new target": _Play._new_target,
    "ability": _Play._ability,
    "mode": _Play._mode,
    "x": _Play._x,
    "cast now": _Play._cast_now,
    "divide": _Play._divide,
    "aid": _Play._aid,
    # XMage names these from the bottom up, and by their text.
    **dict.fromkeys(("order triggers", "order cards"), _Play._open),
}


def _next_truth(seat):
    """Take the next of a seat's answers that is a yes or a no, if there is one."""
    answer = next((each for each in seat.answers if isinstance(each, bool)), None)
    if answer is not None:
        seat.answers.remove(answer)
    return answer


def _has_second_price(payment):
    return any(it.kind is payment.kind for it in payment.otherwise[:1])


def _moment(view):
    return Moment(view["turn"], steps.NAMES.index(view["substep"]))


def _is_due(moment, now):
    return moment == now or (moment < now and moment.step in _UNASKED)


def _ready(view, move, cards):
    """The options for a move, unless XMage would first let the stack resolve."""
    if move.on_stack and not _is_on_stack(view, move.on_stack, cards):
        return []
    if move.not_on_stack and _is_on_stack(view, move.not_on_stack, cards):
        return []
    if move.on_top and not _is_on_stack(view | {"stack": view["stack"][-1:]}, move.on_top, cards):
        return []
    options = options_beginning(view, move.words)
    if options and view["stack"]:
        things = permanents(view) + [{"name": it} for it in (DONE, "player_0", "player_1")]
        things += [it for seat in view["players"] for it in seat["graveyard"] + seat["exile"]]
        if any(re.search(_AIMS_AT_STACK, it) for it in printed_lines(options[0]["object"]["name"])):
            things += view["stack"] + [{"name": it.get("printed")} for it in view["stack"]]
        if not all(any(is_named(it, name) for it in things) for name in move.targets):
            return []
    return options


def _as_answered(options, seat):
    """The ways to cast a card, as narrowed by the answer to XMage's question about its cost."""
    for answer in seat.answers if options[0]["move"].startswith("cast") else ():
        if isinstance(answer, str) and answer.startswith(("Cast with", "Without paying")):
            is_usual = answer.startswith("Cast with no")
            if chosen := [each for each in options if is_alternative(each) != is_usual]:
                seat.answers.remove(answer)
                return chosen
    return options


def _is_on_stack(view, words, cards):
    """Whether a spell's name begins with these words, or an ability's text has them.

    Words that no card has are XMage's own for a keyword, and may mean any ability.
    """
    wanted, name = plain(words), words.removeprefix("Cast ")

    def has_them(card):
        return any(
            wanted in it or likeness(wanted, it) > LEAST_LIKENESS for it in printed_lines(card)
        )

    if any(not each["ability"] and each["name"].startswith(name) for each in view["stack"]):
        return True
    sources = [each["name"] for each in view["stack"] if each["ability"]]
    if not sources or any(card.startswith(name) for card in cards):
        return False
    is_granted = any(f'"{wanted}' in line for card in cards for line in printed_lines(card))
    return any(map(has_them, sources)) or is_granted or not any(map(has_them, cards))

"""A scripted duel for testing cards, played only through positions, moves and views.

Answers are moves, with or without their verb: "target Tarpan" or "Tarpan". Each is used at the
first question that offers it. A real choice without an answer fails, and so does an unused answer.
Lists of names are sorted, except for libraries, which are top first.
"""

from tests import table as basic

ME, THEM = "player_0", "player_1"
KICKED, UNKICKED = "yes", "no"

BEAR = "Runeclaw Bear"  # green 2/2
DRAKE = "Wind Drake"  # blue 2/2 with flying
HUMAN = "Elite Vanguard"  # white 2/1 Human Soldier
MASTODON = "Siege Mastodon"  # white 3/5
OGRE = "Gray Ogre"  # red 2/2
WURM = "Craw Wurm"  # green 6/4
ZOMBIE = "Walking Corpse"  # black 2/2 Zombie
FILLER = "Goblin Piker"  # what a library holds below the cards that a test names

_PLENTY = "WUBRG" * 6


def table(*, lands=_PLENTY, their_lands=_PLENTY, life=20, **zones):
    """My first main phase. Zones: mine, theirs, hand, graveyard, library, their_hand and so on."""

    def seat(prefix, battlefield, basics):
        return {
            "battlefield": [*zones.pop(battlefield, []), *basic.lands(basics)],
            "hand": list(zones.pop(f"{prefix}hand", [])),
            "graveyard": list(zones.pop(f"{prefix}graveyard", [])),
            "library": [*zones.pop(f"{prefix}library", []), *[FILLER] * 12],
        }

    seats = [seat("", "mine", lands) | {"life": life}, seat("their_", "theirs", their_lands)]
    assert not zones, f"unknown zones: {zones}"
    return Table(basic.setup(*seats, seed=1))


def cast(card, *answers, hand=(), **zones):
    """The table after I cast a card and the stack empties."""
    return table(hand=[card, *hand], **zones).cast(card, *answers)


def _noun(move):
    return move.partition(" ")[2].partition(" #")[0] or move


def _zone(seat, zone):
    return property(lambda self: sorted(basic.zone(self.game, seat, zone)))


class Table:
    """A duel. Each action returns the table, at the next time that somebody has priority."""

    def __init__(self, game, careless=False):
        self.game = game
        self._careless = careless
        self._seen = None, None

    def copy(self):
        return Table(self.game.clone(), self._careless)

    def careless(self):
        """The same table, but unanswered questions are declined or get the first option."""
        return Table(self.game, careless=True)

    # Acting

    def begin(self, card, *answers, by=ME):
        """Cast a spell and leave it on the stack."""
        return self._move(f"cast {card}", by)._run(answers, lambda view: True)

    def cast(self, card, *answers, by=ME):
        return self._move(f"cast {card}", by)._resolve(answers)

    def flashback(self, card, *answers):
        assert card in self.graveyard
        assert card not in self.hand
        return self.cast(card, *answers)

    def activate(self, card, *answers, by=ME):
        return self._move(f"activate {card}", by)._resolve(answers)

    def play(self, land, *answers):
        return self._move(f"play {land}", ME)._resolve(answers)

    def resolve_one(self, *answers):
        """Let only the top of the stack resolve."""
        top = self._view()["stack"][-1]["id"]
        return self._run(answers, lambda view: all(each["id"] != top for each in view["stack"]))

    def declare(self, *attackers, then=()):
        """Attack, and stop before blockers."""
        self._until_asked("attack")
        for attacker in attackers:
            self.game.play(f"attack {attacker}")
            self.game.play(*self.game.moves())
        self.game.play("pass")
        return self._resolve(then)

    def block(self, blocks):
        """Block as `{blocker: attacker}`, and stop before damage."""
        self._until_asked("block")
        for blocker, attacker in blocks.items():
            self.game.play(f"block {blocker}")
            self.game.play(f"choose {attacker}")
        self.game.play("pass")
        return self._resolve(())

    def attack(self, *attackers, blocks=None, then=()):
        """A whole combat. `then` answers the questions of attack triggers."""
        self.declare(*attackers, then=then)
        if blocks:
            self.block(blocks)
        return self._run((), lambda view: view["step"] == "main" or view["step"] == "end")

    def next_turn(self, *answers):
        """Pass on to the next turn's main phase."""
        turn = self.game.turn
        return self._run(answers, lambda view: view["turn"] > turn and view["step"] == "main")

    # What could be done

    def moves(self, by=ME):
        return self.copy()._priority(by).game.moves()

    def can(self, move, by=ME):
        return move in self.moves(by)

    def castable(self, by=ME):
        return {_noun(move) for move in self.moves(by) if move.startswith("cast ")}

    def options(self, move, *answers, by=ME):
        """What the first real choice after a move and these answers offers."""
        trial, left = self.copy()._move(move, by), list(answers)
        while (reply := trial._reply(left)) is not None:
            assert trial._view()["stack"], "no choice came"
            trial.game.play(reply)
        assert not left, f"unused answers: {left}"
        return {_noun(move) for move in trial.game.moves()}

    def targets(self, card, by=ME):
        """What a spell in hand, or a permanent's ability, can target."""
        verb = "cast" if self.can(f"cast {card}", by) else "activate"
        trial = self.copy()._move(f"{verb} {card}", by)
        assert trial._asked() == "target"
        return {_noun(move) for move in trial.game.moves()}

    def attackers(self):
        """The creatures that could attack in this turn's combat."""
        return self.copy()._offered("attack")

    def blockers(self, attacker):
        """The creatures that could block this one if it attacked alone."""
        return self.copy().declare(attacker)._offered("block")

    # What can be seen

    hand, their_hand = _zone(0, "hand"), _zone(1, "hand")
    graveyard, their_graveyard = _zone(0, "graveyard"), _zone(1, "graveyard")
    mine = property(lambda self: self._battlefield(0))
    theirs = property(lambda self: self._battlefield(1))
    library = property(lambda self: basic.zone(self.game, 0, "library"))
    their_library = property(lambda self: basic.zone(self.game, 1, "library"))

    @property
    def exile(self):
        return sorted(card["name"] for seat in (0, 1) for card in self._seat(seat)["exile"])

    @property
    def life(self):
        return tuple(basic.life(self.game))

    @property
    def active(self):
        return (ME, THEM)[self._view()["active"]]

    def known_in_hand(self, to):
        """The cards that this player knows in the other's hand."""
        seat = (ME, THEM).index(to)
        hand = self.game.view(seat)["players"][1 - seat]["hand"]
        return sorted(card["name"] for card in hand if card["name"])

    def untapped_lands(self):
        return sum("Land" in p["types"] and not p["tapped"] for p in self._seat(0)["battlefield"])

    def permanent(self, name):
        """The first permanent of this name, mine before theirs."""
        return basic.permanent(self.game, name)

    def stats(self, name):
        return basic.stats(self.game, name)

    def creature(self, name):
        """Its stats and its keywords in alphabetical order: "2/3 flying lifelink"."""
        power, toughness = self.stats(name)
        return " ".join([f"{power}/{toughness}", *sorted(self.permanent(name)["keywords"])])

    def tapped(self, name):
        return self.permanent(name)["tapped"]

    def damage(self, name):
        return self.permanent(name)["damage"]

    def _view(self):
        """The view of everything, kept until the next move."""
        if self._seen[0] != len(self.game.history):
            self._seen = len(self.game.history), self.game.view(None)
        return self._seen[1]

    def _seat(self, seat):
        return self._view()["players"][seat]

    def _battlefield(self, seat):
        names = (each["name"] for each in self._seat(seat)["battlefield"])
        return sorted(name for name in names if name not in basic.BASICS.values())

    def _asked(self):
        return self._view()["decision"]["kind"]

    def _priority(self, by):
        basic.give_priority(self.game, (ME, THEM).index(by))
        return self

    def _move(self, move, by):
        self._priority(by).game.play(move)
        return self

    def _reply(self, answers):
        """The move to make now, taking it from the answers. None for an unanswered choice."""
        kind, moves = self._asked(), list(self.game.moves())
        if kind in ("priority", "attack", "block") and "pass" in moves:
            return "pass"
        for move in moves:
            if answers and kind != "order triggers" and answers[0] in (move, _noun(move)):
                del answers[0]
                return move
        if self._careless:
            return "no" if "no" in moves else moves[0]
        return moves[0] if len(moves) == 1 or kind == "order triggers" else None

    def _step(self, answers):
        reply = self._reply(answers)
        assert reply, f"no answer among {answers} to {list(self.game.moves())}"
        self.game.play(reply)

    def _run(self, answers, done):
        left = list(answers)
        while (view := self._view())["decision"]["kind"] != "priority" or not done(view):
            self._step(left)
        assert not left, f"unused answers: {left}"
        return self

    def _resolve(self, answers):
        return self._run(answers, lambda view: not view["stack"])

    def _until_asked(self, kind):
        """Pass until this question comes, and say whether it does in this turn."""
        turn = self.game.turn
        while self._asked() != kind and self.game.turn == turn:
            self._step([])
        return self.game.turn == turn

    def _offered(self, kind):
        moves = self.game.moves() if self._until_asked(kind) else ()
        return {_noun(move) for move in moves} - {"pass"}

"""Scripting a game: the actions of a scenario, and the questions that try them on a copy."""

import copy

from tests.scenario.names import seat_number, without_verb
from tests.scenario.questions import Questions

_MOST_MOVES = 1000  # in one action
_PASSED_BY_DEFAULT = ("priority", "attack", "block")


def _has_priority(view):
    return view["decision"]["kind"] == "priority"


def _is_resolved(view):
    return _has_priority(view) and not view["stack"]


class Scenario(Questions):
    """A game under test. An action with `by` first passes until that player has priority."""

    _answers_anything = False

    def clone(self):
        return self._wrap(self.unwrapped.clone())

    def determinize(self, seed):
        return self._wrap(self.unwrapped.determinize(seed))

    def answering_anything(self):
        """From here on, a question without an answer gets "no", or else its first option."""
        self._answers_anything = True
        return self

    # Moves and the stack

    def play(self, *moves):
        """Make exactly these moves."""
        for move in moves:
            self.unwrapped.play(move)
        return self

    def do(self, move, *answers, by=None):
        """Make any move, and resolve the whole stack."""
        return self.give_priority(by).play(move).resolve(*answers)

    def cast(self, card, *answers, by=None):
        return self.do(f"cast {card}", *answers, by=by)

    def flashback(self, card, *answers):
        assert card in self.graveyard(self.player)
        assert card not in self.hand(self.player)
        return self.cast(card, *answers)

    def activate(self, card, *answers, by=None):
        return self.do(f"activate {card}", *answers, by=by)

    def play_land(self, land, *answers, by=None):
        return self.do(f"play {land}", *answers, by=by)

    def put_on_stack(self, card, *answers, by=None):
        """Cast a spell, and stop before it resolves."""
        return self.give_priority(by).play(f"cast {card}")._run(_has_priority, answers)

    def resolve_top(self, *answers):
        """Resolve only the top of the stack."""
        top = self.view(None)["stack"][-1]["id"]

        def has_left(view):
            return _has_priority(view) and all(each["id"] != top for each in view["stack"])

        return self._run(has_left, answers)

    def resolve(self, *answers):
        """Go on until a player has priority and the stack is empty."""
        return self._run(_is_resolved, answers)

    # Combat

    def declare_attackers(self, *attackers):
        """Declare these names or (attacker, defender) pairs. Triggers stay on the stack.

        A name alone attacks the player on the left.
        """
        self._pass_in_turn_until_asked("attack")
        on_the_left = f"player_{(self.player + 1) % self.num_players}"
        for each in attackers:
            attacker, defender = (each, on_the_left) if isinstance(each, str) else each
            self.play(f"attack {attacker}", f"choose {defender}")
        return self.play("pass")

    def declare_blockers(self, *blocks):
        """Declare these (blocker, attacker) pairs. Triggers stay on the stack."""
        self.pass_until("declare blockers")
        for blocker, attacker in blocks:
            self.play(f"block {blocker}", f"choose {attacker}")
        return self.play("pass") if blocks or self.asked() == "block" else self

    def attack(self, *attackers, blocks=(), answers=()):
        """Play a whole combat, up to the next main phase."""
        self.declare_attackers(*attackers)
        if blocks:
            self.resolve(*answers).declare_blockers(*blocks)
        return self._run(lambda view: view["step"] != "combat", () if blocks else answers)

    # Passing time

    def give_priority(self, who):
        """Pass until this player has priority. With `None`, whoever has it keeps it."""
        while who is not None and self.player != seat_number(who):
            assert self.asked() == "priority", str(self)
            self.play("pass")
        return self

    def pass_until(self, goal, *answers, active=None):
        """Go on to the first decision of a step, in the turn of the seat `active` if given.

        The goal is a view's "step" or "substep", or else a function that tests the view.
        """

        def is_reached(view):
            is_there = goal(view) if callable(goal) else goal in (view["step"], view["substep"])
            return is_there and active in (None, view["active"])

        self._run(is_reached, answers)
        assert is_reached(self.view(None)), f"the game ended before {goal}:\n{self}"
        return self

    def pass_until_asked(self, kind, *answers):
        """Go on until this kind of question comes."""
        self._run(lambda view: view["decision"]["kind"] == kind, answers)
        assert not self.is_over, f"no {kind} question came:\n{self}"
        return self

    def finish_step(self):
        """Pass priority until the step is over, or something else is asked."""
        step = self.view(None)["substep"]
        return self._run(lambda view: view["substep"] != step or not _has_priority(view), ())

    def end_turn(self, *answers):
        """Go on to the first decision of the next turn."""
        turn = self.turn
        return self._run(lambda view: view["turn"] != turn, answers)

    def next_turn(self, *answers):
        """Go on until a player has priority in the next turn's main phase, with an empty stack."""
        turn = self.turn
        return self._run(
            lambda view: view["turn"] != turn and view["step"] == "main" and _is_resolved(view),
            answers,
        )

    # Questions that are tried on a copy

    def can(self, move, by=None):
        return move in self.clone().give_priority(by).moves()

    def castable(self, by=None):
        return self.clone().give_priority(by)._named_by("cast")

    def offered_after(self, *moves):
        """What is `offered` after exactly these moves."""
        return self.clone().play(*moves).offered()

    def first_choice(self, move, *answers):
        """The options of the first real choice that this move and these answers lead to."""
        trial, unused = self.clone().play(move), list(answers)
        while reply := trial._reply(view := trial.view(None), unused):
            assert view["stack"], f"no choice came:\n{trial}"
            trial.play(reply)
        assert not unused, f"unused answers {unused}:\n{trial}"
        return {without_verb(option) for option in trial.moves()}

    def legal_targets(self, card, by=None):
        """What a spell in hand, or a permanent's ability, can target."""
        trial = self.clone().give_priority(by)
        trial.play(f"cast {card}" if f"cast {card}" in trial.moves() else f"activate {card}")
        assert trial.asked() == "target", str(trial)
        return {without_verb(move) for move in trial.moves()}

    def legal_attackers(self):
        """The creatures that can attack in this turn."""
        return self.clone()._pass_in_turn_until_asked("attack")._named_by("attack")

    def legal_defenders(self, attacker):
        """The seats that this creature can attack in this turn."""
        trial = self.clone()._pass_in_turn_until_asked("attack")
        if attacker not in trial.offered("attack"):
            return set()
        return {seat_number(name) for name in trial.offered_after(f"attack {attacker}")}

    def legal_blockers(self, attacker):
        """The creatures that could block this one if it attacked alone."""
        trial = self.clone().declare_attackers(attacker)
        return trial._pass_in_turn_until_asked("block")._named_by("block")

    def across_determinizations(self, look):
        """The different lists that `look` finds in a few determinized copies, as tuples."""
        return {tuple(look(self.determinize(seed))) for seed in range(6)}

    def _wrap(self, game):
        scenario = copy.copy(self)
        scenario.unwrapped = game
        return scenario

    def _named_by(self, verb):
        return {without_verb(move) for move in self.moves() if move.startswith(f"{verb} ")}

    def _pass_in_turn_until_asked(self, kind):
        turn = self.turn
        return self._run(lambda view: view["decision"]["kind"] == kind or view["turn"] != turn, ())

    def _run(self, is_done, answers):
        """Give these answers and the default ones, until the view `is_done` or the game ends."""
        unused = list(answers)
        for _ in range(_MOST_MOVES):
            if self.is_over or is_done(view := self.view(None)):
                assert not unused, f"unused answers {unused}:\n{self}"
                return self
            reply = self._reply(view, unused)
            assert reply, f"no answer among {unused} to this question:\n{self}"
            self.play(reply)
        raise AssertionError(f"not done after {_MOST_MOVES} moves:\n{self}")

    def _reply(self, view, answers):
        """The move to make now, or `None`. An answer that it uses leaves the list."""
        kind = view["decision"]["kind"]
        moves = [option["move"] for option in view["decision"]["options"]]
        if kind in _PASSED_BY_DEFAULT and "pass" in moves:
            return "pass"
        # A trigger has its source's name, and a bare name is meant for a later question.
        is_ordering = kind == "order triggers"
        for move in moves if answers else ():
            if answers[0] == move or (answers[0] == without_verb(move) and not is_ordering):
                del answers[0]
                return move
        if view["step"] == "draw" and kind == "draw":
            idle = [move for move in ("draw main-nonland", "pass") if move in moves]
            if idle:
                return idle[0]
        if self._answers_anything and "no" in moves:
            return "no"
        return moves[0] if len(moves) == 1 or is_ordering or self._answers_anything else None

"""State-based actions, and leaving the game."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.core import actions, questions
from hydra_env.engine import decisions, moving, targets
from hydra_env.engine.decisions import ask, offer
from hydra_env.engine.entering import can_attach
from hydra_env.engine.layers import refresh
from hydra_env.engine.objects import NONE, GameObject, Permanent, Spell
from hydra_env.engine.players import Player
from hydra_env.engine.state import State, Task


def check(state: State) -> None:
    """Perform the state-based actions once. If any was due, the state is stale again."""
    refresh(state)
    state.stale = False
    table = state.rules.table
    losers: i64 = 0
    doomed = NONE
    legends = False
    for player in state.players:
        if not player.out and table.has_lost(state, player):
            losers |= 1 << player.seat
        for permanent in player.battlefield:
            if permanent.types & ~(terms.LAND | terms.BASIC) or permanent.plus:
                legends = legends or permanent.types & terms.LEGENDARY != 0
                if _must_go(state, permanent):
                    doomed = [*doomed, permanent]
    if doomed:
        moving.move(state, doomed, terms.GRAVEYARD, state.active)
    if losers:
        leave_game(state, losers)
    else:
        table.check(state)
    if state.stale:
        state.stirred = True
    elif state.looping:  # only now, so that a loop saves nobody who has already lost
        table.end_undecided(state, truncated=True)
    elif legends:
        _legend_rule(state)


def _must_go(state: State, permanent: Permanent) -> bool:
    """Whether a permanent goes to the graveyard. Mends on the way what else is amiss with it."""
    deathtouched = permanent.status & terms.DEATHTOUCHED != 0
    permanent.status &= ~terms.DEATHTOUCHED
    if permanent.types & terms.CREATURE and not permanent.status & terms.INVULNERABLE:
        if permanent.toughness <= 0:
            return True
        if deathtouched or permanent.damage >= permanent.toughness:
            if not moving.survives(permanent):
                return True
            if not permanent.keywords & terms.INDESTRUCTIBLE:
                state.stale = True
    if permanent.plus and permanent.minus:
        pairs = min(permanent.plus, permanent.minus)
        permanent.plus -= pairs
        permanent.minus -= pairs
        state.stale = True
    host = permanent.host
    if host is not None and can_attach(state, permanent, host, permanent.controller):
        return False
    if permanent.card.enchant is not None:
        return True
    if host is not None:
        permanent.host = None
        state.relayer()
        state.stale = True
    return False


def _namesakes(player: Player) -> list[GameObject]:
    """A player's first set of legends with one name, if there is one."""
    legends = [each for each in player.battlefield if each.types & terms.LEGENDARY]
    for legend in legends:
        same: list[GameObject] = [each for each in legends if each.card.name == legend.card.name]
        if len(same) > 1:
            return same
    return NONE


def legends_in_play(state: State) -> list[Permanent]:
    """Everybody's, for the legend rules that span the table."""
    return [
        each
        for player in state.players
        for each in player.battlefield
        if each.types & terms.LEGENDARY
    ]


def _legend_rule(state: State) -> None:
    for add_on in state.add_ons:
        if add_on.settles_legends(state):
            return
    for places in range(state.seats):
        if _namesakes(state.in_turn(places)):
            state.push(KeepingLegend(state.in_turn(places).seat))
            state.stirred = True
            return


@final
class KeepingLegend(Task):
    """The legend rule: a player keeps one of several legends with one name."""

    def __init__(self, seat: i64) -> None:
        self.seat = seat

    def run(self, state: State) -> None:
        """Ask which."""
        ask(state, self.seat, questions.LEGEND)
        for legend in _namesakes(state.players[self.seat]):
            offer(state, legend)

    def answer(self, state: State, action: i64, chosen: GameObject | None) -> None:
        """The others go."""
        state.tasks.pop()
        others = [each for each in _namesakes(state.players[self.seat]) if each is not chosen]
        moving.move(state, others, terms.GRAVEYARD, self.seat)

    def owner(self) -> i64:
        return self.seat

    def copy(self, state: State) -> Task:
        """This task never changes."""
        return self


def forfeit(state: State) -> None:
    """The seat that is being asked leaves at once, with all that it had begun."""
    seat, question, source = state.asked, state.question, state.source
    state.forfeited |= 1 << seat
    owners = [task.owner() for task in state.tasks]
    was_proxy = state.behalf != seat and seat not in owners
    if seat in owners:
        del state.tasks[owners.index(seat) :]
    elif not was_proxy and decisions.is_legal(state, actions.NO):
        decisions.answer(state, actions.NO)
    offers = state.offers.copy()
    decisions.clear(state)
    for library in state.libraries:
        library.open_to = 0
    leave_game(state, 1 << seat)
    if was_proxy and not state.over and isinstance(source, Spell):
        _ask_again(state, question, source, offers)


def _ask_again(state: State, question: i64, spell: Spell, offers: list[int]) -> None:
    """The next player takes over a choice for the automatic seat. Picks ask again by themselves."""
    seat = spell.controller
    if question == questions.MAY or question == questions.PROTECTION:
        ask(state, seat, question, spell)
        state.offers.extend(offers)
    elif question == questions.MODE and targets.can_use(state, spell.ability, seat, spell):
        targets.ask_mode(state, spell)
    elif question == questions.TARGET and targets.can_aim(state, spell.chosen_mode(), seat, spell):
        spell.targets = NONE
        spell.slots = 0
        state.tasks[-1] = targets.Aiming(spell)
    elif question == questions.MODE or question == questions.TARGET:  # its targets have all left
        while not state.tasks.pop().is_casting():
            pass
        moving.move(state, [spell], terms.GRAVEYARD, seat)


def leave_game(state: State, seats: i64) -> None:
    """Players lose. If the game goes on, their cards and spells leave it, by way of exile."""
    for player in state.players:
        if (seats >> player.seat) & 1:
            player.out = True
            player.pool = 0
            player.kept = 0
            state.living -= 1
    state.stale = True
    state.rules.table.judge(state, seats)
    if state.over:
        return
    leaving: list[GameObject] = [each for each in state.stack if (seats >> each.controller) & 1]
    for player in state.players:
        for permanent in player.battlefield:
            if (seats >> permanent.owner) & 1:
                leaving.append(permanent)
    moving.move(state, leaving, terms.EXILE, state.active)
    state.rules.table.seat_players(state)
    state.steady = False
    refresh(state)  # what they had taken goes back
    stranded: list[GameObject] = [
        permanent for player in state.players if player.out for permanent in player.battlefield
    ]
    moving.move(state, stranded, terms.EXILE, state.active)
    state.waiting = [each for each in state.waiting if not (seats >> each.controller) & 1]
    state.passes = 0

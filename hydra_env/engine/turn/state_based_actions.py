"""State-based actions, and leaving the game."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.core import actions, questions
from hydra_env.engine.casting import targets
from hydra_env.engine.continuous.layers import refresh
from hydra_env.engine.game_actions import zone_changes
from hydra_env.engine.game_actions.entering import can_attach
from hydra_env.engine.state import decisions
from hydra_env.engine.state.decisions import ask, offer
from hydra_env.engine.state.game_state import State, Task
from hydra_env.engine.state.objects import EMPTY, GameObject, Permanent, Spell

_NO_PERMANENTS: Final[list[Permanent]] = []


def check(state: State) -> None:
    """Perform the state-based actions once. If any was due, the state is stale again."""
    _check(state, None)


def _check(state: State, surplus: list[GameObject] | None) -> None:
    """All happen at once, so none does until `surplus` has the legends that the rule buries."""
    refresh(state)
    table = state.rules.table
    losers: i64 = 0
    amiss = _NO_PERMANENTS
    legends: i64 = 0
    for player in state.players:
        if not player.out and table.has_lost(state, player):
            losers |= 1 << player.seat
        for permanent in player.battlefield:
            if permanent.types & ~(terms.LAND | terms.BASIC) or permanent.plus:
                if permanent.types & terms.LEGENDARY:
                    legends += 1
                if _may_be_amiss(permanent):
                    amiss = [*amiss, permanent]
    if surplus is None:
        surplus = _surplus_legends(state, losers) if legends > 1 else EMPTY
        if surplus is None:
            state.push(LegendRule(losers))
            return
    state.sba_due = False
    doomed = surplus
    for permanent in amiss:
        if _must_go(state, permanent) and permanent not in surplus:
            doomed = [*doomed, permanent]
    if doomed:
        zone_changes.move(state, doomed, terms.GRAVEYARD, state.active)
    if losers:
        leave_game(state, losers)
    else:
        table.check(state)
    if state.sba_due:
        state.another_cleanup = True
    elif state.looping:  # only now, so that a loop saves nobody who has already lost
        table.end_undecided(state, truncated=True)


def _may_be_amiss(permanent: Permanent) -> bool:
    """A quick test, which changes nothing, for whether `_must_go` has anything to do."""
    return (
        (permanent.damage >= permanent.toughness and permanent.types & terms.CREATURE != 0)
        or permanent.status & terms.DEATHTOUCHED != 0
        or (permanent.plus != 0 and permanent.minus != 0)
        or permanent.host is not None
        or permanent.card.enchant is not None
    )


def _must_go(state: State, permanent: Permanent) -> bool:
    """Whether a permanent goes to the graveyard. Mends on the way what else is amiss with it."""
    deathtouched = permanent.status & terms.DEATHTOUCHED != 0
    permanent.status &= ~terms.DEATHTOUCHED
    if permanent.types & terms.CREATURE and not permanent.status & terms.INVULNERABLE:
        if permanent.toughness <= 0:
            return True
        if deathtouched or permanent.damage >= permanent.toughness:
            if not zone_changes.survives(permanent):
                return True
            if not permanent.keywords & terms.INDESTRUCTIBLE:
                state.sba_due = True
    if permanent.plus and permanent.minus:
        pairs = min(permanent.plus, permanent.minus)
        permanent.plus -= pairs
        permanent.minus -= pairs
        state.sba_due = True
    host = permanent.host
    if host is not None and can_attach(state, permanent, host, permanent.controller):
        return False
    if permanent.card.enchant is not None:
        return True
    if host is not None:
        permanent.host = None
        state.invalidate_layers()
        state.sba_due = True
    return False


def _surplus_legends(state: State, losers: i64) -> list[GameObject] | None:
    """The legends that the legend rule buries, or `None` if a player has first to choose."""
    legends = [
        each
        for player in state.players
        for each in player.battlefield
        if each.types & terms.LEGENDARY
    ]
    for add_on in state.add_ons:
        surplus = add_on.surplus_legends(legends)
        if surplus is not None:
            return surplus
    return None if _namesakes(state, losers, EMPTY) else EMPTY


def _namesakes(state: State, losers: i64, surplus: list[GameObject]) -> list[GameObject]:
    """The first legends with one name and one controller, in turn order, that are still to settle.

    Those of a player who is losing leave the game anyway.
    """
    for places in range(state.seats):
        player = state.in_turn_order(places)
        legends: list[GameObject] = [
            each
            for each in player.battlefield
            if each.types & terms.LEGENDARY and each not in surplus
        ]
        for legend in legends if len(legends) > 1 and not (losers >> player.seat) & 1 else EMPTY:
            same = [each for each in legends if each.card.name == legend.card.name]
            if len(same) > 1:
                return same
    return EMPTY


@final
class LegendRule(Task):
    """The legend rule: each player keeps one of their legends of each name."""

    def __init__(self, losers: i64) -> None:
        self.losers = losers
        self.surplus = EMPTY  # replaced
        self.seat: i64 = -1  # that is being asked

    def run(self, state: State) -> None:
        """Ask which. Once all have chosen, the others go with the other state-based actions."""
        namesakes = _namesakes(state, self.losers, self.surplus)
        if not namesakes:
            state.tasks.pop()
            _check(state, self.surplus)
            return
        self.seat = namesakes[0].controller
        ask(state, self.seat, questions.LEGEND)
        for legend in namesakes:
            offer(state, legend)

    def answer(self, state: State, action: i64, chosen: GameObject | None) -> None:
        """Note the others."""
        namesakes = _namesakes(state, self.losers, self.surplus)
        self.surplus = self.surplus + [each for each in namesakes if each is not chosen]

    def owner(self) -> i64:
        return self.seat

    def copy(self, state: State) -> Task:
        """This task for a clone."""
        twin = LegendRule(self.losers)
        twin.surplus = state.twins(self.surplus)
        twin.seat = self.seat
        return twin


def forfeit(state: State) -> None:
    """The seat that is being asked leaves at once, with all that it had begun."""
    seat, question, source = state.asked, state.question, state.source
    state.forfeited |= 1 << seat
    owners = [task.owner() for task in state.tasks]
    was_proxy = state.on_behalf_of != seat and seat not in owners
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
    elif question == questions.MODE and targets.has_legal_mode(state, spell.ability, seat, spell):
        targets.ask_mode(state, spell)
    elif question == questions.TARGET and targets.has_legal_targets(
        state, spell.chosen_mode(), seat, spell
    ):
        spell.targets = EMPTY
        spell.slots = 0
        state.tasks[-1] = targets.ChoosingTargets(spell)
    elif question == questions.MODE or question == questions.TARGET:  # its targets have all left
        while not state.tasks.pop().is_casting():
            pass
        zone_changes.move(state, [spell], terms.GRAVEYARD, seat)


def leave_game(state: State, seats: i64) -> None:
    """Players lose. If the game goes on, their cards and spells leave it, by way of exile."""
    for player in state.players:
        if (seats >> player.seat) & 1:
            player.out = True
            player.pool = 0
            player.kept = 0
            state.living -= 1
    state.sba_due = True
    state.rules.table.after_leaving(state, seats)
    if state.over:
        return
    leaving: list[GameObject] = [each for each in state.stack if (seats >> each.controller) & 1]
    for player in state.players:
        for permanent in player.battlefield:
            if (seats >> permanent.owner) & 1:
                leaving.append(permanent)
    zone_changes.move(state, leaving, terms.EXILE, state.active)
    state.rules.table.set_relations(state)
    state.layers_current = False
    refresh(state)  # what they had taken goes back
    stranded: list[GameObject] = [
        permanent for player in state.players if player.out for permanent in player.battlefield
    ]
    zone_changes.move(state, stranded, terms.EXILE, state.active)
    state.waiting = [each for each in state.waiting if not (seats >> each.controller) & 1]
    state.passes = 0

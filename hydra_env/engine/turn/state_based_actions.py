"""State-based actions."""

from typing import Final, final

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.cards.model import Counter
from hydra_env.core import questions
from hydra_env.engine.continuous import statics
from hydra_env.engine.continuous.layers import refresh
from hydra_env.engine.game_actions import zone_changes
from hydra_env.engine.game_actions.entering import can_attach
from hydra_env.engine.state import events
from hydra_env.engine.state.decisions import ask, offer
from hydra_env.engine.state.game_state import SeatTask, State, Task
from hydra_env.engine.state.memory import NO_MEMORY
from hydra_env.engine.state.objects import EMPTY, NO_PERMANENTS, GameObject, Permanent
from hydra_env.engine.state.players import Player
from hydra_env.engine.state.relations import host_of
from hydra_env.engine.turn.leaving_game import leave_game

LETHAL_POISON: Final = 10


def check(state: State, surplus: list[GameObject] | None = None) -> None:
    """Perform the state-based actions once. If any was performed, they are due again.

    All happen at once, so none does until `surplus` has the legends that the legend rule removes.
    """
    refresh(state)
    table = state.rules.table
    losers: i64 = 0
    suspects = NO_PERMANENTS
    legends: i64 = 0
    for player in state.players:
        if player.memory is not NO_MEMORY and player.memory.count(Counter.POISON) >= LETHAL_POISON:
            player.must_lose = player.must_lose or not player.is_automaton
        if not player.out and table.has_lost(state, player):
            if statics.forbids(state, "lose", player.avatar) and not player.memory.note("_beaten"):
                player.must_lose = False
            else:
                losers |= 1 << player.seat
        for permanent in player.battlefield:
            if permanent.types & ~(terms.LAND | terms.BASIC | terms.SNOW) or permanent.plus:
                if permanent.types & terms.LEGENDARY:
                    legends += 1
                if _may_need_action(permanent):
                    suspects = [*suspects, permanent]
    if losers & (losers - 1):
        losers = _beaten_first(state, losers)
    if surplus is None:
        surplus = _surplus_legends(state, losers) if legends > 1 else EMPTY
        if surplus is None:
            state.push(LegendRule(losers))
            return
    state.sba_due = False
    state.batch += 1
    if state.events & terms.STATE:
        events.trigger_on_state(state)
    if state.static_kinds & terms.SHOWS_CARDS:
        statics.show_cards(state)
    dying = surplus
    for permanent in suspects:
        if _perform_on(state, permanent) and permanent not in surplus:
            dying = [*dying, permanent]
    if dying:
        zone_changes.move(state, dying, terms.GRAVEYARD, state.active)
    if losers:
        leave_game(state, losers)
    else:
        table.check(state)
    if state.sba_due:
        state.another_cleanup = True
    elif state.looping:  # only now, so that a loop saves nobody who has already lost
        table.end_undecided(state, truncated=True)


def _may_need_action(permanent: Permanent) -> bool:
    """A quick test, which changes nothing, for whether `_perform_on` has anything to do."""
    return (
        (permanent.damage >= permanent.toughness and permanent.types & terms.CREATURE != 0)
        or permanent.status & terms.DEATHTOUCHED != 0
        or (permanent.plus != 0 and permanent.minus != 0)
        or permanent.host is not None
        or permanent.card.enchant is not None
        or permanent.types & terms.PLANESWALKER != 0
    )


def _perform_on(state: State, permanent: Permanent) -> bool:
    """Perform a permanent's state-based actions, but only say whether it goes to the graveyard."""
    if permanent.status & terms.PHASED_OUT:
        return False
    if permanent.types & terms.PLANESWALKER and not permanent.memory.count(Counter.LOYALTY):
        return True
    deathtouched = permanent.status & terms.DEATHTOUCHED != 0
    permanent.status &= ~terms.DEATHTOUCHED
    if permanent.types & terms.CREATURE and not permanent.status & terms.INVULNERABLE:
        if permanent.toughness <= 0:
            return True
        if deathtouched or permanent.damage >= permanent.toughness:
            if not zone_changes.survives(state, permanent):
                return True
            if not zone_changes.is_indestructible(state, permanent):
                state.sba_due = True
    if permanent.plus and permanent.minus:
        pairs = min(permanent.plus, permanent.minus)
        permanent.plus -= pairs
        permanent.minus -= pairs
        for kind in (Counter.PLUS, Counter.MINUS):
            events.emit(state, terms.LOSES_COUNTERS, permanent, None, pairs, kind)
        state.sba_due = True
    host = host_of(state, permanent)
    if host is not None and can_attach(state, permanent, host, permanent.controller):
        if not permanent.types & terms.CREATURE:
            return _is_role(permanent) and _has_newer_role(state, permanent)
    if not zone_changes.end_bestowal(state, permanent) and permanent.card.enchant is not None:
        if isinstance(host, Permanent) and host.gone:
            permanent.memory = permanent.memory.with_note("_left on nothing", 1)
        return True
    if host is not None:
        permanent.host = None
        state.invalidate_layers()
        state.sba_due = True
    return False


def _is_role(permanent: Permanent) -> bool:
    return len(permanent.all_subtypes) > 1 and "Role" in permanent.all_subtypes  # and an Aura


def _has_newer_role(state: State, role: Permanent) -> bool:
    return any(
        each.host is role.host and each.timestamp > role.timestamp and _is_role(each)
        for each in state.players[role.controller].battlefield
    )


def _legends_of(player: Player) -> list[Permanent]:
    return [each for each in player.battlefield if each.types & terms.LEGENDARY]


def _surplus_legends(state: State, losers: i64) -> list[GameObject] | None:
    """The legends that the legend rule removes, or `None` if a player has first to choose."""
    legends = [each for player in state.players for each in _legends_of(player)]
    for add_on in state.add_ons:
        surplus = add_on.surplus_legends(legends)
        if surplus is not None:
            return surplus
    return None if _same_name_legends(state, losers, EMPTY) else EMPTY


def _same_name_legends(state: State, losers: i64, surplus: list[GameObject]) -> list[GameObject]:
    """The first group of legends, in turn order, with one name and one controller.

    `surplus` are settled already, and those of a player who is losing leave the game anyway.
    """
    for places in range(state.seats):
        player = state.in_turn_order(places)
        legends: list[GameObject] = [each for each in _legends_of(player) if each not in surplus]
        if state.static_kinds & terms.FORBIDS:
            legends = [each for each in legends if not statics.forbids(state, "legend rule", each)]
            legends = [each for each in legends if not statics.cant_leave(state, each)]
        for legend in legends if len(legends) > 1 and not (losers >> player.seat) & 1 else EMPTY:
            same = [each for each in legends if each.card.name == legend.card.name]
            if len(same) > 1:
                return same
    return EMPTY


@final
class LegendRule(SeatTask):
    """The legend rule: each player keeps one of their legends of each name."""

    def __init__(self, losers: i64, seat: i64 = -1) -> None:
        super().__init__(seat)
        self.losers = losers
        self.surplus = EMPTY  # replaced

    def run(self, state: State) -> None:
        """Ask which. Once all have chosen, the others go with the other state-based actions."""
        same_name = _same_name_legends(state, self.losers, self.surplus)
        if not same_name:
            state.tasks.pop()
            check(state, self.surplus)
            return
        self.seat = same_name[0].controller
        ask(state, self.seat, questions.LEGEND)
        for legend in same_name:
            offer(state, legend)

    def answer(self, state: State, action: i64, chosen: GameObject | None) -> None:
        """Note the others."""
        same_name = _same_name_legends(state, self.losers, self.surplus)
        self.surplus = self.surplus + [each for each in same_name if each is not chosen]

    def copy(self, state: State) -> Task:
        """This task for a clone."""
        clone = LegendRule(self.losers, self.seat)
        clone.surplus = state.cloned_list(self.surplus)

        return clone


def _beaten_first(state: State, losers: i64) -> i64:
    """An effect wins the game at once, so the winner's opponents lose before anybody else does."""
    first: i64 = 0
    beaten = losers
    for player in state.players:
        won = player.memory.note("_won")
        if won and (not first or won < first) and losers & player.opponents:
            first, beaten = won, losers & player.opponents
    return beaten

"""Players who lose or forfeit leave the game, and their cards with them."""

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.core import actions, questions
from hydra_env.engine.casting import targets
from hydra_env.engine.casting.casting import Casting
from hydra_env.engine.continuous.layers import refresh
from hydra_env.engine.game_actions import entering, zone_changes
from hydra_env.engine.game_actions.entering import MakingEntryChoices
from hydra_env.engine.state import decisions
from hydra_env.engine.state.events import announce
from hydra_env.engine.state.game_state import SeatTask, State
from hydra_env.engine.state.objects import EMPTY, GameObject, Permanent, Spell
from hydra_env.engine.turn.stacking_triggers import AnnouncingTrigger


def forfeit(state: State) -> None:
    """The seat that is being asked leaves at once, with all that it had begun."""
    seat, question, source = state.asked, state.question, state.source
    state.forfeited |= 1 << seat
    owners = [task.seat if isinstance(task, SeatTask) else -1 for task in state.tasks]
    was_proxy = state.on_behalf_of != seat and seat not in owners
    if seat in owners:
        del state.tasks[owners.index(seat) :]
    elif not was_proxy and decisions.is_legal(state, actions.NO):
        decisions.answer(state, actions.NO)
    offers = state.offers.copy()
    decisions.clear(state)
    if not any(isinstance(task, MakingEntryChoices) for task in state.tasks):
        for player in state.players:
            for permanent in player.battlefield:
                permanent.status &= ~terms.ENTERING
    for library in state.libraries:
        library.open_to = 0
    leave_game(state, 1 << seat)
    if was_proxy and not state.over and isinstance(source, Spell):
        _ask_again(state, question, source, offers)


def _ask_again(state: State, question: i64, spell: Spell, offers: list[int]) -> None:
    """The next player takes over a choice for the automaton. Other tasks ask again unaided."""
    seat, mode = spell.controller, spell.chosen_mode()
    if question == questions.MAY or question == questions.PROTECTION:
        decisions.ask(state, seat, question, spell)
        state.offers.extend(offers)
    elif question == questions.MODE and targets.has_legal_mode(state, spell.ability, seat, spell):
        targets.ask_mode(state, spell)
    elif question == questions.TARGET and targets.has_legal_targets(state, mode, seat, spell):
        spell.targets = EMPTY
        spell.slots = 0
        state.tasks[-1] = targets.ChoosingTargets(spell)
    elif question == questions.MODE or question == questions.TARGET:  # its targets have all left
        while not isinstance(state.tasks.pop(), (Casting, AnnouncingTrigger)):
            pass
        zone_changes.move(state, [spell], terms.GRAVEYARD, seat)


def leave_game(state: State, seats: i64) -> None:
    """Players lose. If the game goes on, their cards and spells leave it, by way of exile."""
    for player in state.players:
        if (seats >> player.seat) & 1:
            announce(state, "lose the game", player.avatar)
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
            if (seats >> permanent.owner) & 1 and not _is_lasting_effect(permanent):
                leaving.append(permanent)
    heir = (
        state.rules.table.next_turn(state, state.active)
        if state.players[state.active].out
        else state.active
    )
    for each in leaving:
        if each.types == terms.EMBLEM and each.memory.note("_passes on"):
            emblem = Permanent(each.info, heir, heir, state.next_timestamp())
            emblem.memory = each.memory
            entering.place(state, emblem)
    zone_changes.move(state, leaving, terms.EXILE, state.active)
    state.rules.table.set_relations(state)
    state.layers_current = False
    refresh(state)  # what they had taken goes back
    stranded: list[GameObject] = [
        permanent
        for player in state.players
        for permanent in player.battlefield
        if player.out and not _is_lasting_effect(permanent)
    ]
    zone_changes.move(state, stranded, terms.EXILE, state.active)
    state.waiting = [each for each in state.waiting if not (seats >> each.controller) & 1]
    state.passes = 0


def _is_lasting_effect(permanent: Permanent) -> bool:
    """Whether it is an emblem that stands for a continuous effect, which outlasts its player."""
    if permanent.types != terms.EMBLEM or permanent.text.static_kinds & terms.MAY_PLAY:
        return False
    return len(permanent.effects) > 0 or len(permanent.memory.remembered("")) > 0

"""The course of a turn: posing the next decision, and handing each answer to its rule."""

from mypy_extensions import i64

from hydra_env.core import actions, questions, steps
from hydra_env.squads.play import (
    combat,
    damage,
    decisions,
    effects,
    formation,
    hands,
    opening,
    playing,
)
from hydra_env.squads.state import handles
from hydra_env.squads.state.game_state import SquadState
from hydra_env.squads.state.objects import NOWHERE, Player


def advance(state: SquadState) -> None:
    """Play on to the next decision that a seat must make, or to the end."""
    while not state.over:
        if state.question == questions.NOTHING:
            proceed(state)
        elif not decisions.is_forced(state):
            return
        else:
            answer(state, decisions.nth_action(state, 0))
    decisions.clear(state)


def proceed(state: SquadState) -> None:
    """Do the next piece of work, or pose the next question."""
    if state.discards:
        hands.ask_discard(state)
    elif state.playing:
        playing.continue_cast(state)
    elif state.draws:
        hands.ask_draw(state)
    elif state.resolving:
        effects.fire_next(state)
    elif state.step == steps.MAIN:
        _ask_action(state)
    elif state.step == steps.UPKEEP:
        playing.ask_land(state, questions.LAND)
        state.answers.append(actions.PASS)
    elif opening.deal(state):
        if state.active == 0:
            state.active = 1
        else:
            begin_turn(state, 0)


def _ask_action(state: SquadState) -> None:
    player, rules = state.active_player(), state.rules
    supply = player.mana()
    decisions.ask(state, questions.ACTION)
    state.answers.append(actions.PASS)
    if supply:
        for instance in player.hand:
            if playing.can_cast(state, instance.card, supply):
                decisions.offer_card(state, handles.CAST, instance)
    can_shelter = rules.patrol and not rules.towns and _has_unused_land(player)
    for squad in player.squads:
        if not squad.tapped:
            if combat.can_attack(state, squad):
                decisions.offer_squad(state, handles.ATTACK, squad)
            if effects.can_activate(state, squad, supply):
                decisions.offer_squad(state, handles.ACTIVATE, squad)
            if rules.towns and formation.can_move(state, squad):
                decisions.offer_squad(state, handles.MOVE, squad)
        if can_shelter and squad.zone == NOWHERE:
            decisions.offer_squad(state, handles.SHELTER, squad)
    if effects.can_resolve(state):
        decisions.offer(state, handles.RESOLVE, handles.SPELL, player.seat, len(state.stack) - 1)


def _has_unused_land(player: Player) -> bool:
    for land in player.lands:
        if not land.used:
            return True
    return False


def answer(state: SquadState, action: i64) -> None:
    """Carry out a legal action other than `more`."""
    question, offered = state.question, decisions.offer_for(state, action)
    handle = handles.handle_in(offered)
    decisions.clear(state)
    if question == questions.ACTION:
        if offered:
            _act(state, handles.verb_in(offered), handle)
        else:
            _end_turn(state)
    elif question in (questions.LAND, questions.EXTRA_LAND):
        state.step = steps.MAIN
        if offered:
            playing.play_land(state, handle)
    elif question == questions.DRAW:
        state.draws = max(state.draws - 1, 0)  # a starting hand's are not counted
        hands.draw(state, action - actions.TAKE)
    elif question == questions.DISCARD:
        hands.discard(state, handle)
    elif question == questions.PAY_WITH:
        playing.pay(state, action)
    elif question == questions.REINFORCE:
        playing.reinforce(state, handle)
    elif question == questions.ZONE:
        playing.deploy(state, handles.index_of(handle))
    elif question == questions.TARGET:
        effects.apply_to_target(state, handle)
    elif question == questions.TRAMPLE:
        damage.deal(state, handle, state.amount)
    else:
        _answer_for_squad(state, question, action, handle)


def _act(state: SquadState, verb: i64, handle: i64) -> None:
    if verb == handles.CAST:
        playing.begin_cast(state, handle)
    elif verb == handles.RESOLVE:
        effects.resolve(state)
    elif verb == handles.ATTACK:
        combat.begin_attack(state, state.squad(handle))
    elif verb == handles.ACTIVATE:
        effects.activate(state, state.squad(handle))
    elif verb == handles.MOVE:
        formation.ask_move(state, state.squad(handle))
    else:
        formation.ask_shelter(state, state.squad(handle))


def _answer_for_squad(state: SquadState, question: i64, action: i64, handle: i64) -> None:
    squad = state.squad(state.source)
    if question == questions.ATTACK_WHOM:
        combat.attack(state, squad, handle)
    elif question == questions.ATTACK_FROM:
        combat.attack_from(state, squad, handle)
    elif question == questions.MOVE:
        formation.move(state, squad, handle)
    elif question == questions.SHELTER:
        formation.shelter(state, squad, state.land(handle))
    else:
        formation.split(state, squad, action, handle)


def _end_turn(state: SquadState) -> None:
    """Untap, and begin the next turn. A whole round that changed nothing is a draw."""
    player = state.active_player()
    for land in player.lands:
        land.tapped = land.used = False
    for squad in player.squads:
        squad.tapped = False
    if player.side_up:
        player.hand += player.side_up
        player.side_up = []
        state.changed = True
    state.idle_turns = 0 if state.changed else state.idle_turns + 1
    if state.idle_turns >= 2 and state.opponent().tapped_before == tapped_squads(state):
        state.over = True
    elif state.turn >= state.rules.max_turns:
        state.over = state.truncated = True
    else:
        begin_turn(state, 1 - state.active)
        for each in state.players:
            for squad in each.squads:
                damage.heal(squad)


def tapped_squads(state: SquadState) -> list[int]:
    """Both players' tapped squads."""
    return [squad.handle for player in state.players for squad in player.squads if squad.tapped]


def begin_turn(state: SquadState, seat: i64) -> None:
    """Start a seat's upkeep."""
    state.turn += 1
    state.active = seat
    state.step = steps.UPKEEP
    state.forming = handles.NOTHING
    state.changed = False
    state.active_player().tapped_before = tapped_squads(state)
    for player in state.players:
        player.page_wraps = 0

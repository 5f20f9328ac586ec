"""The course of a turn: posing the next decision, and handing each answer to its rule."""

from mypy_extensions import i64

from hydra_env.core import actions, questions, steps
from hydra_env.squads import (
    combat,
    damage,
    decisions,
    effects,
    formation,
    hands,
    opening,
    playing,
    refs,
)
from hydra_env.squads.pieces import NOWHERE, Player
from hydra_env.squads.state import State


def advance(state: State) -> None:
    """Play on to the next decision that a seat must make, or to the end."""
    while not state.over:
        if state.question == questions.NOTHING:
            proceed(state)
        elif state.rules.ask_always or decisions.options(state) != 1:
            return
        else:
            answer(state, decisions.nth_action(state, 0))
    decisions.clear(state)


def proceed(state: State) -> None:
    """Do the next piece of work, or pose the next question."""
    if state.discards:
        hands.ask_discard(state)
    elif state.playing:
        playing.go_on(state)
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


def _ask_action(state: State) -> None:
    player, rules = state.me(), state.rules
    supply = player.mana()
    decisions.ask(state, questions.ACTION)
    state.answers.append(actions.PASS)
    if supply:
        for face in player.hand:
            if playing.can_cast(state, face.card, supply):
                decisions.offer_card(state, refs.CAST, face)
    can_shelter = rules.patrol and not rules.towns and _has_unused_land(player)
    for squad in player.squads:
        if not squad.tapped:
            if combat.can_attack(state, squad):
                decisions.offer_squad(state, refs.ATTACK, squad)
            if effects.can_activate(state, squad, supply):
                decisions.offer_squad(state, refs.ACTIVATE, squad)
            if rules.towns and formation.can_move(state, squad):
                decisions.offer_squad(state, refs.MOVE, squad)
        if can_shelter and squad.zone == NOWHERE:
            decisions.offer_squad(state, refs.SHELTER, squad)
    if effects.can_resolve(state):
        decisions.offer(state, refs.RESOLVE, refs.to(refs.SPELL, player.seat, len(state.stack) - 1))


def _has_unused_land(player: Player) -> bool:
    for land in player.lands:
        if not land.used:
            return True
    return False


def answer(state: State, action: i64) -> None:
    """Carry out a legal action other than `more`."""
    question, offered = state.question, decisions.meaning(state, action)
    ref = refs.ref_in(offered)
    decisions.clear(state)
    if question == questions.ACTION:
        if offered:
            _act(state, refs.verb_in(offered), ref)
        else:
            _end_turn(state)
    elif question in (questions.LAND, questions.EXTRA_LAND):
        state.step = steps.MAIN
        if offered:
            playing.play_land(state, ref)
    elif question == questions.DRAW:
        state.draws = max(state.draws - 1, 0)  # a starting hand's are not counted
        hands.draw(state, action - actions.TAKE)
    elif question == questions.DISCARD:
        hands.discard(state, ref)
    elif question == questions.PAY_WITH:
        playing.pay(state, action)
    elif question == questions.REINFORCE:
        playing.reinforce(state, ref)
    elif question == questions.ZONE:
        playing.deploy(state, refs.index_of(ref))
    elif question == questions.TARGET:
        effects.hit(state, ref)
    elif question == questions.TRAMPLE:
        damage.hurt(state, ref, state.amount)
    else:
        _answer_for_squad(state, question, action, ref)


def _act(state: State, verb: i64, ref: i64) -> None:
    if verb == refs.CAST:
        playing.begin(state, ref)
    elif verb == refs.RESOLVE:
        effects.resolve(state)
    elif verb == refs.ATTACK:
        combat.begin(state, state.squad(ref))
    elif verb == refs.ACTIVATE:
        effects.activate(state, state.squad(ref))
    elif verb == refs.MOVE:
        formation.ask_move(state, state.squad(ref))
    else:
        formation.ask_shelter(state, state.squad(ref))


def _answer_for_squad(state: State, question: i64, action: i64, ref: i64) -> None:
    squad = state.squad(state.source)
    if question == questions.ATTACK_WHOM:
        combat.attack(state, squad, ref)
    elif question == questions.ATTACK_FROM:
        combat.march(state, squad, ref)
    elif question == questions.MOVE:
        formation.move(state, squad, ref)
    elif question == questions.SHELTER:
        formation.shelter(state, squad, state.land(ref))
    else:
        formation.split(state, squad, action, ref)


def _end_turn(state: State) -> None:
    """The untap step, and then the next turn unless a whole round has changed nothing."""
    player = state.me()
    for land in player.lands:
        land.tapped = land.used = False
    for squad in player.squads:
        squad.tapped = False
    if player.side_up:
        player.hand += player.side_up
        player.side_up = []
        state.changed = True
    state.quiet = 0 if state.changed else state.quiet + 1
    if state.quiet >= 2 and state.foe().tapped_before == tapped_squads(state):
        state.over = True
    elif state.turn >= state.rules.max_turns:
        state.over = state.truncated = True
    else:
        begin_turn(state, 1 - state.active)
        for each in state.players:
            for squad in each.squads:
                damage.heal(squad)


def tapped_squads(state: State) -> list[int]:
    """Both players' tapped squads."""
    return [squad.ref for player in state.players for squad in player.squads if squad.tapped]


def begin_turn(state: State, seat: i64) -> None:
    """Start a seat's upkeep."""
    state.turn += 1
    state.active = seat
    state.step = steps.UPKEEP
    state.forming = refs.NOTHING
    state.changed = False
    state.me().tapped_before = tapped_squads(state)
    for player in state.players:
        player.laps = 0

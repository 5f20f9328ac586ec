"""Priority: when a seat is asked, what it is offered, and what its answer does."""

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.core import actions, questions, steps
from hydra_env.engine import limits
from hydra_env.engine.casting import card_abilities, casting, costs, taxes, ways
from hydra_env.engine.casting.payment import ManaSupply
from hydra_env.engine.state import decisions, events
from hydra_env.engine.state.decisions import ask, is_offered, offer
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.knowledge import knows
from hydra_env.engine.state.objects import (
    EMPTY,
    EVERYONE,
    NO_PERMANENTS,
    GameObject,
    Permanent,
    Play,
)
from hydra_env.engine.state.players import Player
from hydra_env.engine.state.relations import zone_of


def restart(state: State) -> None:
    """The active player gets priority."""
    state.priority = state.active
    state.passes = 0


def pass_round(state: State) -> bool:
    """Pass priority on until a seat is asked, or all have passed. Says whether one was asked."""
    while state.passes < state.seats:
        player = state.players[state.priority]
        if not player.out and not player.is_automaton and _ask(state, player):
            return True
        _pass(state)
    return False


def _pass(state: State) -> None:
    state.passes += 1
    state.priority = state.after(state.priority, 1)


def is_sorcery_time(state: State, seat: i64) -> bool:
    """Whether it is a seat's own main phase, with the stack empty."""
    step = state.step
    is_main = step == steps.MAIN or step == steps.SECOND_MAIN
    return is_main and not state.stack and state.is_active(seat)


def _timing(state: State, seat: i64) -> i64:
    if state.rules.keywords & terms.SPLIT_SECOND and any(
        each.keywords & terms.SPLIT_SECOND for each in state.stack
    ):
        return costs.SPLIT_SECOND_TIME
    return costs.SORCERY_TIME if is_sorcery_time(state, seat) else costs.INSTANT_TIME


def _is_usual_window(state: State, player: Player) -> bool:
    """Whether this is a window in which a seat that can act is asked by default."""
    step = state.step
    if state.stack or player.pool or step == steps.ATTACKERS or step == steps.BLOCKERS:
        return True
    if state.is_active(player.seat):
        return step == steps.MAIN or step == steps.SECOND_MAIN
    return step == steps.END or (step == steps.MAIN and state.active == state.rules.automaton_seat)


def _ask(state: State, player: Player) -> bool:
    if state.rules.ask_always:
        _offer_all(state, player)
    elif _is_usual_window(state, player):
        _offer_all(state, player)
        if not state.candidates and not state.offers:
            return False
    elif state.step == steps.COMBAT and _could_tap_attacker(state, player):
        _offer_all(state, player)
    elif not ((state.rules.windows >> state.step) & 1 and _offer_timed(state, player)):
        return False
    ask(state, player.seat, questions.PRIORITY)
    state.offers.append(actions.PASS)
    return True


def _offer_timed(state: State, player: Player) -> bool:
    """Make the offers, if one of them is of a card that works only in such a step."""
    _offer_all(state, player)
    if any((each.info.windows >> state.step) & 1 for each in state.candidates):
        return True
    decisions.clear(state)
    return False


def _could_tap_attacker(state: State, player: Player) -> bool:
    """The beginning of an opponent's combat is the one time to tap a would-be attacker."""
    if not player.opponents & state.active_seats:
        return False
    if not state.rules.deck.played_as_printed:
        return True
    for card in player.hand:
        if costs.is_instant(card) and card.card.spell.taps:
            if costs.can_cast(state, card, ManaSupply(state, player)):
                return True
        if card.info.has_card_abilities and _could_tap_with(state, player, card):
            return True
    for card in player.graveyard if player.has_playable_graveyard else EMPTY:
        if card.card.off_battlefield and _could_tap_with(state, player, card):
            return True
    for permanent in player.battlefield:
        for ability in permanent.text.activated:
            if ability.taps:
                supply = ManaSupply(state, player)
                if costs.can_activate(state, permanent, ability, supply, costs.INSTANT_TIME):
                    return True
    return False


def _could_tap_with(state: State, player: Player, card: GameObject) -> bool:
    if not any(ability.taps for ability in card.card.off_battlefield):
        return False
    return costs.can_activate_any(state, card, ManaSupply(state, player), costs.INSTANT_TIME)


def _offer_all(state: State, player: Player) -> None:
    timing = _timing(state, player.seat)
    sorcery_time = timing == costs.SORCERY_TIME
    lands = sorcery_time and costs.land_drops(state, player) > 0
    may_act = player.actions < limits.ACTIONS_A_TURN
    supply: ManaSupply | None = None
    as_printed = state.rules.deck.played_as_printed
    if timing == costs.SPLIT_SECOND_TIME:
        _offer_special_actions(state, player)
        return
    may_flash = (state.static_kinds | state.rules.anywhere) & terms.HAS_FLASH != 0
    for card in player.hand if as_printed else EMPTY:
        if card.info.has_only_ways:
            pass
        elif card.types & terms.LAND:
            if lands and not costs.is_forbidden(state, card):
                offer(state, card)
        elif may_act and (
            sorcery_time or costs.is_instant(card) or (may_flash and costs.has_flash(state, card))
        ):
            supply = supply or ManaSupply(state, player)
            if costs.might_afford(card, supply) and not is_offered(state, card):
                if costs.can_cast(state, card, supply):
                    state.candidates.append(card)
        if card.info.has_ways_from_hand and may_act:
            supply = supply or ManaSupply(state, player)
            ways.offer_plays(state, ways.own_plays(state, card), supply, timing)
        if card.info.has_card_abilities and may_act:
            supply = supply or ManaSupply(state, player)
            card_abilities.offer_card(state, card, supply, timing)
    if not may_act:
        return
    if player.has_playable_graveyard and as_printed:
        supply = supply or ManaSupply(state, player)
        _offer_from(state, player.graveyard, supply, timing)
    if state.rules.plays_from_exile and as_printed:
        supply = supply or ManaSupply(state, player)
        _offer_from(state, player.exile, supply, timing)
    if state.static_kinds & terms.MAY_PLAY:
        supply = supply or ManaSupply(state, player)
        ways.offer_plays(state, ways.permitted_plays(state, player), supply, timing)
    manual_mana = state.rules.manual_mana
    for permanent in player.battlefield:
        if permanent.text.activated or manual_mana or permanent.status & terms.FACE_DOWN:
            supply = supply or ManaSupply(state, player)
            if costs.can_activate_any(state, permanent, supply, timing):
                offer(state, permanent)
    if state.static_kinds & terms.SEARCH_TAX and _might_search(state, player, sorcery_time):
        if taxes.can_pay_to_search(state, player):
            state.offers.append(actions.PAY_TO_SEARCH)
    for add_on in state.add_ons:
        add_on.offer(state, player.seat)


def _offer_from(state: State, cards: list[GameObject], supply: ManaSupply, timing: i64) -> None:
    """Offer what the cards of a graveyard, or of exile, can do there."""
    for card in cards:
        if card.info.has_ways and knows(card.owner, card):
            if card.info.flashback is not None and card.zone == terms.GRAVEYARD:
                if (
                    timing == costs.SORCERY_TIME or costs.has_flash(state, card)
                ) and costs.can_cast(state, card, supply):
                    offer(state, card)
            if card.info.has_other_ways:
                ways.offer_plays(state, ways.own_plays(state, card), supply, timing)
        if card.info.has_card_abilities and card.seen == EVERYONE:
            card_abilities.offer_card(state, card, supply, timing)


def _offer_special_actions(state: State, player: Player) -> None:
    """All that split second leaves: turning a permanent face up, and mana abilities."""
    supply = ManaSupply(state, player)
    for permanent in (
        player.battlefield if player.actions < limits.ACTIONS_A_TURN else NO_PERMANENTS
    ):
        if costs.can_activate_any(state, permanent, supply, costs.SPLIT_SECOND_TIME):
            offer(state, permanent)


def _might_search(state: State, player: Player, sorcery_time: bool) -> bool:
    """By default, paying to search is no reason to ask a seat that has nothing to resolve."""
    if sorcery_time or state.rules.ask_always:
        return True
    return any(spell.controller == player.seat for spell in state.stack)


def act(state: State, action: i64, chosen: GameObject | None) -> None:
    """Carry out the answer of the seat that has priority."""
    if action == actions.PASS:
        _pass(state)
        return
    seat = state.priority
    state.passes = 0
    events.new_chain(state)
    if action == actions.PAY_TO_SEARCH:
        taxes.pay_to_search(state, state.players[seat])
    elif chosen is None:
        state.players[seat].actions += 1
        for add_on in state.add_ons:
            if add_on.take(state, seat, action):
                break
    elif isinstance(chosen, Permanent):
        casting.activate(state, chosen, _timing(state, seat))
    elif chosen.types & terms.ABILITY:
        casting.activate(state, card_abilities.card_behind(state, chosen), _timing(state, seat))
    elif _is_an_add_ons(state, chosen):
        for add_on in state.add_ons:
            if add_on.take_card(state, chosen):
                break
    elif chosen.types & terms.LAND:
        casting.play_land(state, chosen)
    else:
        casting.cast(state, chosen)


def _is_an_add_ons(state: State, card: GameObject) -> bool:
    """Whether an add-on has offered a card: one in the command zone, or one played as another."""
    if card.zone == terms.EXILE:
        return zone_of(state, card) == terms.COMMAND
    return not state.rules.deck.played_as_printed and not isinstance(card, Play)

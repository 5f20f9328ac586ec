"""Playing a land, a unit or a spell from the hand, and paying for it."""

from mypy_extensions import i64

from hydra_env.cards import mana, terms
from hydra_env.core import actions, questions
from hydra_env.squads.cards.card import HASTE, REINFORCEMENT, Card
from hydra_env.squads.play import decisions, formation, hands
from hydra_env.squads.rules import CardInstance
from hydra_env.squads.state import handles
from hydra_env.squads.state.game_state import SquadState
from hydra_env.squads.state.objects import TOWN_ZONES, Land, Player, Spell


def ask_land(state: SquadState, question: i64, source: i64 = handles.NOTHING) -> None:
    """Offer the lands in hand."""
    decisions.ask(state, question, source)
    for instance in state.active_player().hand:
        if instance.card.types & terms.LAND:
            decisions.offer_card(state, handles.PLAY, instance)


def has_land(player: Player) -> bool:
    """Whether there is a land in its hand."""
    for instance in player.hand:
        if instance.card.types & terms.LAND:
            return True
    return False


def play_land(state: SquadState, handle: i64) -> None:
    """Put a land into play, untapped."""
    player = state.active_player()
    land = _take_from_hand(state, handle)
    player.lands.append(Land(state.new_handle(handles.LAND, player.seat), land, False, False))


def _take_from_hand(state: SquadState, handle: i64) -> CardInstance:
    player = state.active_player()
    state.playing = handles.NOTHING
    state.changed = True
    return player.hand.pop(player.place_in_hand(handle))


def can_cast(state: SquadState, card: Card, supply: i64) -> bool:
    """Whether this mana pays for a card, and it has somewhere to go."""
    if card.types & terms.LAND or not mana.covers(supply, card.cost.plain):
        return False
    if card.cost.generic and mana.total(supply) < card.cost.value:
        return False
    if not state.rules.towns or not card.types & terms.CREATURE or _reinforces(state, card):
        return True
    for zone in range(2 * state.rules.piles):
        if _is_free(state.active_player(), zone):
            return True
    return False


def _reinforces(state: SquadState, card: Card) -> bool:
    return card.keywords & REINFORCEMENT != 0 and len(state.active_player().squads) > 0


def _is_free(player: Player, zone: i64) -> bool:
    return len(player.piles[zone >> 1]) > 0 and player.squad_at(zone) is None


def tap_for(player: Player, colour: i64) -> None:
    """Tap a land of this colour."""
    for land in player.lands:
        if land.colour == colour and not land.tapped:
            land.tapped = True
            return


def begin_cast(state: SquadState, handle: i64) -> None:
    """Pay a card's coloured mana. The card stays in the hand until its place is chosen."""
    cost = state.in_hand(handle).card.cost
    for colour in cost.pips:
        tap_for(state.active_player(), colour)
    state.playing = handle
    state.generic = cost.generic


def pay(state: SquadState, action: i64) -> None:
    """Pay one mana of any colour."""
    colour: i64 = 1
    tap_for(state.active_player(), colour << (action - actions.COLOUR))
    state.generic -= 1


def continue_cast(state: SquadState) -> None:
    """Ask for the rest of the payment or for the card's place, or else put it there."""
    player, handle = state.active_player(), state.playing
    card = state.in_hand(handle).card
    if state.generic:
        _ask_payment(state)
    elif not card.types & terms.CREATURE:
        state.stack = [*state.stack, Spell(_take_from_hand(state, handle), player.seat)]
        _draw_replacement(state)
    elif _reinforces(state, card):
        decisions.ask(state, questions.REINFORCE, handle)
        for squad in player.squads:
            decisions.offer_squad(state, handles.CHOOSE, squad)
    elif state.rules.towns:
        decisions.ask(state, questions.ZONE, handle)
        for zone in range(2 * state.rules.piles):
            if _is_free(player, zone):
                decisions.offer(state, handles.CHOOSE, handles.ZONE, player.seat, zone)
    else:
        formation.join_forming_squad(state, _take_from_hand(state, handle))
        _draw_replacement(state)


def _ask_payment(state: SquadState) -> None:
    supply = state.active_player().mana()
    takes_all = mana.total(supply) == state.generic and not state.rules.ask_always
    decisions.ask(state, questions.PAY_WITH, state.playing, state.generic)
    for kind in range(i64(5)):
        if mana.held(supply, kind) and not (takes_all and state.answers):
            state.answers.append(actions.COLOUR + kind)


def reinforce(state: SquadState, handle: i64) -> None:
    """The unit goes to the bottom of this squad."""
    squad, unit = state.squad(handle), _take_from_hand(state, state.playing)
    formation.add_to_bottom(state, squad, unit)
    if handle == state.forming and unit.card.keywords & HASTE:
        squad.tapped = False
    is_in_town = state.rules.towns and squad.zone < TOWN_ZONES
    _draw_replacement(state, squad.zone >> 1 if is_in_town else -1)


def deploy(state: SquadState, zone: i64) -> None:
    """The unit goes to this free zone of a town."""
    unit = _take_from_hand(state, state.playing)
    formation.new_squad(state, state.active_player(), [unit], zone, not unit.card.keywords & HASTE)
    _draw_replacement(state, zone >> 1)


def _draw_replacement(state: SquadState, town: i64 = -1) -> None:
    """Casting a card draws one: from this town, or from a pile that is still to be chosen."""
    if state.turn > 1 or state.active or state.rules.first_player_draws:
        if town < 0:
            state.draws += 1
        else:
            hands.draw(state, town)

"""Playing a land, a unit or a spell from the hand, and paying for it."""

from mypy_extensions import i64

from hydra_env.cards import mana, terms
from hydra_env.core import actions, questions
from hydra_env.squads import decisions, formation, hands, refs
from hydra_env.squads.card import HASTE, REINFORCEMENT, Card
from hydra_env.squads.pieces import TOWN_ZONES, Land, Player, Spell
from hydra_env.squads.rules import Face
from hydra_env.squads.state import State


def ask_land(state: State, question: i64, source: i64 = refs.NOTHING) -> None:
    """Offer the lands in hand."""
    decisions.ask(state, question, source)
    for face in state.me().hand:
        if face.card.types & terms.LAND:
            decisions.offer_card(state, refs.PLAY, face)


def has_land(player: Player) -> bool:
    """Whether there is a land in its hand."""
    for face in player.hand:
        if face.card.types & terms.LAND:
            return True
    return False


def play_land(state: State, ref: i64) -> None:
    """Put a land into play, untapped."""
    player = state.me()
    player.lands.append(
        Land(state.new_ref(refs.LAND, player.seat), _take(state, ref), False, False)
    )


def _take(state: State, ref: i64) -> Face:
    player = state.me()
    state.playing = refs.NOTHING
    state.changed = True
    return player.hand.pop(player.place_in_hand(ref))


def can_cast(state: State, card: Card, supply: i64) -> bool:
    """Whether this mana pays for a card, and it has somewhere to go."""
    if card.types & terms.LAND or not mana.covers(supply, card.cost.plain):
        return False
    if card.cost.generic and mana.total(supply) < card.cost.value:
        return False
    if not state.rules.towns or not card.types & terms.CREATURE or _reinforces(state, card):
        return True
    for zone in range(2 * state.rules.piles):
        if _is_free(state.me(), zone):
            return True
    return False


def _reinforces(state: State, card: Card) -> bool:
    return card.keywords & REINFORCEMENT != 0 and len(state.me().squads) > 0


def _is_free(player: Player, zone: i64) -> bool:
    return len(player.piles[zone >> 1]) > 0 and player.squad_at(zone) is None


def tap_for(player: Player, colour: i64) -> None:
    """Tap a land of this colour."""
    for land in player.lands:
        if land.colour == colour and not land.tapped:
            land.tapped = True
            return


def begin(state: State, ref: i64) -> None:
    """Pay a card's coloured mana. It stays in the hand until it has its place."""
    cost = state.in_hand(ref).card.cost
    for colour in cost.pips:
        tap_for(state.me(), colour)
    state.playing = ref
    state.generic = cost.generic


def pay(state: State, action: i64) -> None:
    """Pay one mana of any colour."""
    colour: i64 = 1
    tap_for(state.me(), colour << (action - actions.COLOUR))
    state.generic -= 1


def go_on(state: State) -> None:
    """Ask for the rest of the payment or for the card's place, or else put it there."""
    player, ref = state.me(), state.playing
    card = state.in_hand(ref).card
    if state.generic:
        _ask_payment(state)
    elif not card.types & terms.CREATURE:
        state.stack = [*state.stack, Spell(_take(state, ref), player.seat)]
        _draw_for_it(state)
    elif _reinforces(state, card):
        decisions.ask(state, questions.REINFORCE, ref)
        for squad in player.squads:
            decisions.offer_squad(state, refs.CHOOSE, squad)
    elif state.rules.towns:
        decisions.ask(state, questions.ZONE, ref)
        for zone in range(2 * state.rules.piles):
            if _is_free(player, zone):
                decisions.offer(state, refs.CHOOSE, refs.to(refs.ZONE, player.seat, zone))
    else:
        formation.join_this_turns(state, _take(state, ref))
        _draw_for_it(state)


def _ask_payment(state: State) -> None:
    supply = state.me().mana()
    takes_all = mana.total(supply) == state.generic and not state.rules.ask_always
    decisions.ask(state, questions.PAY_WITH, state.playing, state.generic)
    for kind in range(i64(5)):
        if mana.held(supply, kind) and not (takes_all and state.answers):
            state.answers.append(actions.COLOUR + kind)


def reinforce(state: State, ref: i64) -> None:
    """The unit goes to the bottom of this squad."""
    squad, unit = state.squad(ref), _take(state, state.playing)
    formation.add_to_bottom(state, squad, unit)
    if ref == state.forming and unit.card.keywords & HASTE:
        squad.tapped = False
    _draw_for_it(state, squad.zone >> 1 if state.rules.towns and squad.zone < TOWN_ZONES else -1)


def deploy(state: State, zone: i64) -> None:
    """The unit goes to this free zone of a town."""
    unit = _take(state, state.playing)
    formation.found(state, state.me(), [unit], zone, not unit.card.keywords & HASTE)
    _draw_for_it(state, zone >> 1)


def _draw_for_it(state: State, town: i64 = -1) -> None:
    """Draw from this town, or from a pile that is still to be chosen."""
    if state.turn > 1 or state.active or state.rules.first_player_draws:
        if town < 0:
            state.draws += 1
        else:
            hands.draw(state, town)

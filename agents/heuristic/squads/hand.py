"""The hand, which is also the player's life: what to draw, which land to play, what to discard."""

from typing import Final, final

from mypy_extensions import i64

from agents.heuristic.evaluation.resources import mana_of_kinds
from agents.heuristic.squads import values
from hydra_env.cards import mana, terms
from hydra_env.core import steps
from hydra_env.squads.cards import card
from hydra_env.squads.cards.card import Card
from hydra_env.squads.state.game_state import SquadState
from hydra_env.squads.state.objects import Player

_ENOUGH_LANDS: Final = 3

# A draw.
_NEW_COLOUR: Final = 240
_LATE_COLOUR: Final = 120
_FREED: Final = 60  # for each card in hand that waits for a new colour
_SECOND_LAND: Final = 120
_LIVE: Final = 70
_PATIENCE: Final = 1  # the higher, the less it minds many cards of one colour
_LAST_CHANCE: Final = 900  # a card that cannot be cast, when no other can
_FEW_CHANCES: Final = 300
_DEAD_CARD: Final = 50
_SMALL_TOWN: Final = 15

# Playing a land.
_MANA: Final = 100
_COLOUR: Final = 80
_AWAITED: Final = 30
_LIFE: Final = 20  # for each card by which the hand falls short of `_FULL_LIFE`
_FULL_LIFE: Final = 5
_LAND: Final = 10


@final
class ManaNeeds:
    """A player's lands, in play and in hand, against the cards in its hand."""

    def __init__(self, player: Player) -> None:
        self.in_play: i64 = 0
        for land in player.lands:
            self.in_play += mana.one_of_each(land.colour)
        self.sources: i64 = self.in_play
        self.wanted: i64 = 0  # the coloured mana of all the cards in hand
        self.keywords: i64 = 0
        self.live: i64 = 0  # the cards that its lands will pay for
        held = player.hand + player.side_up
        for instance in held:
            if instance.card.types & terms.LAND:
                self.sources += mana.one_of_each(instance.card.colours)
            else:
                self.wanted = mana.added(self.wanted, instance.card.cost.plain)
                self.keywords |= instance.card.keywords
        self.lands: i64 = mana.total(self.sources)
        for instance in held:
            if not instance.card.types & terms.LAND and pays(self.sources, instance.card):
                self.live += 1


def pays(supply: i64, spell: Card) -> bool:
    """Whether this mana pays for a card."""
    cost = spell.cost
    if not mana.covers(supply, cost.plain):
        return False
    return cost.generic == 0 or mana.total(supply) >= cost.value


def threat(state: SquadState, player: Player) -> i64:
    """The damage that the squads on the table could deal to a player's hand next turn."""
    guards: i64 = 0
    for squad in player.squads:
        if not squad.keywords & card.UNATTACKABLE:
            guards += 1
    total: i64 = 0
    strongest: i64 = 0
    for squad in state.players[1 - player.seat].squads:
        if squad.tapped or squad.keywords & card.GUARD:
            continue
        strongest = max(strongest, squad.power)
        if guards and not state.rules.towns and not squad.keywords & card.FLYING:
            guards -= 1
        else:
            total += squad.power
    if not state.rules.towns or not player.cards_in_piles():
        return total
    through: i64 = 0
    for pile in player.piles:
        if pile:
            through = max(through, strongest - len(pile))
    return through


def _drawn(needs: ManaNeeds, drawn: Card) -> i64:
    """What one more card would add to the hand."""
    sources = mana_of_kinds(needs.sources, drawn.colours)
    wanted = mana_of_kinds(needs.wanted, drawn.colours)
    is_land = drawn.types & terms.LAND != 0
    if is_land and sources == 0:
        return (_NEW_COLOUR if needs.lands < _ENOUGH_LANDS else _LATE_COLOUR) + _FREED * wanted
    if is_land or not pays(needs.sources, drawn):
        live = needs.live
        risk: i64 = _LAST_CHANCE if live == 0 else _FEW_CHANCES if live == 1 else _DEAD_CARD
        return (_SECOND_LAND if is_land and needs.lands < _ENOUGH_LANDS else 0) - risk
    combo = values.stats_value(3, 3, needs.keywords | drawn.keywords)
    combo -= values.stats_value(3, 3, needs.keywords)
    score = _LIVE + values.unit_worth(drawn) // 8 + combo // 2
    return score * (sources + _PATIENCE) // (sources + _PATIENCE + wanted)


def pile_score(state: SquadState, needs: ManaNeeds, pile: i64) -> i64:
    """The mean worth of a draw from an own pile. The seat knows its cards, but not their order."""
    cards = state.active_player().piles[pile]
    size: i64 = len(cards)
    is_opening = state.step == steps.OPENING
    total: i64 = 0
    for instance in cards:
        drawn = instance.card
        if is_opening and needs.lands == 0 and not drawn.types & terms.LAND:
            total += values.unit_worth(drawn) // 8 - 10 * drawn.cost.value
        else:
            total += _drawn(needs, drawn)
    score = total // size
    if state.rules.towns and size <= 4:
        score -= _SMALL_TOWN * (5 - size)
        score -= values.squads_in_town(state.active_player(), pile) + 100 if size == 1 else 0
    return score


def _spendable(state: SquadState, supply: i64) -> i64:
    """How much of this mana the hand and the ready spellcasters could use this turn."""
    player = state.active_player()
    spent: i64 = 0
    generic: i64 = 0
    whole = mana.total(supply)
    for instance in player.hand:
        cost = instance.card.cost
        if not instance.card.types & terms.LAND and mana.covers(supply, cost.plain):
            if spent + cost.value <= whole:
                supply -= cost.plain
                spent += cost.value - cost.generic
                generic += cost.generic
    for squad in player.squads:
        top_unit = squad.units[0].card
        if not squad.tapped and values.ability(top_unit.effect) >= 70:
            spare = mana_of_kinds(supply, top_unit.colours)
            supply -= spare * mana.one_of_each(top_unit.colours)
            spent += spare
    return min(spent + generic, whole)


def land_score(state: SquadState, needs: ManaNeeds, land: Card) -> i64:
    """What playing a land gains, less the life that it costs."""
    player = state.active_player()
    supply = player.mana()
    before = _spendable(state, supply)
    gain = _spendable(state, supply + mana.one_of_each(land.colours)) - before
    wanted = mana_of_kinds(needs.wanted, land.colours)
    score = _MANA * gain
    if mana_of_kinds(needs.in_play, land.colours) == 0:
        score += _COLOUR + _AWAITED * wanted
    elif wanted == 0:
        score -= 20
    if before == 0 and gain:
        score += 200
    elif before:
        score += 20
    life: i64 = len(player.hand) + len(player.side_up) - 1
    score -= _LAND + _LIFE * max(_FULL_LIFE - life, 0)
    danger = threat(state, player)
    if danger == life + 1:
        score -= 400 if before or not gain else 150
    return score


def keep_score(needs: ManaNeeds, kept: Card) -> i64:
    """How much a card in hand would be missed."""
    if kept.types & terms.LAND:
        if mana_of_kinds(needs.sources, kept.colours) > 1:
            return 10
        return 400 if needs.lands == 1 else 40 + 70 * mana_of_kinds(needs.wanted, kept.colours)
    worth = values.unit_worth(kept) // 8
    if pays(needs.in_play, kept):
        return 120 + worth
    return (90 if pays(needs.sources, kept) else 15) + worth


def spare_mana(player: Player, kind: i64) -> i64:
    """How little the hand and the spellcasters need the untapped lands of one colour."""
    spare = 2 * mana.held(player.mana(), kind)
    for instance in player.hand:
        spare -= 2 * mana.held(instance.card.cost.plain, kind)
    for squad in player.squads:
        top_unit = squad.units[0].card
        if top_unit.effect and not squad.tapped:
            spare -= mana.held(top_unit.cost.plain, kind)
    return spare

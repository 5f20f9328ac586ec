"""The hand, which is both life and fuel: what to draw, which land to play and what to discard."""

from typing import Final, final

from mypy_extensions import i64

from agents.heuristic.squads import values
from hydra_env.cards import mana, terms
from hydra_env.core import steps
from hydra_env.squads import card
from hydra_env.squads.card import Card
from hydra_env.squads.pieces import Player
from hydra_env.squads.state import State

_ENOUGH_LANDS: Final = 3


@final
class Needs:
    """A player's lands, in play and in hand, against the cards in its hand."""

    def __init__(self, player: Player) -> None:
        in_play: i64 = 0
        for land in player.lands:
            in_play += mana.one_of_each(land.colour)
        sources = in_play
        wanted: i64 = 0
        keywords: i64 = 0
        for face in player.hand + player.side_up:
            if face.card.types & terms.LAND:
                sources += mana.one_of_each(face.card.colours)
            else:
                wanted = mana.added(wanted, face.card.cost.plain)
                keywords |= face.card.keywords
        self.in_play: i64 = in_play
        self.sources: i64 = sources
        self.lands: i64 = mana.total(sources)
        self.wanted: i64 = wanted  # the coloured mana of all the cards in hand
        self.keywords: i64 = keywords
        live: i64 = 0
        for face in player.hand + player.side_up:
            if not face.card.types & terms.LAND and pays(sources, face.card):
                live += 1
        self.live: i64 = live  # the cards that its lands will pay for


def pays(supply: i64, spell: Card) -> bool:
    """Whether this mana pays for a card."""
    cost = spell.cost
    return mana.covers(supply, cost.plain) and (
        cost.generic == 0 or mana.total(supply) >= cost.value
    )


def _of_colours(packed: i64, colours: i64) -> i64:
    return mana.total(packed & (mana.one_of_each(colours) * mana.MOST_MANA))


def threat(state: State, player: Player) -> i64:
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


def _drawn(needs: Needs, drawn: Card) -> i64:
    """What one more card would add to the hand."""
    sources = _of_colours(needs.sources, drawn.colours)
    wanted = _of_colours(needs.wanted, drawn.colours)
    if drawn.types & terms.LAND:
        if sources == 0:
            return (260 if needs.lands < _ENOUGH_LANDS else 120) + 90 * wanted
        return 20 + 20 * min(wanted - sources, 2) if needs.lands < _ENOUGH_LANDS else 0
    if not pays(needs.sources, drawn):
        return -90 if needs.live == 0 else -20 if needs.live == 1 else 0
    score = 70 + values.unit_worth(drawn) // 8 + (10 if drawn.keywords & ~needs.keywords else 0)
    return score * (sources + 1) // (sources + 1 + wanted)


def pile_score(state: State, needs: Needs, pile: i64) -> i64:
    """The mean worth of a draw from one of its own piles, whose cards it knows but for order."""
    cards = state.me().piles[pile]
    if state.step == steps.OPENING:
        return _opening_pile(state, needs, pile)
    total: i64 = 0
    for face in cards:
        total += _drawn(needs, face.card)
    size: i64 = len(cards)
    score = total // size
    if state.rules.towns and size <= 4:
        score -= 15 * (5 - size) + (_garrison(state.me(), pile) + 100 if size == 1 else 0)
    return score


def _opening_pile(state: State, needs: Needs, pile: i64) -> i64:
    """A starting hand stays with a pile until it has a land of it, and then turns to another."""
    cards = state.me().piles[pile]
    total: i64 = 0
    for face in cards:
        drawn = face.card
        if drawn.types & terms.LAND or needs.lands:
            total += _drawn(needs, drawn)
        else:
            total += values.unit_worth(drawn) // 8 - 10 * drawn.cost.value
    return total // len(cards)


def _garrison(player: Player, town: i64) -> i64:
    total: i64 = 0
    for squad in player.squads:
        if squad.zone >> 1 == town:
            total += values.worth(squad)
    return total


def _spendable(state: State, supply: i64) -> i64:
    """How much of this mana the hand and the ready spellcasters could use this turn."""
    player = state.me()
    spent: i64 = 0
    generic: i64 = 0
    whole = mana.total(supply)
    for face in player.hand:
        cost = face.card.cost
        if not face.card.types & terms.LAND and mana.covers(supply, cost.plain):
            if spent + cost.value <= whole:
                supply -= cost.plain
                spent += cost.value - cost.generic
                generic += cost.generic
    for squad in player.squads:
        hero = squad.units[0].card
        if not squad.tapped and values.ability(hero.effect) >= 70:
            spare = _of_colours(supply, hero.colours)
            supply -= spare * mana.one_of_each(hero.colours)
            spent += spare
    return min(spent + generic, whole)


def land_score(state: State, needs: Needs, land: Card) -> i64:
    """What playing a land gains, less the life that it costs."""
    player = state.me()
    supply = player.mana()
    before = _spendable(state, supply)
    gain = _spendable(state, supply + mana.one_of_each(land.colours)) - before
    wanted = _of_colours(needs.wanted, land.colours)
    score = 100 * gain
    if _of_colours(needs.in_play, land.colours) == 0:
        score += 40 + 30 * wanted
    elif wanted == 0:
        score -= 20
    if before == 0 and gain:
        score += 200
    elif before:
        score += 20
    life: i64 = len(player.hand) + len(player.side_up) - 1
    score -= 10 if life >= 5 else 50 if life == 4 else 110 if life == 3 else 250 - 30 * life
    danger = threat(state, player)
    if danger == life + 1:
        score -= 400 if before or not gain else 150
    return score


def keep_score(needs: Needs, kept: Card) -> i64:
    """How much a card in hand would be missed."""
    if kept.types & terms.LAND:
        if _of_colours(needs.sources, kept.colours) > 1:
            return 10
        return 400 if needs.lands == 1 else 40 + 70 * _of_colours(needs.wanted, kept.colours)
    worth = values.unit_worth(kept) // 8
    if pays(needs.in_play, kept):
        return 120 + worth
    return (90 if pays(needs.sources, kept) else 15) + worth


def spare_mana(player: Player, kind: i64) -> i64:
    """How little the hand and the spellcasters need the untapped lands of one colour."""
    spare = 2 * mana.held(player.mana(), kind)
    for face in player.hand:
        spare -= 2 * mana.held(face.card.cost.plain, kind)
    for squad in player.squads:
        hero = squad.units[0].card
        if hero.effect and not squad.tapped:
            spare -= mana.held(hero.cost.plain, kind)
    return spare

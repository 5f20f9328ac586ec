"""Payments against brute force: does one strand a spell that another payment would have kept?

A source is a list of the mana that it could make, such as `["R", "G"]` or `["CC"]`. A cost is its
symbols, each the letters that pay it, and its generic mana. This audits whole heuristic games:

    python -m tests.hydra_env.engine.casting.brute_force_payments 300 hydra duel
"""

import sys
from collections import Counter
from itertools import combinations, product
from typing import NamedTuple

import agents
import hydra_env
from hydra_env.cards import mana, terms
from hydra_env.engine.casting import aids, costs
from hydra_env.engine.casting.payment import is_mana_source, mana_options
from hydra_env.engine.state.objects import Permanent


class Cost(NamedTuple):
    symbols: tuple[str, ...]
    generic: int
    taps: object = None  # the key of a source that it taps, which so cannot pay


def remainders(made, symbols, generic):
    """Each mana that could be left of `made`."""
    if not symbols:
        kept = len(made) - generic
        return {"".join(sorted(each)) for each in combinations(made, kept)} if kept >= 0 else set()
    return {
        left
        for kind in set(made) & set(symbols[0])
        for left in remainders(made.replace(kind, "", 1), symbols[1:], generic)
    }


def leftovers(pool, ways, cost):
    """Each pool that could be left after all these sources have been tapped for a cost."""
    made = {""}
    for each in ways:
        made = {"".join(sorted(so_far + way)) for so_far in made for way in each}
    return {left for each in made for left in remainders(pool + each, cost.symbols, cost.generic)}


def is_payable(pool, sources, cost):
    if cost.taps is not None and cost.taps not in sources:
        return False
    ways = [each for key, each in sources.items() if key != cost.taps]
    most = len(pool) + sum(max(map(len, each)) for each in ways)
    if most < len(cost.symbols) + cost.generic:
        return False
    return any(
        len(made := pool + "".join(choice)) >= len(cost.symbols) + cost.generic
        and remainders(made, cost.symbols, len(made) - len(cost.symbols))
        for choice in product(*ways)
    )


def payments(pool, sources, cost, special=()):
    """The pool and the untapped sources after each payment that taps nothing needless."""
    tried = set()
    for size in range(len(cost.symbols) + cost.generic + 1):
        for tapped in combinations(sources, size):
            ways = [sources[key] for key in tapped]
            kinds = sorted(repr((sources[key], key in special and key)) for key in tapped)
            if str(kinds) in tried:
                continue
            tried.add(str(kinds))
            rest = {key: each for key, each in sources.items() if key not in tapped}
            for left in leftovers(pool, ways, cost):
                yield left, rest


def payable(pool, sources, uses):
    return {name for name, cost in uses.items() if is_payable(pool, sources, cost)}


def stranded(before, after, cost, uses):
    """What another payment would have kept payable, beside all that this one kept."""
    kept = payable(*after, uses)
    special = {each.taps for each in uses.values()}
    others = (payable(*each, uses) for each in payments(*before, cost, special))
    return set().union(*(each - kept for each in others if each >= kept))


def cost_of(price, generic=None, taps=None):
    symbols = tuple(mana.unpack(mana.one_of_each(pip)) for pip in price.pips)
    return Cost(symbols, price.generic if generic is None else generic, taps)


def _means(state, seat):
    player = state.players[seat]
    sources = {
        each.id: [mana.unpack(way) for way in mana_options(state, each)]
        for each in player.battlefield
        if is_mana_source(each)
    }
    return mana.unpack(player.pool), sources


def _total(pool, sources):
    return len(pool) + sum(max(map(len, ways)) for ways in sources.values())


def _uses(state, seat, sources):
    """Every card in hand, whatever its timing and targets, and every ability on the battlefield."""
    player = state.players[seat]
    uses = {
        ("spell", card.card.name): cost_of(
            card.card.cost, max(card.card.cost.generic + costs.surcharge(state, card), 0)
        )
        for card in player.hand
        if not card.types & terms.LAND
    }
    for each in player.battlefield:
        for index, ability in enumerate(each.text.activated):
            taps = each.id if ability.cost.tap and each.id in sources else None
            if taps or aids.can_pay_own_costs(each, ability):
                uses["ability", each.id, index] = cost_of(ability.cost.mana, taps=taps)
    return uses


def _price(state, move):
    """The mana cost that a move has just paid, and the source that could not help to pay it."""
    if move.startswith("call "):
        return mana.mana(move.removeprefix("call ")), None
    if not state.stack or state.stack[-1].ability.trigger is not None or move in ("pass", "no"):
        return None, None
    spell = state.stack[-1]
    if spell.source is None:
        is_kicked = spell.status & terms.KICKED
        return spell.card.kicked_cost if is_kicked else costs.mana_to_cast(spell), None
    is_tapped = spell.ability.cost.tap and isinstance(spell.source, Permanent)
    return spell.ability.cost.mana, spell.source.id if is_tapped else None


def audit(preset, seed):
    """For each payment for a spell, an ability or a call in one game, the spells it strands."""
    game, agent = hydra_env.new_game(preset, seed, ask="always"), agents.load("heuristic", seed)
    while not game.is_over:
        seat, action = game.player, agent.act(game)
        move = next(text for text, number in game.moves().items() if number == action)
        earlier = game.clone().state
        game.apply(action)
        price, barred = _price(game.state, move)
        if price is None:
            continue
        (pool, sources), after = _means(earlier, seat), _means(game.state, seat)
        sources.pop(barred, None)
        spent = _total(pool, sources) - _total(*after)
        is_whole = {each.id for each in game.state.players[seat].battlefield} >= set(sources)
        if spent > 0 and spent >= len(price.pips) and is_whole:
            uses = _uses(game.state, seat, sources)
            if move.startswith("call "):  # the card that it drew was not yet known
                known = _uses(earlier, seat, sources)
                uses = {name: cost for name, cost in uses.items() if name in known}
            lost = stranded((pool, sources), after, cost_of(price, spent - len(price.pips)), uses)
            yield [name[1] for name in lost if name[0] == "spell"]


if __name__ == "__main__":
    for preset in sys.argv[2:]:
        counts = Counter()
        for seed in range(int(sys.argv[1])):
            for spells in audit(preset, seed):
                counts.update(payments=1, stranding=bool(spells))
                if spells:
                    print(f"{preset}, seed {seed}: {', '.join(spells)}")
        print(f"{preset}: {counts['stranding']} of {counts['payments']} payments strand a spell")

"""Priority: which land to play, and which spells and abilities are worth their mana now."""

from typing import Final, final

from mypy_extensions import i64

from agents.heuristic.casting import mental_magic
from agents.heuristic.casting.lands import best_land, is_land_drop, lands_to_spare, returns_a_land
from agents.heuristic.casting.planner import Planner, cost_of, spell_from
from agents.heuristic.casting.windows import (
    BLOCKED,
    FIRST_MAIN,
    MAIN,
    THEIR_COMBAT,
    THEIR_END,
    is_timely,
    window_of,
    windows_for,
    windows_to_try,
)
from agents.heuristic.combat.ninjutsu import has_way_in, ninja_in_hand
from agents.heuristic.evaluation import purposes
from agents.heuristic.evaluation.crowds import largest_crowd
from agents.heuristic.evaluation.evaluator import Evaluator
from agents.heuristic.evaluation.resources import Resources
from agents.heuristic.evaluation.sketch import is_sketched
from agents.heuristic.trials.trial import Trial, has_sketched_abilities, needs_trial
from agents.heuristic.weights import WIN
from hydra_env.cards import mana, terms
from hydra_env.cards.mana import Mana
from hydra_env.cards.model import Ability, EffectKind
from hydra_env.core import actions
from hydra_env.engine.casting import card_abilities, costs
from hydra_env.engine.casting.autotap import sources_for
from hydra_env.engine.casting.payment import ManaSupply
from hydra_env.engine.state import objects
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import GameObject, Permanent, Spell
from hydra_env.variants.formats.edh import Generals
from hydra_env.variants.formats.mental import NamedCards, names_in

_MOST_PLAYS: Final = 10  # among which the best set is looked for
_MOST_NAMES: Final = 3  # tried for a card of Mental Magic: this many answers, and as many others
_NAME_SHARE: Final = 40  # of the worth of its best name, which casting it as another has to beat
_STRIDE: Final = 7
DECISIVE: Final = WIN // 8


@final
class Play:
    """A spell or an activation that is worth its cost."""

    def __init__(self, thing: GameObject, spell: Spell, gain: i64) -> None:
        self.thing = thing
        self.index = spell.index  # which of a permanent's abilities
        self.gain = gain
        self.cost: Mana = cost_of(spell)
        self.extra = self.cost.x * spell.x  # generic mana
        self.urge: i64 = 100  # the share of its gain that counts when plays compete for mana
        self.bonus: i64 = 0  # and what is added then
        self.waits = False  # its mana is kept for a later window
        self.chosen = False


def choose_play(state: State, evaluator: Evaluator, rainbow: Play | None) -> GameObject | None:
    """What to play, cast or activate, or `None` to pass. A Rainbow competes for the mana."""
    window = window_of(state)
    if not window or not state.candidates or _is_routine_of_a_crowd(state):
        return None if rainbow is None else rainbow.thing
    lands = [card for card in state.candidates if is_land_drop(card)]
    names = None if state.rules.deck.played_as_printed else names_in(state)
    if len(lands) > 0 and not evaluator.is_all_sketched(state.rules):
        lands = lands_to_spare(state, lands)
    if lands and names is not None:
        land = mental_magic.land_to_play(state, evaluator, names, lands)
        if land is not None:
            return land
    elif lands:
        land = lands[0] if len(lands) == 1 else best_land(state, evaluator, lands)
        if evaluator.is_all_sketched(state.rules) or not returns_a_land(land):
            return land
        first = _spell_or_ability(state, evaluator, window, names, rainbow)
        return land if first is None and not window & FIRST_MAIN else first
    return _spell_or_ability(state, evaluator, window, names, rainbow)


def _spell_or_ability(
    state: State, evaluator: Evaluator, window: i64, names: NamedCards | None, rainbow: Play | None
) -> GameObject | None:
    planner: Planner | None = None
    trial: Trial | None = None
    plays: list[Play] = []
    is_all_sketched = evaluator.is_all_sketched(state.rules)
    tries_all = needs_trial(state, evaluator)
    for thing in _in_order_of_trial(state):
        play: Play | None = None
        if is_all_sketched and _needs_aids(state, thing):
            continue
        if not is_all_sketched and names is None and (tries_all or _is_for_trial(state, thing)):
            if _suits_trial(state, evaluator, thing, window):
                planner = planner or Planner(state, evaluator, 0)
                trial = trial or Trial(state, evaluator)
                play = _plan_by_trial(planner, trial, thing, window)
        elif isinstance(thing, Permanent):
            if planner is not None and planner.is_crowded and planner.is_spent():
                break
            for ability in thing.text.activated:
                if is_timely(ability, window):
                    planner = planner or Planner(state, evaluator, 0)
                    play = best_activation(planner, thing, window)
                    break
        elif thing.types & terms.ABILITY:
            planner = planner or Planner(state, evaluator, 0)
            play = best_activation(planner, card_abilities.card_behind(state, thing), window)
            if play is not None:
                play.thing = thing
        elif names is not None:
            if not is_land_drop(thing):
                planner = planner or Planner(state, evaluator, 0)
                play = _plan_named(planner, names, thing, window)
        else:
            bits = evaluator.rate(thing.info).purpose
            if windows_for(thing.card.spell, bits, _is_instant(thing)) & window:
                planner = planner or Planner(state, evaluator, 0)
                play = _plan_cast(planner, thing, window)
        if play is not None and play.gain > 0:
            play.gain = max(play.gain * play.urge // 100 + play.bonus, 1)
            _insert(plays, play)
    if planner is None or not plays:
        return None if rainbow is None else rainbow.thing
    if rainbow is not None:
        _insert(plays, rainbow)
    if window & FIRST_MAIN and not is_all_sketched:
        plays = _with_ninjutsu(planner, plays)
    return _first_of_best(planner.supply, plays)


def _with_ninjutsu(planner: Planner, plays: list[Play]) -> list[Play]:
    """If an attacker will get through, a Ninja is not cast, and competes for its price instead."""
    ninja = ninja_in_hand(planner.evaluator, planner.supply)
    if ninja is None or plays[0].gain >= DECISIVE or not has_way_in(planner.board):
        return plays
    plays = [each for each in plays if each.thing.number != ninja.card.number]
    waiting = Play(ninja.card, spell_from(ninja.card, planner.seat), ninja.gain)
    waiting.cost, waiting.waits = ninja.price, True
    _insert(plays, waiting)
    return plays


def _is_routine_of_a_crowd(state: State) -> bool:
    """Whether an ability with no target tops the stack. A crowd has hundreds of those in a turn."""
    if not state.stack or state.stack[-1].source is None or state.stack[-1].targets:
        return False
    return largest_crowd(state) > 0


def _in_order_of_trial(state: State) -> list[GameObject]:
    """The candidates. With a crowd: the cards, and then one permanent of each name.

    Only the first few of those permanents are tried, so the one to begin with changes by the step.
    """
    if not largest_crowd(state):
        return state.candidates
    cards = [each for each in state.candidates if not isinstance(each, Permanent)]
    by_name = {each.number: each for each in state.candidates if isinstance(each, Permanent)}
    permanents: list[GameObject] = list(by_name.values())
    first = (state.turn * _STRIDE + state.step) * _STRIDE % max(len(permanents), 1)
    return cards + permanents[first:] + permanents[:first]


def _needs_aids(state: State, card: GameObject) -> bool:
    """Whether a card is offered only because something like a Signet could help to pay for it."""
    if not state.static_kinds & terms.MANA_AIDS or state.static_kinds & terms.AIMED_DISCOUNT:
        return False
    if isinstance(card, Permanent) or card.types & (terms.ABILITY | terms.LAND):
        return False
    extra = costs.surcharge(state, card)
    for add_on in state.add_ons:
        if isinstance(add_on, Generals) and card.zone == terms.EXILE:
            extra += add_on.tax(card)
    supply = ManaSupply(state, state.players[state.asked])
    return state.rules.deck.played_as_printed and not supply.can_pay(
        costs.mana_to_cast(card), extra
    )


def _is_for_trial(state: State, thing: GameObject) -> bool:
    if isinstance(thing, Permanent) or thing.types & terms.ABILITY:
        return not has_sketched_abilities(state, thing)
    if isinstance(thing, objects.Play) or not is_sketched(thing.card):
        return True
    if any(effect.kind is EffectKind.ADD_MANA for effect in thing.card.spell.modes[0].effects):
        return True
    return state.static_kinds & terms.PAYS_WITH != 0 or _needs_aids(state, thing)


def _suits_trial(state: State, evaluator: Evaluator, thing: GameObject, window: i64) -> bool:
    if isinstance(thing, Permanent) or thing.types & terms.ABILITY:
        for ability in costs.abilities_of(state, thing):
            bits = purposes.of_ability(ability)
            if (
                not ability.yields
                and windows_to_try(ability, bits, not ability.as_sorcery) & window
            ):
                return True
        return False
    if isinstance(thing, objects.Play) and thing.name == "sneak":
        return True
    bits, is_instant = evaluator.rate(thing.info).purpose, costs.has_flash(state, thing)
    return (
        not is_land_drop(thing) and windows_to_try(thing.card.spell, bits, is_instant) & window != 0
    )


def _plan_by_trial(planner: Planner, trial: Trial, thing: GameObject, window: i64) -> Play:
    weights, rating = planner.evaluator.weights, planner.evaluator.rate(thing.info)
    gain = trial.gain(planner.state.candidates.index(thing))
    play = Play(thing, spell_from(thing, planner.seat), gain)
    play.cost, play.extra = mana.FREE, trial.spent
    if isinstance(thing, Permanent) or thing.types & terms.ABILITY:
        play.urge = weights.ability_urge
        return play
    price = costs.mana_to_cast(thing)
    if price.value <= trial.spent and planner.supply.can_pay(price, trial.spent - price.value):
        play.cost, play.extra = price, trial.spent - price.value
    if thing.zone == terms.HAND and len(planner.player.hand) <= planner.state.rules.hand_limit:
        is_removal = rating.purpose & purposes.HARMS and not thing.types & terms.PERMANENT
        play.gain -= (
            weights.removal if is_removal else min(rating.hold_value, weights.removal)
        ) // 2
    if thing.card.text.makes:
        play.gain += _fixing(planner, thing.card.text.makes)
    return _prioritized(planner, play, window)


def _is_instant(card: GameObject) -> bool:
    return card.types & terms.INSTANT != 0 or card.keywords & terms.FLASH != 0


def _insert(plays: list[Play], play: Play) -> None:
    at: i64 = len(plays)
    while at > 0 and plays[at - 1].gain < play.gain:
        at -= 1
    plays.insert(at, play)
    if len(plays) > _MOST_PLAYS:
        plays.pop()


def _plan_cast(planner: Planner, card: GameObject, window: i64) -> Play:
    rating = planner.evaluator.rate(card.info)
    spell = spell_from(card, planner.seat)
    planner.card = card if card.zone == terms.HAND else None
    generals = planner.board.generals
    if generals is not None and card.zone == terms.EXILE:
        spell.tax = generals.tax(card)
    gain = planner.best_mode(planner.board, spell)
    if len(planner.player.hand) <= planner.state.rules.hand_limit or card.zone != terms.HAND:
        gain -= rating.hold_value
    if card.card.text.makes:
        gain += _fixing(planner, card.card.text.makes)
    play = Play(card, spell, gain)
    extra = play.extra + costs.surcharge(planner.state, card) + spell.tax
    play.extra = max(extra, -play.cost.generic)
    return _prioritized(planner, play, window)


def _prioritized(planner: Planner, play: Play, window: i64) -> Play:
    """Set whether a spell waits for a later window, and how it competes for the mana."""
    card, gain = play.thing, play.gain
    rating = planner.evaluator.rate(card.info)
    if window & MAIN and gain < DECISIVE:
        if _is_instant(card):
            play.waits = rating.purpose & purposes.ADDS_CREATURE != 0 and not window & BLOCKED
        else:
            play.waits = window & FIRST_MAIN != 0 and rating.after_combat
    weights = planner.evaluator.weights
    play.bonus = weights.tempo * (play.cost.value + play.extra)
    play.bonus += rating.hold_value * weights.answer_urge // 100
    if play.waits:
        play.urge = weights.waiting_urge
    elif not card.types & terms.CREATURE and not rating.purpose & ~purposes.DRAWS:
        play.urge = weights.errand_urge
    return play


def _best_name(planner: Planner, names: NamedCards, card: GameObject, window: i64) -> Play | None:
    """The best play of a card of Mental Magic, among the best names that suit the window."""
    state, evaluator = planner.state, planner.evaluator
    best: Play | None = None
    answers: i64 = 0
    others: i64 = 0
    for info in mental_magic.ranked_names(evaluator, names, card):
        rating = evaluator.rate(info)
        if (answers if rating.hold_value else others) == _MOST_NAMES:
            continue
        named = GameObject(info, terms.HAND, planner.seat)
        if not windows_for(info.card.spell, rating.purpose, _is_instant(named)) & window:
            continue
        if not costs.can_cast(state, named, planner.supply):
            continue
        answers += 1 if rating.hold_value else 0
        others += 0 if rating.hold_value else 1
        planner.evaluations = 0
        play = _plan_cast(planner, named, window)
        if len(planner.player.hand) <= state.rules.hand_limit:
            play.gain += rating.hold_value  # it is the card that is used up, whatever its name
        if best is None or play.gain > best.gain:
            best = play
    return best


def _plan_named(planner: Planner, names: NamedCards, card: GameObject, window: i64) -> Play | None:
    play = _best_name(planner, names, card, window)
    if play is not None:
        worth = mental_magic.card_worth(planner.evaluator, names, card)
        play.gain -= worth * _NAME_SHARE // 100 if window & MAIN else worth * 3 // 4
        play.thing = card
        play.waits = False
    return play


def choose_name(state: State, evaluator: Evaluator) -> GameObject:
    """What the card of Mental Magic that is being cast is cast as."""
    names, card = names_in(state), state.source
    if names is not None and card is not None:
        play = _best_name(Planner(state, evaluator, 0), names, card, window_of(state))
        for candidate in state.candidates:
            if play is not None and candidate.number == play.thing.number:
                return candidate
    return state.candidates[0]


def _fixing(planner: Planner, kinds: i64) -> i64:
    """What one more source of mana does for the spells in hand."""
    resources = Resources(planner.state, planner.evaluator, planner.seat)
    each, total = resources.each, resources.total
    after = resources.hand_value(each + mana.one_of_each(kinds), total + 1)
    return (after - resources.hand_value(each, total)) * resources.weights.fixing_share // 100


def best_activation(planner: Planner, source: GameObject, window: i64 = 0) -> Play | None:
    """The best of the abilities that a permanent or a card can activate now."""
    state = planner.state
    window = window or window_of(state)
    planner.card = None
    best: Play | None = None
    timing = costs.SORCERY_TIME if window & MAIN else costs.INSTANT_TIME
    if isinstance(source, Permanent):
        abilities = source.text.activated
    else:
        abilities = costs.abilities_of(state, source)
    for index in range(min(i64(len(abilities)), actions.MODES)):
        ability = abilities[index]
        if not is_timely(ability, window):
            continue
        if state.static_kinds & terms.MANA_AIDS and planner.evaluator.is_all_sketched(state.rules):
            if not planner.supply.can_pay(ability.cost.mana):
                continue
        if costs.can_activate(state, source, ability, planner.supply, timing):
            spell = Spell(source.info, planner.seat, ability, source, 0)
            spell.index = index
            gain = planner.best_mode(planner.board, spell) - _patience(planner, ability, window)
            if source.zone == terms.HAND:
                gain -= Resources(state, planner.evaluator, planner.seat).worth(source)
            if best is None or gain > best.gain:
                best = Play(source, spell, gain)
                best.urge = planner.evaluator.weights.ability_urge
    return best


def _patience(planner: Planner, ability: Ability, window: i64) -> i64:
    """What a tap ability must gain now, or else be kept for a later window."""
    if not ability.cost.tap or ability.cost.sacrifice_this or ability.as_sorcery:
        return 0
    if window == THEIR_END or window == THEIR_COMBAT:
        return 0
    if not purposes.of_ability(ability) & (purposes.HARMS | purposes.TAPS | purposes.BURNS):
        return 0
    return planner.evaluator.weights.patience


def _best_set(plays: list[Play], start: i64, each: i64, total: i64, mark: bool) -> i64:
    """The most that can be gained from the plays from `start` on. `mark` notes which."""
    best: i64 = 0
    first: i64 = -1
    for at in range(start, i64(len(plays))):
        play = plays[at]
        spent = play.cost.value + play.extra
        if spent <= total and mana.covers(each, play.cost.plain):
            rest = _best_set(plays, at + 1, each - play.cost.plain, total - spent, False)
            if play.gain + rest > best:
                best, first = play.gain + rest, at
    if mark and first >= 0:
        play = plays[first]
        play.chosen = True
        spent = play.cost.value + play.extra
        _best_set(plays, first + 1, each - play.cost.plain, total - spent, True)
    return best


def _adventures_first(card: GameObject, plays: list[Play]) -> bool:
    """Whether a card's Adventure is chosen too, after which the card can still be cast."""
    for play in plays:
        way = play.thing
        if play.chosen and isinstance(way, objects.Play) and way.name == "adventure":
            if way.real is card and not play.waits:
                return True
    return False


def _first_of_best(supply: ManaSupply, plays: list[Play]) -> GameObject | None:
    """The first play of the best affordable set: one whose payment leaves the others' colours."""
    if len(plays) == 1 or plays[0].gain >= DECISIVE:
        return None if plays[0].waits else plays[0].thing
    _best_set(plays, 0, supply.each, supply.total, True)
    needed: i64 = 0
    for play in plays:
        needed += play.cost.plain if play.chosen else 0
    fallback: GameObject | None = None
    for play in plays:
        if not play.chosen or play.waits or _adventures_first(play.thing, plays):
            continue
        if needed == play.cost.plain:
            return play.thing
        left = supply.each
        card = None if isinstance(play.thing, Permanent) else play.thing
        for source in sources_for(supply, play.cost, play.extra, card):
            left -= mana.min_of_each(left, mana.one_of_each(source.text.makes))
        if mana.covers(left, needed - play.cost.plain):
            return play.thing
        fallback = fallback or play.thing
    return fallback

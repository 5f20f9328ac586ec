"""Priority: which land to play, and which spells and abilities are worth their mana now."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from agents.heuristic.casting import mental_magic
from agents.heuristic.casting.planner import NEVER, Trial, cost_of, imagined
from agents.heuristic.evaluation import card_profile
from agents.heuristic.evaluation.card_profile import purpose_of
from agents.heuristic.evaluation.evaluator import Evaluator
from agents.heuristic.evaluation.resources import (
    Resources,
    colours_of,
    comes_untapped,
    is_mana_land,
)
from agents.heuristic.weights import WIN
from hydra_env.cards import mana, terms
from hydra_env.cards.mana import Mana
from hydra_env.cards.model import Ability
from hydra_env.core import actions, steps
from hydra_env.engine.casting import card_abilities, costs
from hydra_env.engine.casting.autotap import sources_for
from hydra_env.engine.casting.payment import ManaSupply
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import GameObject, Permanent, Spell
from hydra_env.variants.formats.edh import TAX
from hydra_env.variants.formats.mental import NamedCards, names_in

# Moments, as bits.
FIRST_MAIN: Final = 1 << 0
SECOND_MAIN: Final = 1 << 1
RESPONSE: Final = 1 << 2  # to an opponent's spell or ability
THEIR_COMBAT: Final = 1 << 3  # before attackers
ATTACKED: Final = 1 << 4
BLOCKED: Final = 1 << 5
THEIR_END: Final = 1 << 6
MAIN: Final = FIRST_MAIN | SECOND_MAIN

_MOST_PLAYS: Final = 10  # among which the best set is looked for
_MOST_NAMES: Final = 3  # tried for a card of Mental Magic: so many answers, and so many others
_NAME_SHARE: Final = 40  # of the worth of its best name, which casting it as another has to beat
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
        self.waits = False  # its mana is kept, for a better moment
        self.chosen = False


def moment_of(state: State) -> i64:
    """The moment at which the seat has priority, or 0 if it is none to act in."""
    seat, step = state.asked, state.step
    if state.stack:
        return RESPONSE if (state.players[seat].opponents >> state.stack[-1].controller) & 1 else 0
    if step == steps.BLOCKERS:
        return BLOCKED
    if step == steps.MAIN and state.rules.automaton_seat >= 0:
        # The Hydra springs no surprise, so tricks need not wait, and its turn has one window.
        return BLOCKED | (FIRST_MAIN if state.is_active(seat) else THEIR_COMBAT | THEIR_END)
    if state.is_active(seat):
        if step == steps.MAIN:
            return FIRST_MAIN
        return SECOND_MAIN if step == steps.SECOND_MAIN else 0
    if step == steps.ATTACKERS:
        return ATTACKED if state.in_combat else 0
    if step == steps.COMBAT:
        return THEIR_COMBAT
    return THEIR_END if step == steps.END else 0


def _moments_for(ability: Ability, bits: i64, is_instant: bool) -> i64:
    """When a spell or ability with this purpose is worth a thought."""
    if not is_instant:
        return MAIN
    moments: i64 = 0
    if bits & card_profile.COUNTERS:
        moments |= RESPONSE
    if bits & (card_profile.TRICK | card_profile.ENABLES):
        moments |= RESPONSE | BLOCKED
    if bits & card_profile.ENABLES:
        moments |= FIRST_MAIN | ATTACKED
    if bits & card_profile.TAPS:
        moments |= FIRST_MAIN | THEIR_COMBAT | ATTACKED
    if bits & (card_profile.HARMS | card_profile.BURNS | card_profile.HELPS):
        moments |= MAIN | RESPONSE | ATTACKED | BLOCKED | THEIR_END
    if bits & card_profile.RECRUITS:
        moments |= MAIN | ATTACKED | THEIR_END
    if ability.cost.sacrifice_this:
        moments |= MAIN | RESPONSE | BLOCKED
    return moments or SECOND_MAIN | THEIR_END


def choose_play(state: State, judge: Evaluator, rainbow: Play | None) -> GameObject | None:
    """What to play, cast or activate, or `None` to pass. A Rainbow competes for the mana."""
    moment = moment_of(state)
    if not moment or not state.candidates:
        return None if rainbow is None else rainbow.thing
    lands = [card for card in state.candidates if _is_land_drop(card)]
    names = None if state.rules.deck.played_as_printed else names_in(state)
    if lands and names is not None:
        land = mental_magic.land_to_lay(state, judge, names, lands)
        if land is not None:
            return land
    elif lands:
        return lands[0] if len(lands) == 1 else _best_land(state, judge, lands)
    trial: Trial | None = None
    plays: list[Play] = []
    for thing in state.candidates:
        play: Play | None = None
        if isinstance(thing, Permanent):
            for ability in thing.text.activated:
                if _is_timely(ability, moment):
                    trial = trial or Trial(state, judge, 0)
                    play = best_activation(trial, thing, moment)
                    break
        elif thing.types & terms.ABILITY:
            trial = trial or Trial(state, judge, 0)
            play = best_activation(trial, card_abilities.card_behind(state, thing), moment)
            if play is not None:
                play.thing = thing
        elif names is not None:
            if not _is_land_drop(thing):
                trial = trial or Trial(state, judge, 0)
                play = _naming(trial, names, thing, moment)
        else:
            bits = judge.appraise(thing.info).purpose
            if _moments_for(thing.card.spell, bits, _is_instant(thing)) & moment:
                trial = trial or Trial(state, judge, 0)
                play = _casting(trial, thing, moment)
        if play is not None and play.gain > 0:
            play.gain = max(play.gain * play.urge // 100 + play.bonus, 1)
            _insert(plays, play)
    if trial is None or not plays:
        return None if rainbow is None else rainbow.thing
    if rainbow is not None:
        _insert(plays, rainbow)
    return _first_of_best(trial.supply, plays)


def _is_land_drop(card: GameObject) -> bool:
    return card.zone == terms.HAND and card.types & terms.LAND != 0


def _is_instant(card: GameObject) -> bool:
    return card.types & terms.INSTANT != 0 or card.keywords & terms.FLASH != 0


def _is_timely(ability: Ability, moment: i64) -> bool:
    if ability.yields:
        return False
    return _moments_for(ability, purpose_of(ability), not ability.as_sorcery) & moment != 0


def _insert(plays: list[Play], play: Play) -> None:
    at: i64 = len(plays)
    while at > 0 and plays[at - 1].gain < play.gain:
        at -= 1
    plays.insert(at, play)
    if len(plays) > _MOST_PLAYS:
        plays.pop()


def _best_land(state: State, judge: Evaluator, lands: list[GameObject]) -> GameObject:
    """The land that casts the most now; then one that enters tapped, then a new colour."""
    resources = Resources(state, judge, state.asked)
    supply = ManaSupply(state, resources.player)
    best, best_value = lands[0], i64(NEVER)
    for land in lands:
        more = mana.one_of_each(colours_of(land.card))
        if not is_mana_land(land):
            value = -2000
        elif comes_untapped(state, land):
            value = 10 * resources.castable(supply.each + more, supply.total + 1)
            value += resources.answers(supply.each + more, supply.total + 1)
        elif land.card.text.events & terms.ENTERS and not supply.total:
            value = -1000  # it may ask for mana
        else:
            value = 10 * resources.castable(supply.each, supply.total) + 200
        value += resources.promise(supply.each + more, supply.total + 2)
        if value > best_value:
            best, best_value = land, value
    return best


def _casting(trial: Trial, card: GameObject, moment: i64) -> Play:
    known = trial.judge.appraise(card.info)
    spell = imagined(card, trial.seat)
    trial.card = card if card.zone == terms.HAND else None
    generals = trial.sketch.generals
    if generals is not None and card.zone == terms.EXILE:
        spell.tax = TAX * generals.casts[trial.seat]
    gain = trial.best_mode(trial.sketch, spell)
    if len(trial.player.hand) <= trial.state.rules.hand_limit or card.zone != terms.HAND:
        gain -= known.reserve
    if card.card.text.makes:
        gain += _fixing(trial, card.card.text.makes)
    play = Play(card, spell, gain)
    extra = play.extra + costs.surcharge(trial.state, card) + spell.tax
    play.extra = max(extra, -play.cost.generic)
    if moment & MAIN and gain < DECISIVE:
        if _is_instant(card):
            play.waits = known.purpose & card_profile.RECRUITS != 0 and not moment & BLOCKED
        else:
            play.waits = moment & FIRST_MAIN != 0 and known.after_combat
    weights = trial.judge.weights
    play.bonus = weights.tempo * (play.cost.value + play.extra)
    play.bonus += known.reserve * weights.answer_urge // 100
    if play.waits:
        play.urge = weights.waiting_urge
    elif not card.types & terms.CREATURE and not known.purpose & ~card_profile.DRAWS:
        play.urge = weights.errand_urge
    return play


def _best_name(trial: Trial, names: NamedCards, card: GameObject, moment: i64) -> Play | None:
    """The best play of a card of Mental Magic, among the dearest names that suit the moment."""
    state, judge = trial.state, trial.judge
    best: Play | None = None
    answers: i64 = 0
    others: i64 = 0
    for info in mental_magic.ranked_names(judge, names, card):
        known = judge.appraise(info)
        if (answers if known.reserve else others) == _MOST_NAMES:
            continue
        named = GameObject(info, terms.HAND, trial.seat)
        if not _moments_for(info.card.spell, known.purpose, _is_instant(named)) & moment:
            continue
        if not costs.can_cast(state, named, trial.supply):
            continue
        answers += 1 if known.reserve else 0
        others += 0 if known.reserve else 1
        trial.trials = 0
        play = _casting(trial, named, moment)
        if len(trial.player.hand) <= state.rules.hand_limit:
            play.gain += known.reserve  # it is the card that is used up, whatever its name
        if best is None or play.gain > best.gain:
            best = play
    return best


def _naming(trial: Trial, names: NamedCards, card: GameObject, moment: i64) -> Play | None:
    play = _best_name(trial, names, card, moment)
    if play is not None:
        worth = mental_magic.card_worth(trial.judge, names, card)
        play.gain -= worth * _NAME_SHARE // 100 if moment & MAIN else worth * 3 // 4
        play.thing = card
        play.waits = False
    return play


def choose_name(state: State, judge: Evaluator) -> GameObject:
    """What the card of Mental Magic that is being cast is cast as."""
    names, card = names_in(state), state.source
    if names is not None and card is not None:
        play = _best_name(Trial(state, judge, 0), names, card, moment_of(state))
        for candidate in state.candidates:
            if play is not None and candidate.number == play.thing.number:
                return candidate
    return state.candidates[0]


def _fixing(trial: Trial, kinds: i64) -> i64:
    """What one more source of mana does for the spells in hand."""
    resources = Resources(trial.state, trial.judge, trial.seat)
    each, total = resources.each, resources.total
    gain = resources.promise(each + mana.one_of_each(kinds), total + 1)
    return (gain - resources.promise(each, total)) * trial.judge.weights.fixing_share // 100


def best_activation(trial: Trial, source: GameObject, moment: i64 = 0) -> Play | None:
    """The best of the abilities that a permanent or a card can activate now."""
    state = trial.state
    moment = moment or moment_of(state)
    trial.card = None
    best: Play | None = None
    timing = costs.SORCERY_TIME if moment & MAIN else costs.INSTANT_TIME
    abilities = (
        source.text.activated
        if isinstance(source, Permanent)
        else costs.abilities_of(state, source)
    )
    for index in range(min(i64(len(abilities)), actions.MODES)):
        ability = abilities[index]
        if not _is_timely(ability, moment):
            continue
        if costs.can_activate(state, source, ability, trial.supply, timing):
            spell = Spell(source.info, trial.seat, ability, source, 0)
            spell.index = index
            gain = trial.best_mode(trial.sketch, spell) - _patience(trial, ability, moment)
            if source.zone == terms.HAND:
                gain -= Resources(state, trial.judge, trial.seat).worth(source)
            if best is None or gain > best.gain:
                best = Play(source, spell, gain)
                best.urge = trial.judge.weights.ability_urge
    return best


def _patience(trial: Trial, ability: Ability, moment: i64) -> i64:
    """What an ability that can be used once a turn must gain, not to be kept for later."""
    if not ability.cost.tap or ability.cost.sacrifice_this or ability.as_sorcery:
        return 0
    if moment == THEIR_END or moment == THEIR_COMBAT:
        return 0
    if not purpose_of(ability) & (card_profile.HARMS | card_profile.TAPS | card_profile.BURNS):
        return 0
    return trial.judge.weights.patience


def _best_set(plays: list[Play], start: i64, each: i64, total: i64, mark: bool) -> i64:
    """The most that can be gained from the plays from `start` on. `mark` notes which."""
    best: i64 = 0
    first: i64 = -1
    for at in range(start, i64(len(plays))):
        play = plays[at]
        spent = play.cost.value + play.extra
        if spent <= total and mana.covers(each, play.cost.plain):
            gain = play.gain + _best_set(
                plays, at + 1, each - play.cost.plain, total - spent, False
            )
            if gain > best:
                best, first = gain, at
    if mark and first >= 0:
        play = plays[first]
        play.chosen = True
        spent = play.cost.value + play.extra
        _best_set(plays, first + 1, each - play.cost.plain, total - spent, True)
    return best


def _first_of_best(supply: ManaSupply, plays: list[Play]) -> GameObject | None:
    """Of the best set that the mana allows, a play whose payment leaves the others' colours."""
    if len(plays) == 1 or plays[0].gain >= DECISIVE:
        return None if plays[0].waits else plays[0].thing
    _best_set(plays, 0, supply.each, supply.total, True)
    needed: i64 = 0
    for play in plays:
        needed += play.cost.plain if play.chosen else 0
    fallback: GameObject | None = None
    for play in plays:
        if not play.chosen or play.waits:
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

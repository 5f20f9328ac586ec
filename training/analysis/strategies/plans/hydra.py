"""Plans for Rainbow Hydra: colours, starting hands, lands, calls and the extensions."""

from collections.abc import Iterator
from functools import partial
from itertools import combinations
from typing import Final

from hydra_env.cards import terms
from hydra_env.core import actions
from hydra_env.core.actions import BLOCKS, LOOK, TAKE
from hydra_env.core.questions import CALL, DRAW, END_PICKING, PICK, PRIORITY
from hydra_env.engine.state.game_state import State
from hydra_env.games.options import HydraOptions
from hydra_env.variants.rainbow import library_ids
from hydra_env.variants.rainbow.draws.drawing import OPTIONAL, current_drawing
from training.analysis.strategies.plans.bundled_plan import BundledPlan, never, only

_LIBRARIES: Final = range(len(actions.LIBRARIES))
_COLOURED: Final = _LIBRARIES[library_ids.FIRST_COLOURED :]
_LANDS: Final = {
    block + at for block in (TAKE, LOOK) for at in _LIBRARIES if library_ids.holds_lands(at)
}
_LAND_DRAWS: Final = {each for each in _LANDS if each < LOOK}
_CALLED: Final = {TAKE + at for at in _COLOURED}
_EXPOSING: Final = BLOCKS["expose_with"]
_PEEKS: Final = {LOOK + at for at in _LIBRARIES} | {actions.PEEK_ALL}


def hydra_plans(options: HydraOptions) -> Iterator[BundledPlan]:
    """The plans that could matter under these options."""
    yield from _colours()
    yield from _picks(options)
    for most in (3, 4, 5, 6, 8):
        sentence = f"Draws a land whenever it holds none, until it has {most}, and then no more."
        keep = partial(_lands_to, most)
        yield BundledPlan("Lands", f"stop at {most} lands", sentence, [DRAW], keep)
    calls = partial(BundledPlan, "Calls")
    paid = never({*_CALLED, *_EXPOSING, actions.DOUBLE})
    yield calls("never call", "Draws only from the main libraries.", [DRAW], paid)
    sentence = "Calls only in the colours of its lands, so that a call costs one mana."
    yield calls("cheap calls", sentence, [DRAW], _own_colours)
    sentence = "Draws from a coloured library whenever it can pay."
    yield calls("always call", sentence, [DRAW], only({*_CALLED, actions.DOUBLE}))
    yield from _extensions(options)


def _colours() -> Iterator[BundledPlan]:
    for chosen in (*combinations(range(5), 1), *combinations(range(5), 2)):
        names = [terms.COLOUR_NAMES[colour] for colour in chosen]
        others = [at for at in _COLOURED if at // 2 - 1 not in chosen]
        keep = never({block + at for block in (TAKE, LOOK) for at in others})
        sentence = f"Takes cards only from the main libraries and the {' and '.join(names)} ones."
        yield BundledPlan("Colours", f"only {'-'.join(names)}", sentence, [DRAW, PICK], keep)
    sentence = "Calls for a land only of a colour that it lacks, until it has all five."
    yield BundledPlan("Colours", "five colours", sentence, [DRAW, PICK], _new_colours)


def _picks(options: HydraOptions) -> Iterator[BundledPlan]:
    if options.start_kind in ("pointy", "einstein"):
        for count in (2, 3, 4, 5, 6):
            sentence = f"Picks {count} lands for its starting hand first, and then only nonlands."
            keep = partial(_pick, count)
            yield BundledPlan("Picks", f"pick {count} lands", sentence, [PICK], keep)
    if options.start_kind == "einstein":
        sentence = "Calls the end of the picks once it holds four cards."
        yield BundledPlan("Calling the end", "end at 4 cards", sentence, [END_PICKING], _end_early)
    if options.start_kind == "pointy":
        prices = partial(BundledPlan, "Prices")
        sentence = "Buys only from the main libraries, to start with the most cards."
        yield prices("buy cheap", sentence, [PICK], never(_CALLED | _PEEKS))
        if options.peek:
            yield prices("never peek", "Never pays for a peek.", [PICK], never(_PEEKS))
            blind = never({TAKE + at for at in _LIBRARIES} - _LANDS)
            yield prices("always peek", "Buys a nonland only by peeking.", [PICK], blind)


def _extensions(options: HydraOptions) -> Iterator[BundledPlan]:
    for is_on, topic, verb, deed, question, moves in (
        (options.funny, "Funny", "double", "draws double", DRAW, [actions.DOUBLE]),
        (options.promiscuous == "tricky", "Tricky", "expose", "pays to expose", DRAW, _EXPOSING),
        (options.rainbow, "Rainbow", "Rainbow", "calls a Rainbow", PRIORITY, BLOCKS["rainbow"]),
    ):
        if is_on:
            yield BundledPlan(topic, f"never {verb}", f"Never {deed}.", [question], never(moves))
            sentence = f"{deed[0].upper()}{deed[1:]} whenever it can."
            yield BundledPlan(topic, f"always {verb}", sentence, [question], only(moves))
    if options.fair:
        fair = partial(BundledPlan, "Fair")
        yield fair("decline Fair draws", "Takes no draw for its pains.", [DRAW], _decline)
        keep = never(BLOCKS["recolour"])
        yield fair("never recolour", "Never turns mana into blood.", [DRAW, CALL], keep)


def _lands_held(state: State) -> tuple[int, int]:
    """How many lands the deciding player has on the battlefield, and in hand."""
    player = state.players[state.asked]
    in_play = sum(each.types & terms.LAND for each in player.battlefield)
    return in_play, sum(each.types & terms.LAND for each in player.hand)


def _lands_to(most: int, state: State, offered: list[int]) -> list[int]:
    in_play, in_hand = _lands_held(state)
    if in_play + in_hand >= most:
        return [each for each in offered if each not in _LANDS]
    return offered if in_hand else [each for each in offered if each in _LAND_DRAWS]


def _pick(count: int, state: State, offered: list[int]) -> list[int]:
    if _lands_held(state)[1] < count:
        return [each for each in offered if each in _LAND_DRAWS]
    return [each for each in offered if each not in _LANDS]


def _end_early(state: State, offered: list[int]) -> list[int]:
    return [actions.YES if len(state.players[state.asked].hand) >= 4 else actions.NO]


def _colours_made(state: State, with_hand: bool) -> int:
    player, colours = state.players[state.asked], 0
    for each in [*player.battlefield, *(player.hand if with_hand else ())]:
        colours |= each.card.text.makes if each.types & terms.LAND else 0
    return colours & terms.ALL_COLOURS


def _own_colours(state: State, offered: list[int]) -> list[int]:
    own = _colours_made(state, with_hand=False)
    return [
        each for each in offered if each not in _CALLED or library_ids.colour_of(each - TAKE) & own
    ]


def _new_colours(state: State, offered: list[int]) -> list[int]:
    own = _colours_made(state, with_hand=True)
    repeats = {each for each in _CALLED & _LANDS if library_ids.colour_of(each - TAKE) & own}
    return offered if own == terms.ALL_COLOURS else [a for a in offered if a not in repeats]


def _decline(state: State, offered: list[int]) -> list[int]:
    return [actions.PASS] if current_drawing(state).kind & OPTIONAL else offered

"""From Rainbow Hydra's options to its deck, its start and its extensions."""

from hydra_env.cards.decks import load_deck
from hydra_env.core.errors import ConfigError, DeckError
from hydra_env.engine.roles import AddOn
from hydra_env.games.decks.legality import misplaced_challenge_cards, without_ante
from hydra_env.games.families.components import RuleComponents
from hydra_env.games.options import PROMISCUOUS, STARTS, HydraOptions
from hydra_env.variants.rainbow.draws.drawing import DrawRule
from hydra_env.variants.rainbow.draws.fair import Blood, Fair
from hydra_env.variants.rainbow.draws.funny import Funny
from hydra_env.variants.rainbow.draws.promiscuous import Tricky, lay_out_plain
from hydra_env.variants.rainbow.library_ids import FIRST_COLOURED
from hydra_env.variants.rainbow.recommendations import departures
from hydra_env.variants.rainbow.series import Series
from hydra_env.variants.rainbow.shared_deck import SharedDeck
from hydra_env.variants.rainbow.stalemate import Stalemate
from hydra_env.variants.rainbow.starts import picks
from hydra_env.variants.rainbow.starts.base import Distribution, Start
from hydra_env.variants.rainbow.starts.einstein import Einstein
from hydra_env.variants.rainbow.starts.picky import Picky
from hydra_env.variants.rainbow.starts.pointy import Points, Pointy
from hydra_env.variants.rainbow.the_rainbow.rainbow import Rainbow

# Observation rows for the library cards that a seat comes to know.
_ROWS_FOR_TOPS = 16
_ROWS_FOR_VISIONS = 32


def hydra_components(options: HydraOptions) -> RuleComponents:
    """Each extension that is on, in its place."""
    cards, warnings = without_ante(load_deck(options.deck), options.ante)
    if misplaced := misplaced_challenge_cards(cards):
        raise DeckError(f"deck {cards.name!r} is illegal: {misplaced[0]}")
    extensions = _draw_rules(options)
    deck = SharedDeck(list(cards.cards), options.main_share, options.gold_sleeves, extensions)
    exposure = _exposure(options)
    deck.exposes = options.promiscuous != "off" or exposure != picks.FACE_DOWN
    if options.promiscuous == "plain":
        lay_out_plain(deck)
    start = _start(options, exposure)
    if shortage := start.shortage(deck.sizes(), options.players):
        raise ConfigError(f"start {options.start!r} {shortage}")

    add_ons: list[AddOn] = [Stalemate()]
    if isinstance(start, Pointy):
        add_ons.append(Points([0] * options.players))
    if options.fair:
        add_ons.append(Fair(extensions))
    if options.rainbow:
        add_ons.append(Rainbow(extensions))
    if options.continuous:
        least = [options.series_lands, options.series_nonlands]
        add_ons.append(Series(start, deck.sizes()[:FIRST_COLOURED], least, []))

    rows = _ROWS_FOR_TOPS * (deck.exposes or isinstance(start, Pointy))
    rows += _ROWS_FOR_VISIONS * options.rainbow
    warnings += [f"deck {cards.name!r}: {each}" for each in departures(deck.cards)]
    settings = _settings(options, exposure)
    return RuleComponents(deck, start, add_ons, settings, rows, warnings=warnings)


def _draw_rules(options: HydraOptions) -> list[DrawRule]:
    rules = {
        Tricky(): options.promiscuous == "tricky",
        Blood(): options.fair,
        Funny(): options.funny,
    }
    return [rule for rule, is_on in rules.items() if is_on]


def _exposure(options: HydraOptions) -> int:
    face_up = options.face_up_picking
    if face_up is None:
        face_up = options.promiscuous != "off"
    if not face_up or options.start_kind == "dealt":
        return picks.FACE_DOWN
    return picks.FACE_UP_THEN_UNDER if options.after_picking == "under" else picks.FACE_UP


def _start(options: HydraOptions, exposure: int) -> Start:
    match options.start_kind:
        case "picky":
            return Picky(*options.start_cards, exposure)
        case "einstein":
            return Einstein(exposure)
        case "pointy":
            return Pointy(options.pick_main_nonland, options.peek, options.extra_life, exposure)
    return Distribution(*options.start_cards)


def _settings(options: HydraOptions, exposure: int) -> dict[str, int]:
    """An option that has no bearing on this rule set shows as 0."""
    settings = {
        "start": STARTS.index(options.start_kind) + 1,
        "start_lands": options.start_cards[0],
        "start_nonlands": options.start_cards[1],
        "face_up_picking": int(exposure != picks.FACE_DOWN),
        "exposed_go_under": int(exposure == picks.FACE_UP_THEN_UNDER),
        "promiscuous": PROMISCUOUS.index(options.promiscuous),
    }
    if options.start_kind != "pointy":
        settings.update(pick_main_nonland=0, peek=0, extra_life=0)
    if not options.continuous:
        settings.update(series_lands=0, series_nonlands=0)
    return settings

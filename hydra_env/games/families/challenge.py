"""From a challenge game's options to its decks, its roles and its optional rules."""

from hydra_env.cards import terms
from hydra_env.cards.decks import Deck, load_deck
from hydra_env.cards.lookup import find
from hydra_env.cards.model import Card
from hydra_env.core.errors import ConfigError, DeckError
from hydra_env.engine.roles import AddOn, Table
from hydra_env.games.decks import challenge
from hydra_env.games.decks.legality import without_ante
from hydra_env.games.families.components import RuleComponents
from hydra_env.games.families.duel import players_decks, seven_cards
from hydra_env.games.options import ChallengeOptions, FaceTheHydraOptions, GodOptions, HordeOptions
from hydra_env.variants.challenge.activating import DeckAbilities, useless_effect_kinds
from hydra_env.variants.challenge.deck import ChallengeDeck, CustomRules, TurnBasedActions
from hydra_env.variants.challenge.god import FallOfXenagos, God
from hydra_env.variants.challenge.heads import GrowingHeads
from hydra_env.variants.challenge.horde import HeroesAgainstHorde, Horde
from hydra_env.variants.challenge.hydra import HeroesAgainstHydra, Hydra
from hydra_env.variants.challenge.mana_die import ManaDie
from hydra_env.variants.challenge.revealing import RevealedCards
from hydra_env.variants.challenge.setting_up import ChallengeDecks, ChallengeOpening
from hydra_env.variants.challenge.team import HeroesAgainstDeck


def challenge_components(options: ChallengeOptions) -> RuleComponents:
    """The heroes' seats, and the challenge deck's after them."""
    listed, warnings = without_ante(load_deck(options.deck), False)
    cards = _challenge_deck(listed, options)
    heroes = [_hero_cards(names) for names in options.heroes_of_each_seat]
    own, new_warnings = players_decks(options)
    decks = ChallengeDecks([*(list(each.cards) for each in own), cards], heroes, options.draw_casts)
    warnings += new_warnings
    warnings += [f"deck {listed.name!r}: {each}" for each in challenge.departures(cards, options)]
    deck, table, add_ons = _roles_of_deck(options)
    useless = useless_effect_kinds(options.draw_casts, options.recycle)
    add_ons += [
        RevealedCards([]),
        DeckAbilities(useless, deck.tricks_step, []),
        TurnBasedActions(deck),
    ]
    if options.mana_die:
        add_ons.append(ManaDie())
    return RuleComponents(
        decks,
        ChallengeOpening(decks, deck, seven_cards(options)),
        add_ons,
        settings={"hydra_cards": options.cards_a_turn, options.game: 1},
        warnings=warnings,
        table=table,
        automaton=deck,
    )


def _roles_of_deck(options: ChallengeOptions) -> tuple[ChallengeDeck, Table, list[AddOn]]:
    """What is particular to the Hydra, the Horde or Xenagos."""
    custom = CustomRules(options.cards_a_turn, options.on_the_stack, options.recycle)
    heroes = options.players
    if isinstance(options, HordeOptions):
        return Horde(custom, options.setup_turns), HeroesAgainstHorde(heroes), []
    if isinstance(options, GodOptions):
        return God(custom, options.revelers), HeroesAgainstDeck(heroes), [FallOfXenagos()]
    assert isinstance(options, FaceTheHydraOptions)
    return Hydra(custom, options.heads), HeroesAgainstHydra(heroes), [GrowingHeads()]


def _challenge_deck(deck: Deck, options: ChallengeOptions) -> list[Card]:
    marked = isinstance(options, FaceTheHydraOptions) and options.creature_heads
    for name in () if isinstance(marked, bool) else marked:
        if not find(name).types & terms.CREATURE:
            raise ConfigError(f"`creature_heads` names {find(name).name}, which is no creature")
    versions = {card.name: card for card in deck.cards}
    versions = {name: challenge.in_challenge_deck(card, options) for name, card in versions.items()}
    cards = [versions[card.name] for card in deck.cards]
    if found := challenge.problems(cards, options):
        raise DeckError(f"deck {deck.name!r} is illegal: {found[0]}")
    return cards


def _hero_cards(names: tuple[str, ...]) -> list[Card]:
    cards = [find(name) for name in names]
    for card in cards:
        if not card.types & terms.HERO:
            raise ConfigError(f"`heroes` names {card.name}, which is no Hero card")
        if cards.count(card) > 1:
            raise ConfigError(f"a player cannot start with {card.name} twice")
    return cards

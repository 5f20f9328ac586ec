"""From a challenge game's options to its decks, its Hydra and its optional rules."""

from hydra_env.cards import terms
from hydra_env.cards.decks import Deck, load_deck
from hydra_env.cards.lookup import find
from hydra_env.cards.model import Card
from hydra_env.cards.pool import HEROES
from hydra_env.core.errors import ConfigError, DeckError
from hydra_env.engine.roles import AddOn
from hydra_env.games.decks.legality import challenge_deck_problems, in_challenge_deck, without_ante
from hydra_env.games.families.components import RuleComponents
from hydra_env.games.families.duel import players_decks, seven_cards
from hydra_env.games.options import ChallengeOptions
from hydra_env.variants.challenge.activating import HydraAbilities, useless_effect_kinds
from hydra_env.variants.challenge.creature_heads import departures
from hydra_env.variants.challenge.heads import GrowingHeads
from hydra_env.variants.challenge.hydra import Hydra, TurnBasedActions
from hydra_env.variants.challenge.mana_die import ManaDie
from hydra_env.variants.challenge.revealing import RevealedCards
from hydra_env.variants.challenge.setting_up import ChallengeDecks, FacingTheHydra
from hydra_env.variants.challenge.team import HeroesAgainstHydra


def challenge_components(options: ChallengeOptions) -> RuleComponents:
    """The heroes' seats, and the Hydra's after them."""
    listed, warnings = without_ante(load_deck(options.deck), False)
    cards = _challenge_deck(listed, options)
    heroes = [[_hero(name) for name in names] for names in options.heroes_of_each_seat]
    for cards_of_one in heroes:
        if len(set(cards_of_one)) < len(cards_of_one):
            raise ConfigError(f"a player cannot start with {cards_of_one[0].name} twice")
    own, new_warnings = players_decks(options)
    decks = ChallengeDecks([*(list(each.cards) for each in own), cards], heroes, options.draw_casts)
    warnings += new_warnings + [f"deck {listed.name!r}: {each}" for each in departures(cards)]
    hydra = Hydra(options.cards_a_turn, options.on_the_stack, options.recycle)
    activating = HydraAbilities(useless_effect_kinds(options.draw_casts, options.recycle), [])
    add_ons: list[AddOn] = [GrowingHeads(), RevealedCards([]), activating, TurnBasedActions(hydra)]
    if options.mana_die:
        add_ons.append(ManaDie())
    return RuleComponents(
        decks,
        FacingTheHydra(decks, options.heads, seven_cards(options)),
        add_ons,
        settings={"hydra_cards": options.cards_a_turn},
        warnings=warnings,
        table=HeroesAgainstHydra(options.players),
        automaton=hydra,
    )


def _challenge_deck(deck: Deck, options: ChallengeOptions) -> list[Card]:
    for name in () if isinstance(options.creature_heads, bool) else options.creature_heads:
        if not find(name).types & terms.CREATURE:
            raise ConfigError(f"`creature_heads` names {find(name).name}, which is no creature")
    versions = {card.name: card for card in deck.cards}
    versions = {name: in_challenge_deck(card, options) for name, card in versions.items()}
    cards = [versions[card.name] for card in deck.cards]
    if found := challenge_deck_problems(cards, options):
        raise DeckError(f"deck {deck.name!r} is illegal: {found[0]}")
    return cards


def _hero(name: str) -> Card:
    card = find(name)
    if card.name not in HEROES:
        raise ConfigError(f"`heroes` names {card.name}, which is no Hero card")
    return card

"""Creating tokens."""

from hydra_env.cards import terms
from hydra_env.cards.model import Ability, Amount, Card, Effect, Measure, Selector, Static
from hydra_env.cards.oracle.context import require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.effects.changes import creature_types
from hydra_env.cards.oracle.rules.effects.players import add_player_action
from hydra_env.cards.oracle.rules.phrases.amounts import for_each
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary.keywords import PREDEFINED_TOKENS
from hydra_env.cards.vocabulary.kinds import token

G.same("token colours", "<colour set>")
G.means("token colours", {"colorless": 0})
G.add("token ability", "<keyword>", lambda keyword: [keyword])
G.means("token ability", {"changeling": [terms.CHANGELING]})
G.same("token ability", "<quoted lines>")
G.list_of("token abilities", "token ability", "and")


def _creature(
    stats: tuple[Amount, ...],
    colours: int,
    kinds: tuple[str, ...],
    types: int,
    *abilities: list[list[int | Ability | Static]] | None,
) -> Card:
    require({size.measure for size in stats} == {Measure.ONE}, "a token's stats must be fixed")
    lines = [line for some in abilities for ability in some or () for line in ability]
    power, toughness = (size.times for size in stats)
    return token(
        terms.letters(colours), creature_types(kinds), power, toughness, *lines, also=types
    )


G.add(
    "token",
    "<STATS> <token colours> <subtypes> <creature types> (token|tokens) [with <token abilities>]"
    " [. (it has|they have) <token abilities>]",
    _creature,
)
G.means("token", {f"{name} (token|tokens)": card for name, card in PREDEFINED_TOKENS.items()})


def _create(
    count: Amount, tapped: bool | None, card: Card, each: Amount | None, who: Selector
) -> Effect:
    return e.create(card, for_each(count, each), who=who, tapped=bool(tapped))


add_player_action("create <count> [<tapped>] <token> [for each <each>]", _create)
add_player_action(
    "create a number of [<tapped>] <token> equal to <amount>",
    lambda tapped, card, count, who: _create(count, tapped, card, None, who),
)
add_player_action("investigate", lambda who: e.create(PREDEFINED_TOKENS["Clue"], who=who))
add_player_action("investigate twice", lambda who: e.create(PREDEFINED_TOKENS["Clue"], 2, who=who))

"""The tokens that the rules define by their text (rule 111.10), and the Roles among them."""

from dataclasses import replace
from functools import cache, partial

from hydra_env.cards import terms
from hydra_env.cards.model import Card, Effect
from hydra_env.cards.oracle.context import Context, Ref
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.reading import read
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.facts import still_in
from hydra_env.cards.vocabulary.kinds import Line, aura, card, token

_TEXTS = {
    "Junk": "{T}, Sacrifice ~: Exile the top card of your library. You may play that card this"
    " turn. Activate only as a sorcery.",
    "Lander": "{2}, {T}, Sacrifice ~: Search your library for a basic land card, put it onto the"
    " battlefield tapped, then shuffle.",
    "Map": "{1}, {T}, Sacrifice ~: Target creature you control explores. Activate only as a"
    " sorcery.",
    "Powerstone": "{T}: Add {C}. This mana can't be spent to cast a nonartifact spell.",
    "Shard": "{2}, Sacrifice ~: Scry 1, then draw a card.",
}
_ROLES = {
    "Cursed": ["Enchanted creature has base power and toughness 1/1."],
    "Monster": ["Enchanted creature gets +1/+1 and has trample."],
    "Royal": ["Enchanted creature gets +1/+1 and has ward {1}."],
    "Sorcerer": ['Enchanted creature gets +1/+1 and has "Whenever ~ attacks, scry 1."'],
    "Virtuous": ["Enchanted creature gets +1/+1 for each enchantment you control."],
    "Wicked": [
        "Enchanted creature gets +1/+1.",
        "When ~ is put into a graveyard from the battlefield, each opponent loses 1 life.",
    ],
    "Young Hero": [
        (
            'Enchanted creature has "Whenever ~ attacks, if its toughness is 3 or less, put a +1/+1'
            ' counter on it."'
        )
    ],
}


def _lines(blank: Card, texts: list[str]) -> list[Line]:
    context = Context(blank, blank.enchant)
    return [line for text in texts for line in read(text, "ability", context)[0]]


@cache
def _token(name: str) -> Card:
    types = terms.TOKEN | (terms.ENCHANTMENT if name == "Shard" else terms.ARTIFACT)
    return card(name, "", types, name, *_lines(card(name, "", types, name), [_TEXTS[name]]))


@cache
def _role(name: str) -> Card:
    role = aura(name, "", s.creatures, *_lines(aura(name, "", s.creatures), _ROLES[name]))
    return replace(role, types=role.types | terms.TOKEN, subtypes=("Aura", "Role"))


for _name in _TEXTS:
    G.add("token", f"{_name} (token|tokens)", partial(_token, _name))
for _name in _ROLES:
    G.add("role", f"{_name} role token", partial(_role, _name))
G.means("token", {"walker (token|tokens)": replace(token("B", "Zombie", 2, 2), name="Walker")})


@G.rule("action", "create a <role> (attached to|and attach it to) <objects or chosen>")
def _create_role(_: Context, role: Card, ref: Ref) -> Effect:
    """A Role with nothing to enchant is not created (rule 303.4i)."""
    host = ref.single().in_play
    return e.repeat(still_in(terms.BATTLEFIELD, host), e.arriving(e.create(role), to=host))

"""Made-up cards with which a player can bring about whatever another card waits for.

They do it as real cards do, so an event that no text can cause stays out of reach.
"""

from dataclasses import replace
from functools import cache

from hydra_env.cards import terms
from hydra_env.cards.model import Counter
from hydra_env.cards.vocabulary.abilities import activated
from hydra_env.cards.vocabulary.effects import put_counters, until_end_of_turn
from hydra_env.cards.vocabulary.kinds import artifact
from hydra_env.cards.vocabulary.selectors import creatures, permanents, players, target
from tests.hydra_env.cards.oracle.props import keyword_line, written

_DAMAGE = "deals damage, damaged, deals total, takes total, loses life, DAMAGE_TAKEN, DAMAGE_MARKED"
_DEATH = "dies, leaves, moves, CREATURES_DIED"
_COMBAT = "deals damage, deals combat damage, deals combat total, unblocked"
_MAY_PLAY = "You may play that card this turn."
# Each text, and the words of `Hints` for which it may be of use.
_USES = {
    "{0}: ~ deals 1 damage to any target.": f"{_DAMAGE}, targeted, crime, speed",
    "{0}: ~ deals 6 damage to any target.": _DAMAGE,
    "{0}: ~ deals 1 damage to each opponent.": "loses life, speed, DAMAGE_TAKEN",
    "{0}: Target creature fights another target creature.": _DAMAGE,
    "{0}: Target creature can't be blocked this turn.": _COMBAT,
    "{0}: Target creature gets +3/+3 until end of turn.": "POWER, TOUGHNESS, targeted",
    "{0}: Destroy target permanent.": _DEATH,
    "{0}: Destroy target creature.": _DEATH,
    "Sacrifice another permanent: You gain 1 life.": "sacrificed, dies",
    "{0}: Exile target permanent.": "leaves, moves, exile",
    "{0}: Return target permanent to its owner's hand.": "leaves, moves",
    "{0}: Exile target card from a graveyard.": "moves, exile",
    "{0}: Return target card from your graveyard to your hand.": "moves",
    "{0}: Put target card from a graveyard on top of its owner's library.": "moves",
    "{0}: Return target permanent card from your graveyard to the battlefield.": "enters, moves",
    "{0}: Exile target permanent, then return it to the battlefield.": "enters",
    "{0}: Create a token that's a copy of target permanent.": "enters, creates",
    "{0}: Gain control of target permanent.": "stolen, state, SHARES",
    "{0}: Tap target permanent.": "becomes tapped",
    "{0}: Untap target permanent.": "becomes untapped",
    "{0}: You gain 4 life.": "gains life, LIFE",
    "{0}: Draw a card.": "draws",
    "{0}: Target player discards a card.": "discards, moves, hand",
    "If a card would be put into a graveyard from anywhere, exile it instead.": "discards, forced",
    "{0}: Target player mills three cards.": "mills, moves",
    "{0}: Counter target spell.": "countered, moves",
    "{0}: Copy target spell.": "copy",
    f"{{0}}: Exile the top card of your library. {_MAY_PLAY}": "cast from exile, plays land",
    f"{{0}}: Exile the top card of target opponent's library. {_MAY_PLAY}": "SHARES",
    "You may cast spells from your graveyard.": "cast from graveyard, cast from hand",
    "{0}: Search your library for a card, put it into your hand, then shuffle.": "search",
    "{0}: Shuffle your library.": "shuffle",
    "{0}: Create a Treasure token.": "Treasure mana spent",
    "{0}: Scry 2.": "scry",
    "{0}: Surveil 2.": "surveil",
    "{0}: Proliferate.": "proliferate",
    "{0}: Investigate.": "investigate",
    "{0}: Target creature explores.": "explore",
    "{0}: Target creature connives.": "connive",
    "{0}: Suspect target creature.": "suspected",
    "{0}: Transform target permanent.": "transform, transformed",
    "{0}: Manifest dread.": "manifest dread, morph, turn face up",
    "{0}: Flip a coin. If you win the flip, you gain 1 life.": "win flip, lose flip",
    "{0}: Clash with an opponent. If you win, you gain 1 life.": "clash, win clash",
    "{0}: Venture into the dungeon.": "venture, complete dungeon, dungeons completed",
    "{0}: The Ring tempts you.": "ring tempts, temptations, Ring-bearer",
    "{0}: You become the monarch.": "monarch, The Monarch",
    "{0}: You take the initiative.": "initiative, The Initiative",
    "{0}: It becomes day.\n{0}: It becomes night.": "day, night, day or night",
    "{0}: Attach target Equipment to target creature.": "attach, EQUIPMENT",
    "{0}: Monstrosity 1.": "monstrous",
    "Collect evidence 1: You gain 1 life.": "collect evidence",
    "{0}, Forage: You gain 1 life.": "forage",
    "You may exert ~ as it attacks. When you do, you gain 1 life.": "exert",
    "Exhaust — {1}: You gain 1 life.": "exhaust",
    "Boast — {1}: You gain 1 life.": "boast",
    "Power-up — {1}: You gain 1 life.": "power-up",
    "Gift a card": "gift",
    "Untap target permanent.": "targeted",
    "{0}: Put target card an opponent owns from exile into that player's graveyard.": "moves",
    "Start your engines!": "speed",
    "Ascend": "The City's Blessing",
    "Cycling {1}": "cycles",
    "Morph {1}": "turn face up",
    "Renown 1": "renowned",
    "Training": "train",
}
TEXTS = list(_USES)
_BY_WORD = {}
for _text, _words in _USES.items():
    for _word in _words.split(", "):
        _BY_WORD.setdefault(_word, []).append(_text)


@cache
def tool(text):
    """An artifact with this text, or else a creature or an instant, if it needs to be one."""
    is_plain = ": " in text and not text.startswith(("Boast", "Power-up", "{0}: Monstrosity"))
    made = written("Artifact" if is_plain else "Creature", text)
    made = made or written("Instant", f"You gain 1 life.\n{text}")
    return replace(made, name=f"Tool: {text}")


@cache
def _counting(kind, number):
    whom = players if kind in (Counter.POISON, Counter.ENERGY) else permanents
    ability = activated("0", put_counters(number, target(whom), kind))
    return artifact(f"Tool: {number} {kind}", "0", ability)


@cache
def _granting(keywords):
    ability = activated("0", until_end_of_turn(target(creatures), keywords))
    return artifact(f"Tool: keywords {keywords}", "0", ability)


def tools_for(hints):
    """For each thing that the hints speak of, the tools that may bring it about."""
    found = []
    for word in hints.words:
        texts = _BY_WORD.get(word, []) + list(filter(None, [keyword_line(word)]))
        found += [list(map(tool, texts))] if texts else []
    for word, number in (("gets counters", 1), ("loses counters", -1), ("last counter", -1)):
        if word in hints.words:
            found.append([_counting(kind, number) for kind in hints.counters or [Counter.PLUS]])
    wanted = {each.keywords & ~terms.FLANKING for each in hints.filters}
    return found + [[_granting(each)] for each in sorted(wanted) if each]


def any_tool(rng):
    """One of them all, most often one that harms."""
    harmful = [_counting(Counter.MINUS, 1), *map(tool, _BY_WORD["dies"] + _BY_WORD["crime"])]
    return rng.choice(harmful) if rng.random() < 0.7 else tool(rng.choice(TEXTS))

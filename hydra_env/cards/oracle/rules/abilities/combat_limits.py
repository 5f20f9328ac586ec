"""How many creatures can attack or block, and how many one creature can block."""

from functools import partial

from hydra_env.cards.model import HUGE
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.vocabulary import rule_changes as r
from hydra_env.cards.vocabulary import selectors as s

G.means("more blocks", {"an additional creature": 1, "any number of creatures": HUGE})
G.same("more blocks", "an additional <COUNT> creatures", "[up to] <COUNT> additional creatures")
G.add("predicate", "can block <more blocks> [each combat]", lambda n: [partial(r.blocks_more, n)])
G.means("combat deed", {"attack": "attack", "block": "block", "attack you": "attack them"})
G.add(
    "game rule",
    "no more than <COUNT> (creature|creatures) can <combat deed> each combat",
    lambda most, deed: [r.most_in_combat(most, deed, s.you)],
)
G.add(
    "game rule",
    "if <would player> would begin an extra turn, that player skips that turn instead",
    lambda who: [r.forbids("extra turns", who)],
)

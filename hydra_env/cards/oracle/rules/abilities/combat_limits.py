"""How many creatures can attack or block, and how many one creature can block."""

from functools import partial

from hydra_env.cards import terms
from hydra_env.cards.model import HUGE, Effect
from hydra_env.cards.oracle.context import Context, Ref
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.effects.changes import statics_about
from hydra_env.cards.vocabulary import amounts as a
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import facts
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


_ATTACKED = s.players.where(a.at_least(1, facts.happened(s.this, terms.ATTACKS, s.candidate)))
G.means(
    "static",
    {
        "~ can't attack a player it has already attacked this turn": [
            r.cant_attack(s.this, _ATTACKED)
        ]
    },
)


@G.rule("action", "you may reselect which player or permanent <subject> is attacking")
def _reselect(_: Context, ref: Ref) -> Effect:
    return e.reselect(ref.in_play)


G.add(
    "static",
    "all creatures able to block ~ or <host> do so",
    lambda host: [*statics_about(s.this, [terms.LURE]), *statics_about(host.in_play, [terms.LURE])],
)

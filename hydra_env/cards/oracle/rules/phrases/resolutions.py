"""Abilities that count their own resolutions: "if this is the second time this has resolved"."""

from hydra_env.cards import terms
from hydra_env.cards.model import Condition, Effect
from hydra_env.cards.oracle.context import Context, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.instructions.steps import settled_before
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary.facts import happened
from hydra_env.cards.vocabulary.selectors import this

_RESOLVES = e.announce("resolves", this)
_SO_FAR = happened(this, terms.PERFORMS, name="resolves")
_ASKED = "this ability has resolved"

G.means(
    "which time",
    {
        **{
            f"the {word} time": Condition(_SO_FAR, n, n)
            for n, word in enumerate(("first", "second", "third", "fourth"), 1)
        },
        "the first or second time": Condition(_SO_FAR, 1, 2),
    },
)


@G.rule("first count", "if this is <which time> this ability has resolved this turn")
def _first_count(context: Context, condition: Condition) -> Condition:
    """The count is kept on the card, so only one of its abilities may keep it."""
    require(context.text.count(_ASKED) == 1 and context.actor is None, "two would share one count")
    return condition


@G.rule("full sentence", "<first count> , <sentence>")
def _counted(_: Context, condition: Condition, then: Effect) -> Effect:
    return e.all_of(_RESOLVES, e.if_(condition, then))


@G.rule("full sentence", "<one step> <first count>")
def _counted_last(context: Context, step: Effect, condition: Condition) -> Effect:
    context.ends_in_if = True
    return _counted(context, settled_before(step, condition), step)


@G.rule("clause", "it's <which time>")
def _later_count(context: Context, condition: Condition) -> Condition:
    require(_ASKED in context.text, "nothing has been counted")
    return condition

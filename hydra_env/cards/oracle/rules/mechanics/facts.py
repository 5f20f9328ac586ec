"""What other words ask about a keyword: whether its cost was paid, and the marks that it leaves."""

from hydra_env.cards import terms
from hydra_env.cards.model import Amount, Condition, Filter
from hydra_env.cards.oracle.context import Context, Ref, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.phrases.amounts import noted_on
from hydra_env.cards.oracle.rules.phrases.nouns import Word
from hydra_env.cards.vocabulary import facts as f
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.amounts import at_least
from hydra_env.cards.vocabulary.arithmetic import not_
from hydra_env.cards.vocabulary.mechanics.partnerships import is_saddled
from hydra_env.cards.vocabulary.mechanics.spells import kicker_name


def _own(context: Context, keyword: str, ref: Ref | None = None) -> Amount:
    """What one of the card's own keywords has noted."""
    is_own = not context.is_granted and (ref is None or ref.is_this)
    require(is_own and keyword in context.text.lower(), f"it has no {keyword}")
    return f.noted(keyword)


# How it was cast

for _name in (
    "blitz",
    "dash",
    "freerunning",
    "madness",
    "mayhem",
    "prowl",
    "sneak",
    "spectacle",
    "surge",
):
    G.means("paid keyword", {_name: _name})
G.means("cast as", {"was bargained": "bargain", "was foretold": "foretell", "escaped": "escape"})
G.means(
    "cast as", {f"(was|is|'s) cast using {name}": name for name in ("teamwork", "web-slinging")}
)
G.means("promise", {"was": True, "wasn't": False})


@G.rule("clause", "(~ 's|its) <paid keyword> cost was paid")
def _cost_was_paid(context: Context, keyword: str) -> Condition:
    return at_least(1, _own(context, keyword))


@G.rule("clause", "<known> <cast as>")
def _was_cast_as(context: Context, ref: Ref, keyword: str) -> Condition:
    return at_least(1, _own(context, keyword, ref))


@G.rule("clause", "the gift <promise> promised")
def _was_promised(context: Context, was: bool) -> Condition:
    promised = at_least(1, _own(context, "gift"))
    return promised if was else not_(promised)


@G.rule("clause", "tribute wasn't paid")
def _tribute_was_refused(context: Context) -> Condition:
    return not_(at_least(1, _own(context, "tribute")))


@G.rule("clause", "<known> was kicked with its <MANA> kicker")
def _was_kicked_with(context: Context, ref: Ref, price: str) -> Condition:
    require(ref.is_this and " and/or {" in context.text, "it has no such kicker")
    return f.is_noted(kicker_name(price))


@G.rule("tally", "(time|times) <known> was kicked")
def _times_kicked(context: Context, ref: Ref) -> Amount:
    return noted_on(context, "kicker", ref)


G.add("clause", "<known> was kicked twice", lambda c, ref: at_least(2, _times_kicked(c, ref)), True)
_WARPED = f.happened(s.spells.where(f.is_noted("warp", s.candidate)), terms.CAST)
G.means("clause", {"a spell was warped this turn": at_least(1, _WARPED)})


@G.rule("tally", "(creature|creatures) (it|~) devoured")
def _devoured(context: Context) -> Amount:
    return _own(context, "devour")


G.add("clause", "(it|~) devoured a creature", lambda c: at_least(1, _devoured(c)), True)

# Designations

for _word, _holds in {
    "kicked": f.is_noted("kicker", s.candidate),
    "monstrous": f.is_noted("monstrous", s.candidate),
    "renowned": f.is_noted("renowned", s.candidate),
    "suspected": f.is_noted("suspected", s.candidate),
    "saddled": is_saddled(s.candidate),
}.items():
    G.add("adjective word", _word, lambda holds=_holds: Word("where", (holds,)), fallback=True)


@G.rule("event time", "while saddled")
def _while_saddled(context: Context) -> Condition:
    require("Mount" in context.card.subtypes, "it is not clear what is saddled")
    return is_saddled(s.this)


G.means("boarded", {"crewed": "crew", "saddled": "saddle"})


@G.rule("past", "<boarded> (it|~)")
def _boarded(context: Context, verb: str) -> Filter:
    require(
        verb in context.text.lower() and not context.is_granted, "it is not clear what is meant"
    )
    return Filter(where=(at_least(1, f.happened(s.candidate, terms.PERFORMS, s.this, name=verb)),))


# Having a keyword

for _name in (
    "cascade",
    "convoke",
    "decayed",
    "fading",
    "modular",
    "ninjutsu",
    "soulbond",
    "toxic",
    "vanishing",
):
    _having = Filter(where=(at_least(1, f.having_ability(_name)),))
    G.add("having", _name, lambda having=_having: having, fallback=True)

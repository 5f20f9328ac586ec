"""Voting in the open (rule 701.38). The votes for a word are noted on the spell or ability."""

from hydra_env.cards.model import Amount, Condition, Effect
from hydra_env.cards.oracle.context import Context, Ref, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.instructions.in_turn import round_from_you
from hydra_env.cards.oracle.rules.phrases.nouns import NounPhrase
from hydra_env.cards.parts import parts_of
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.arithmetic import exceeds, over
from hydra_env.cards.vocabulary.facts import noted

_BALLOT = "votes for "
_VOTES = noted("votes", s.candidate)


def _in_turn(*vote: Effect) -> Effect:
    return round_from_you(e.as_each, s.you, s.original_you, *vote)


@G.rule("action", "starting with you, each player votes for <ANY WORD> or <ANY WORD>")
def _vote_for_words(context: Context, *words: str) -> Effect:
    context.links |= {_BALLOT + word for word in words}
    return _in_turn(e.one_of(*(e.note(_BALLOT + word, adds=True) for word in words)))


@G.rule("tally", "<ANY WORD> (vote|votes)")
def _votes(context: Context, word: str) -> Amount:
    require(_BALLOT + word in context.links, "nobody has voted for that")
    return noted(_BALLOT + word)


G.means("or tied", {"or the vote is tied": True})


@G.rule("clause", "<ANY WORD> gets more votes [<or tied>]")
def _wins(context: Context, word: str, or_tied: bool | None) -> Condition:
    rivals = [each for each in context.links if each.startswith(_BALLOT) and each != _BALLOT + word]
    require(len(rivals) == 1, "nobody has voted for that")
    return exceeds(_votes(context, word), noted(rivals[0]), by=0 if or_tied else 1)


@G.rule("action", "starting with you, each player votes for <one>")
def _vote_for_objects(context: Context, noun: NounPhrase) -> Effect:
    slot = context.new_slot()
    standing = s.kept(slot)
    leading = s.cards.where(exceeds(_VOTES, over(standing, _VOTES, most=True), by=0))
    context.mention(Ref(s.only(standing, leading), noun.placed(), plural=True))
    return e.all_of(
        e.keeping(slot, e.keep(noun.each())),
        e.note("votes", 0, standing),
        _in_turn(e.choose(standing), e.note("votes", 1, s.affected, adds=True)),
    )


@G.rule("objects", "each (permanent|card) with the most votes or tied for most votes")
def _elected(context: Context) -> Ref:
    return context.recall(lambda ref: _VOTES in parts_of(ref.selector))


# No game has planes, so these do nothing (rules 701.31a and 311.7).
G.means("action", {"planeswalk": e.note("planeswalk"), "chaos ensues": e.note("chaos")})

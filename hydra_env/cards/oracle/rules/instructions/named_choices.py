"""Players who are each put under a word: "fame or fortune", "friend or foe"."""

from hydra_env.cards.model import Condition, Effect, Selector
from hydra_env.cards.oracle.context import Context, Ref, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import facts
from hydra_env.cards.vocabulary import selectors as s

G.list_of("choice words", "ANY WORD", "or")


def _choice(context: Context, words: list[str], who: Selector) -> Effect:
    """A slot for each word keeps its players."""
    require(len(words) > 1 and not context.is_entering, "it would have to be remembered")
    slots = {word: context.new_slot() for word in words}
    context.links |= {f"chose {word} {slot}" for word, slot in slots.items()}
    return e.one_of(
        *(
            e.all_of(e.note(f"choice of {word}"), e.keeping(slot, e.keep(who)))
            for word, slot in slots.items()
        )
    )


@G.rule("action", "each <player kind> chooses <choice words>", fallback=True)
def _each_chooses(context: Context, players: s.Noun, words: list[str]) -> Effect:
    require(all(f"who chose {word}" in context.text for word in words), "that is no choice")
    return e.as_each(s.selector(players), _choice(context, words, s.you))


@G.rule("action", "for each player , choose friend or foe")
def _friend_or_foe(context: Context) -> Effect:
    return e.for_each(s.players, _choice(context, ["friend", "foe"], s.that))


@G.rule("who fact", "who chose <ANY WORD>")
def _who_chose(context: Context, word: str) -> Condition:
    links = [each for each in context.links if each.startswith(f"chose {word} ")]
    require(len(links) == 1, "nobody has chosen that")
    return facts.is_among(s.kept(int(links[0].split()[-1])))


G.means("side", {"friend": "friend", "foe": "foe"})


@G.rule("players", "each <side>")
def _each_on_a_side(context: Context, word: str) -> Ref:
    players = s.players.where(_who_chose(context, word))
    context.mentions = [ref for ref in context.mentions if not ref.is_player]
    return context.mention(Ref(s.selector(players), players.filter))

"""The monarch, the initiative, dungeons, the Ring, speed, the city's blessing, day and night."""

from hydra_env.cards.model import FOR_GOOD, Effect
from hydra_env.cards.oracle.context import Context, Ref
from hydra_env.cards.oracle.finishing import begins_with
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.terms import PERFORMS
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.abilities import special, whenever
from hydra_env.cards.vocabulary.amounts import at_least, there_is
from hydra_env.cards.vocabulary.arithmetic import not_
from hydra_env.cards.vocabulary.kinds import Line, only_while
from hydra_env.cards.vocabulary.mechanics import designations as d
from hydra_env.cards.vocabulary.mechanics import dungeons

G.means(
    "action",
    {
        "[you] become the monarch": d.become_the_monarch,
        "[you] take the initiative": d.take_the_initiative,
        "[you] venture into the dungeon": dungeons.venture,
        "the ring tempts you": d.the_ring_tempts_you,
        "it becomes day": d.becomes_day,
        "it becomes night": d.becomes_night,
    },
)


@G.rule("action", "<one player> becomes the monarch")
def _crown(_: Context, who: Ref) -> Effect:
    return e.as_each(who.known, d.become_the_monarch)


G.means(
    "clause",
    {
        "you're the monarch": d.has(d.MONARCH),
        "you're not the monarch": not_(d.has(d.MONARCH)),
        "an opponent is the monarch": d.has(d.MONARCH, s.opponents),
        "there is no monarch": not_(d.has(d.MONARCH, s.players)),
        "you have the initiative": d.has(d.INITIATIVE),
        "you have the city's blessing": d.has(d.BLESSING),
        "(you've|you have) completed a dungeon": dungeons.completed_a_dungeon,
        "you have max speed": d.max_speed,
        "it's day": d.is_day,
        "it's night": d.is_night,
        "it's neither day nor night": d.is_neither,
    },
)
G.add(
    "clause",
    "the ring has tempted you <COUNT> or more times this game",
    lambda n: at_least(n, d.temptations),
)
G.add(
    "clause",
    "<known> is your ring-bearer",
    lambda ref: there_is(s.only(ref.known, d.ring_bearers.yours)),
)
G.means("term", {"your speed": d.speed})
G.means(
    "permanent's line",
    {"if it's neither day nor night, it becomes day as ~ enters .": [d.day_begins]},
)


@G.rule("definite", "your ring-bearer")
def _ring_bearer(context: Context) -> Ref:
    return context.mention(Ref(s.selector(d.ring_bearers.yours), s.creatures.yours.filter))


@G.rule("printed keyword", "ascend")
def _ascend(context: Context) -> Line:
    return begins_with("ascend", d.ascend_now) if context.is_spell else d.ascend


G.means("printed keyword", {"start your engines !": d.start_your_engines})
G.means("printed keyword", {"daybound": d.daybound, "nightbound": d.nightbound})
G.add("permanent's line", "max speed — <ability>", lambda lines: only_while(d.max_speed, lines))


@G.rule("action", "exile <objects> until an opponent becomes the monarch")
def _exile_for_your_reign(context: Context, ref: Ref) -> Effect:
    what, slot = ref.in_play, context.new_slot()
    context.forget(lambda each: each == ref)
    release = whenever(s.opponents, PERFORMS, e.to_battlefield(s.kept(slot)), name="monarch")
    return e.all_of(e.keeping(slot, e.exile(what)), e.watch(special(release), FOR_GOOD))

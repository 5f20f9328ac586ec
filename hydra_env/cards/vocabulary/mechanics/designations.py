"""What a player can be or have: the monarch, the initiative, speed, the Ring, day and night."""

from hydra_env.cards import terms
from hydra_env.cards.model import Card, Condition, Effect
from hydra_env.cards.vocabulary import abilities as a
from hydra_env.cards.vocabulary import amounts as n
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import facts as f
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.arithmetic import all_hold, exceeds, not_
from hydra_env.cards.vocabulary.changes import becomes
from hydra_env.cards.vocabulary.kinds import Line, emblem
from hydra_env.cards.vocabulary.mechanics.dungeons import venture_into_undercity
from hydra_env.cards.vocabulary.mechanics.shared import named
from hydra_env.cards.vocabulary.replacements import as_enters
from hydra_env.cards.vocabulary.selectors import affected, candidate, that, this, you
from hydra_env.cards.vocabulary.statics import static, unblockable_by

MONARCH, INITIATIVE, BLESSING = "The Monarch", "The Initiative", "The City's Blessing"
MAX_SPEED = 4
# The emblems that stand for a number, with the note on their player that has it.
LEVELS = {"Speed": "speed", "The Ring": "temptations", "Day and Night": "night"}


def has(designation: str, who: s.Selection = you) -> Condition:
    """One of these players has the emblem of this name."""
    return n.at_least(1, f.emblems_named(designation, who))


def _crowned(crown: Card | None) -> Effect:
    return e.if_(not_(has(MONARCH)), e.get_emblem(crown, unique=True), e.announce("monarch"))


become_the_monarch = _crowned(
    emblem(
        MONARCH,
        a.whenever(you, terms.END_STEP_BEGINS, e.draw()),
        a.whenever(
            s.creatures,
            terms.DEALS_COMBAT_DAMAGE,
            e.as_each(s.controller_of(that), _crowned(None)),
            other=you,
        ),
    )
)


def _taken(initiative: Card | None) -> Effect:
    passes = e.if_(not_(has(INITIATIVE)), e.get_emblem(initiative, unique=True))
    return e.all_of(passes, e.announce("initiative"))


take_the_initiative = _taken(
    emblem(
        INITIATIVE,
        a.at_your_upkeep(venture_into_undercity),
        a.whenever(you, terms.PERFORMS, venture_into_undercity, name="initiative"),
        a.whenever(
            s.creatures,
            terms.DEALS_COMBAT_DAMAGE,
            e.as_each(s.controller_of(affected), _taken(None)),
            other=you,
            batched=True,
        ),
    )
)

# The city's blessing

_ASCENDS = all_hold(not_(has(BLESSING)), n.at_least(10, n.count(s.permanents.yours)))
ascend_now = e.if_(_ASCENDS, e.get_emblem(emblem(BLESSING)))
ascend = named("ascend", a.special(a.whenever(this, terms.STATE, ascend_now, while_=_ASCENDS)))

# Speed

speed = f.noted("speed", you)
max_speed = n.at_least(MAX_SPEED, speed)
_SPEED = emblem(
    "Speed",
    a.whenever(
        s.opponents,
        terms.LOSES_LIFE,
        e.note("speed", 1, you, adds=True),
        while_=n.your_turn,
        if_=not_(max_speed),
        once_a_turn=True,
    ),
)
_STARTS = e.if_(n.at_most(0, speed), e.note("speed", 1, you), e.get_emblem(_SPEED))
start_your_engines = named(
    "start your engines",
    a.special(a.whenever(this, terms.STATE, _STARTS, while_=n.at_most(0, speed))),
)

# The Ring

temptations = f.noted("temptations", you)
ring_bearers = s.permanents.where(f.is_noted("Ring-bearer", candidate))


def _ring() -> Card:
    bearer = ring_bearers.yours
    stronger = s.creatures.where(exceeds(n.power_of(candidate), n.power_of(bearer)))
    doom = e.at_end_of_combat(
        s.the_other, e.as_each(s.controller_of(affected), e.sacrifice(affected))
    )
    drain = e.lose_life(3, s.opponents)
    second, third, fourth = (n.at_least(times, temptations) for times in (2, 3, 4))
    return emblem(
        "The Ring",
        static(bearer, becomes(types=terms.LEGENDARY)),
        unblockable_by(stronger, bearer),
        a.whenever(bearer, terms.ATTACKS, e.draw(), e.discard(), while_=second),
        a.whenever(bearer, terms.BLOCKED_BY, doom, while_=third),
        a.whenever(bearer, terms.DEALS_COMBAT_DAMAGE, drain, other=s.players, while_=fourth),
        a.special(
            a.whenever(ring_bearers, terms.STOLEN, e.note("Ring-bearer", 0, that), other=you)
        ),
    )


the_ring_tempts_you = e.all_of(
    e.if_(n.at_most(0, temptations), e.get_emblem(_ring())),
    e.note("temptations", 1, you, adds=True),
    e.choose(s.creatures.yours),
    e.if_(n.there_is(affected), e.note("Ring-bearer", 0, ring_bearers.yours)),
    e.note("Ring-bearer", 1, affected),
    e.announce("ring tempts", you, affected),
)

# Day and night are noted on every player. The emblem remembers whose turn the last one was.

is_day, is_night = f.is_noted("day", you), f.is_noted("night", you)
is_neither = all_hold(not_(is_day), not_(is_night))


def _turns(to: str, before: str) -> Effect:
    change = e.note(to, 1, s.players), e.note(before, 0, s.players)
    return e.all_of(
        e.if_(f.is_noted(before, you), e.announce("day or night")), *change, e.announce(to)
    )


def _sky() -> Card:
    cast = f.happened(s.spells.of(s.remembered()), terms.CAST, last_turn=True)
    dawn = e.if_(all_hold(is_night, n.at_least(2, cast)), _turns("day", "night"))
    check = e.if_(all_hold(is_day, n.at_most(0, cast)), _turns("night", "day"), otherwise=dawn)
    checks = a.whenever(s.active_player, terms.PERFORMS, check, name="day and night")
    begins = a.whenever(s.active_player, terms.TURN_BEGINS, e.remember(s.active_player))
    return emblem("Day and Night", a.special(checks), a.special(begins))


_BEGINS = e.if_(
    is_neither,
    e.get_emblem(_sky(), about=s.active_player),
    e.note("_passes on", 1, affected),  # as the monarch's does, if its player leaves the game
)
becomes_day = e.all_of(_BEGINS, e.if_(not_(is_day), _turns("day", "night")))
becomes_night = e.all_of(_BEGINS, e.if_(not_(is_night), _turns("night", "day")))


def _bound(name: str, until: str) -> Line:
    return named(name, a.special(a.whenever(s.players, terms.PERFORMS, e.transform(), name=until)))


day_begins = as_enters(e.if_(is_neither, becomes_day))
daybound: list[Line] = [
    as_enters(e.if_(is_neither, becomes_day), e.if_(is_night, e.transform())),
    _bound("daybound", "night"),
]
nightbound: list[Line] = [as_enters(e.if_(is_neither, becomes_night)), _bound("nightbound", "day")]

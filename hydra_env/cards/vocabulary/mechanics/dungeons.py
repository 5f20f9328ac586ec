"""The four dungeons: emblems that note their room, and move on when their owner ventures."""

from dataclasses import replace

from hydra_env.cards import model, terms
from hydra_env.cards.model import Card, Effect
from hydra_env.cards.vocabulary import abilities as a
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import facts as f
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.arithmetic import equals, not_
from hydra_env.cards.vocabulary.changes import Changes, gets
from hydra_env.cards.vocabulary.keywords import PREDEFINED_TOKENS
from hydra_env.cards.vocabulary.kinds import emblem, token
from hydra_env.cards.vocabulary.mechanics.actions import goad
from hydra_env.cards.vocabulary.mechanics.shared import free, named
from hydra_env.cards.vocabulary.rule_changes import may_play
from hydra_env.cards.vocabulary.selectors import affected, this, you

Room = tuple[Effect, tuple[int, ...]]  # what it does, and the rooms that it leads to, from 1

completed_a_dungeon = f.is_noted("dungeons completed", you)
_CREATURE = s.target(s.creatures)
_TREASURE = e.create(PREDEFINED_TOKENS["Treasure"])


def _dungeon(name: str, *rooms: Room) -> Card:
    complete = e.if_(
        not_(f.is_noted("completed", this)),
        e.note("completed", 1, this),
        e.note("dungeons completed", 1, you, adds=True),
        e.announce("complete dungeon"),
        e.end_emblem,
    )

    def enter(number: int) -> Effect:
        effect, exits = rooms[number - 1]
        ability = named("room", a.ability_of((effect,) if exits else (effect, complete)))
        leaves = [] if exits else [e.note("in a dungeon", 0, you)]
        return e.all_of(e.note("room", number, this), *leaves, e.when_you_do(ability))

    move = complete  # from the last room, if its ability has not resolved
    for number, exits in [*enumerate([(1,), *(exits for _, exits in rooms[:-1])])][::-1]:
        onward = e.one_of(*map(enter, exits)) if len(exits) > 1 else enter(exits[0])
        move = e.if_(equals(f.noted("room", this), number), onward, otherwise=move)
    return emblem(name, a.special(a.whenever(you, terms.PERFORMS, move, name="venture")))


def _until_your_next_turn(what: s.Selection, change: Changes) -> Effect:
    return e.lasting(e.for_good(what, change), model.UNTIL_YOUR_NEXT_TURN)


def _toll(price: model.Cost) -> Effect:
    return e.as_each(s.players, a.unless_paid(you, price, e.lose_life(2)))


def _oubliette() -> Effect:
    choices = (e.sacrifices(you, kind) for kind in (s.creatures, s.artifacts, s.lands))
    return e.all_of(e.discard(), *choices)


def _throne() -> Effect:
    return e.all_of(
        e.look(10),
        e.reveal(),
        e.choose_among(s.creatures),
        e.arriving(e.to_battlefield(affected), counters=3),
        _until_your_next_turn(affected, terms.HEXPROOF),
        e.shuffle(),
    )


_LOST_MINE = _dungeon(
    "Lost Mine of Phandelver",
    (e.scry(1), (2, 3)),
    (e.create(token("R", "Goblin", 1, 1)), (4, 5)),
    (_TREASURE, (5, 6)),
    (e.put_counters(1, _CREATURE), (7,)),
    (e.all_of(e.lose_life(1, s.opponents), e.gain_life(1)), (7,)),
    (_until_your_next_turn(_CREATURE, gets(-4, 0)), (7,)),
    (e.draw(), ()),
)
_ATROPAL = token("B", "God Horror", 4, 4, terms.DEATHTOUCH, also=terms.LEGENDARY)
_TOMB = _dungeon(
    "Tomb of Annihilation",
    (e.lose_life(1, s.players), (2, 4)),
    (_toll(a.cost(discard=1)), (3,)),
    (_toll(a.cost(sacrifice=s.any_of(terms.CREATURE | terms.ARTIFACT | terms.LAND))), (5,)),
    (_oubliette(), (5,)),
    (e.create(replace(_ATROPAL, name="The Atropal")), ()),
)
_RUNESTONES = e.get_emblem(emblem("May play", may_play(s.remembered())), about=affected)
_LAIR = e.keeping(2, e.draw(3)), e.reveal(s.kept(2)), e.may_cast(affected, free("free"))
_MAD_MAGE = _dungeon(
    "Dungeon of the Mad Mage",
    (e.gain_life(1), (2,)),
    (e.scry(1), (3, 4)),
    (_TREASURE, (5,)),
    (_until_your_next_turn(_CREATURE, terms.CANT_ATTACK), (5,)),
    (e.scry(2), (6, 7)),
    (e.all_of(e.top_cards(2), e.exile(affected), _RUNESTONES), (8,)),
    (e.create(token("B", "Skeleton", 1, 1), 2), (8,)),
    (e.scry(3), (9,)),
    (e.all_of(*_LAIR), ()),
)
_UNDERCITY = _dungeon(
    "Undercity",
    (e.search(s.basic_lands, e.reveal(), e.to_hand(affected)), (2, 3)),
    (e.put_counters(2, _CREATURE), (4, 5)),
    (e.scry(2), (5, 6)),
    (e.lose_life(5, s.target(s.players)), (7,)),
    (goad(_CREATURE), (7, 8)),
    (_TREASURE, (8,)),
    (e.draw(), (9,)),
    (e.create(token("B", "Skeleton", 4, 1, terms.MENACE)), (9,)),
    (_throne(), ()),
)


def _venture(begin: Effect) -> Effect:
    is_outside = not_(f.is_noted("in a dungeon", you))
    return e.all_of(e.if_(is_outside, begin, e.note("in a dungeon", 1, you)), e.announce("venture"))


venture = _venture(e.one_of(*map(e.get_emblem, (_LOST_MINE, _TOMB, _MAD_MAGE))))
venture_into_undercity = _venture(e.get_emblem(_UNDERCITY))

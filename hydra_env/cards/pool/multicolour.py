"""Cards of two colours: hybrid ones, then gold ones, each by mana value."""

from hydra_env.cards.pool.tokens import KNIGHT, SAPROLING
from hydra_env.cards.terms import (
    ARTIFACT,
    CREATURE,
    DEATHTOUCH,
    DIES,
    DRAWS,
    FLYING,
    HASTE,
    HEXPROOF,
    INSTANT,
    LAND,
    SORCERY,
    TRAMPLE,
)
from hydra_env.cards.vocabulary.abilities import (
    activated,
    choose_one,
    cost,
    when_enters,
    when_leaves,
    whenever,
)
from hydra_env.cards.vocabulary.amounts import there_is
from hydra_env.cards.vocabulary.changes import gets
from hydra_env.cards.vocabulary.effects import (
    all_of,
    at_next_end_step,
    choose,
    counter,
    create,
    damage,
    destroy,
    discard,
    draw,
    exile,
    gain_life,
    if_,
    look,
    lose_life,
    pump,
    put_counters,
    regenerate,
    reveal,
    reveal_hand,
    to_battlefield,
    to_hand,
    unless_pays,
)
from hydra_env.cards.vocabulary.kinds import creature, enchantment, instant
from hydra_env.cards.vocabulary.selectors import (
    affected,
    any_of,
    any_target,
    cards,
    controller_of,
    creatures,
    enchantments,
    exiled_with_this,
    it,
    lands,
    only,
    opponents,
    owner_of,
    permanents,
    spells,
    target,
    this,
    you,
)
from hydra_env.cards.vocabulary.statics import costs_more, static

CARDS = (
    creature(
        "Judge's Familiar",
        "{W/U}",
        "Bird",
        1,
        1,
        FLYING,
        activated(
            cost(sacrifice=this),
            unless_pays(controller_of(target(any_of(INSTANT | SORCERY).spells)), "1", counter(it)),
        ),
    ),
    creature("Frostburn Weird", "{U/R}{U/R}", "Weird", 1, 4, activated("{U/R}", pump(this, 1, -1))),
    creature("Rakdos Shred-Freak", "{B/R}{B/R}", "Human Berserker", 2, 1, HASTE),
    creature(
        "Selesnya Guildmage",
        "{G/W}{G/W}",
        "Elf Wizard",
        2,
        2,
        activated("3G", create(SAPROLING)),
        activated("3W", pump(creatures.yours, 1, 1)),
    ),
    instant(
        "Turn to Mist",
        "1{W/U}",
        exile(target(creatures)),
        at_next_end_step(affected, to_battlefield(affected)),
    ),
    instant("Unmake", "{W/B}{W/B}{W/B}", exile(target(creatures))),
    creature(
        "Coiling Oracle",
        "GU",
        "Snake Elf Druid",
        1,
        1,
        when_enters(
            look(1),
            reveal(),
            if_(
                there_is(only(affected, lands)),
                to_battlefield(affected),
                otherwise=to_hand(affected),
            ),
        ),
    ),
    creature(
        "Goblin Electromancer",
        "UR",
        "Goblin Wizard",
        2,
        2,
        costs_more(any_of(INSTANT | SORCERY).spells.yours, -1),
    ),
    instant(
        "Golgari Charm",
        "BG",
        choose_one(
            pump(creatures, -1, -1), destroy(target(enchantments)), regenerate(creatures.yours)
        ),
    ),
    instant(
        "Izzet Charm",
        "UR",
        choose_one(
            unless_pays(controller_of(target(spells.non(CREATURE))), "2", counter(it)),
            damage(2, target(creatures)),
            all_of(draw(2), discard(2)),
        ),
    ),
    instant("Lightning Helix", "RW", damage(3, any_target), gain_life(3)),
    instant(
        "Selesnya Charm",
        "GW",
        choose_one(
            pump(target(creatures), 2, 2, TRAMPLE),
            exile(target(creatures.power(least=5))),
            create(KNIGHT),
        ),
    ),
    instant("Terminate", "BR", destroy(target(creatures), regeneration=False)),
    creature(
        "Tidehollow Sculler",
        "WB",
        "Zombie",
        2,
        2,
        when_enters(
            reveal_hand(target(opponents)), choose(only(affected, cards.non(LAND))), exile(affected)
        ),
        when_leaves(to_hand(exiled_with_this)),
        also=ARTIFACT,
    ),
    creature(
        "Diregraf Captain",
        "1UB",
        "Zombie Soldier",
        2,
        2,
        DEATHTOUCH,
        static(creatures.other.of_type("Zombie").yours, gets(1, 1)),
        whenever(permanents.other.of_type("Zombie").yours, DIES, lose_life(1, target(opponents))),
    ),
    creature(
        "Drogskol Captain",
        "1WU",
        "Spirit Soldier",
        2,
        2,
        FLYING,
        static(creatures.other.of_type("Spirit").yours, gets(1, 1), HEXPROOF),
    ),
    enchantment(
        "Fires of Yavimaya",
        "1RG",
        static(creatures.yours, HASTE),
        activated(cost(sacrifice=this), pump(target(creatures), 2, 2)),
    ),
    creature("Lorescale Coatl", "1GU", "Snake", 2, 2, whenever(you, DRAWS, put_counters(1))),
    instant("Putrefy", "1BG", destroy(target(any_of(ARTIFACT | CREATURE)), regeneration=False)),
    instant("Recoil", "1UB", to_hand(target(permanents)), discard(1, owner_of(it))),
    creature("Skyknight Legionnaire", "1RW", "Human Knight", 2, 2, FLYING | HASTE),
)

"""Lords, members and spells of five creature types: each type in turn, by mana value."""

from hydra_env.cards.pool.tokens import ELF_WARRIOR, GOBLIN, SOLDIER, ZOMBIE
from hydra_env.cards.terms import (
    ARTIFACT,
    CANT_BLOCK,
    CAST,
    DEATHTOUCH,
    DIES,
    ENCHANTMENT,
    ENTERS,
    FIRST_STRIKE,
    FLASH,
    FORESTWALK,
    HASTE,
    INSTANT,
    ISLANDWALK,
    MOUNTAINWALK,
    REACH,
    SORCERY,
    UNBLOCKABLE,
)
from hydra_env.cards.vocabulary.abilities import (
    activated,
    cost,
    echo,
    tap_for,
    when_dies,
    when_enters,
    when_hits_player,
    whenever,
)
from hydra_env.cards.vocabulary.amounts import count, kicked
from hydra_env.cards.vocabulary.changes import gets, loses_all_abilities
from hydra_env.cards.vocabulary.effects import (
    at_once,
    counter,
    create,
    damage,
    destroy,
    exile,
    gain_life,
    may,
    pump,
    put_counters,
    reveal,
    search,
    tap,
    to_battlefield,
    to_hand,
    unless_pays,
    until_end_of_turn,
)
from hydra_env.cards.vocabulary.kinds import additional_cost, creature, kicker, sorcery
from hydra_env.cards.vocabulary.selectors import (
    affected,
    any_of,
    any_target,
    cards,
    controller_of,
    creatures,
    it,
    permanents,
    spells,
    target,
    this,
    you,
)
from hydra_env.cards.vocabulary.statics import costs_more, static

_merfolk = permanents.of_type("Merfolk")
_goblins = permanents.of_type("Goblin")
_elves = permanents.of_type("Elf")
_other_soldiers = creatures.other.of_type("Soldier")
_other_zombies = creatures.other.of_type("Zombie")
_other_merfolk = creatures.other.of_type("Merfolk")

_SOLDIERS = (
    creature(
        "Precinct Captain",
        "WW",
        "Human Soldier",
        2,
        2,
        FIRST_STRIKE,
        when_hits_player(create(SOLDIER)),
    ),
    creature(
        "Veteran Armorsmith", "WW", "Human Soldier", 2, 3, static(_other_soldiers.yours, gets(0, 1))
    ),
    creature(
        "Field Marshal",
        "1WW",
        "Human Soldier",
        2,
        2,
        static(_other_soldiers, gets(1, 1), FIRST_STRIKE),
    ),
    creature(
        "Veteran Swordsmith", "2W", "Human Soldier", 3, 2, static(_other_soldiers.yours, gets(1, 0))
    ),
)

_MERFOLK = (
    creature(
        "Cursecatcher",
        "U",
        "Merfolk Wizard",
        1,
        1,
        activated(
            cost(sacrifice=this),
            unless_pays(controller_of(target(any_of(INSTANT | SORCERY).spells)), "1", counter(it)),
        ),
    ),
    creature(
        "Lord of Atlantis", "UU", "Merfolk", 2, 2, static(_merfolk.other, gets(1, 1), ISLANDWALK)
    ),
    creature(
        "Master of the Pearl Trident",
        "UU",
        "Merfolk",
        2,
        2,
        static(_other_merfolk.yours, gets(1, 1), ISLANDWALK),
    ),
    creature(
        "Merfolk Trickster",
        "UU",
        "Merfolk Wizard",
        2,
        2,
        FLASH,
        when_enters(
            tap(target(creatures.of_opponents)), until_end_of_turn(it, loses_all_abilities)
        ),
    ),
    creature(
        "Stonybrook Banneret",
        "1U",
        "Merfolk Wizard",
        1,
        1,
        ISLANDWALK,
        costs_more(spells.of_type("Merfolk", "Wizard").yours, -1),
    ),
    creature(
        "Merfolk Sovereign",
        "1UU",
        "Merfolk Noble",
        2,
        2,
        static(_other_merfolk.yours, gets(1, 1)),
        activated("T", until_end_of_turn(target(creatures.of_type("Merfolk")), UNBLOCKABLE)),
    ),
)

_ZOMBIES = (
    creature(
        "Carrion Feeder",
        "B",
        "Zombie",
        1,
        1,
        CANT_BLOCK,
        activated(cost(sacrifice=creatures), put_counters(1)),
    ),
    creature(
        "Festering Goblin", "B", "Zombie Goblin", 1, 1, when_dies(pump(target(creatures), -1, -1))
    ),
    creature(
        "Cemetery Reaper",
        "1BB",
        "Zombie",
        2,
        2,
        static(_other_zombies.yours, gets(1, 1)),
        activated("2B, T", exile(target(creatures.in_graveyard)), create(ZOMBIE)),
    ),
    creature(
        "Lord of the Undead",
        "1BB",
        "Zombie",
        2,
        2,
        static(_other_zombies, gets(1, 1)),
        activated("1B, T", to_hand(target(cards.of_type("Zombie").in_graveyard.yours))),
    ),
)

_GOBLINS = (
    creature(
        "Goblin Bushwhacker",
        "R",
        "Goblin Warrior",
        1,
        1,
        kicker("R"),
        when_enters(pump(creatures.yours, 1, 0, HASTE), if_=kicked),
    ),
    sorcery(
        "Goblin Grenade", "R", additional_cost(cost(sacrifice=_goblins)), damage(5, any_target)
    ),
    creature(
        "Mogg Fanatic", "R", "Goblin", 1, 1, activated(cost(sacrifice=this), damage(1, any_target))
    ),
    creature(
        "Mogg War Marshal",
        "1R",
        "Goblin Warrior",
        1,
        1,
        echo("1R"),
        whenever(this, ENTERS | DIES, create(GOBLIN)),
    ),
    creature(
        "Sparksmith",
        "1R",
        "Goblin",
        1,
        1,
        activated(
            "T", at_once(damage(count(_goblins), target(creatures)), damage(count(_goblins), you))
        ),
    ),
    creature(
        "Goblin King", "1RR", "Goblin", 2, 2, static(_goblins.other, gets(1, 1), MOUNTAINWALK)
    ),
    creature(
        "Goblin Matron",
        "2R",
        "Goblin",
        1,
        1,
        when_enters(may(search(cards.of_type("Goblin"), reveal(), to_hand(affected)))),
    ),
    creature(
        "Goblin Warchief",
        "1RR",
        "Goblin Warrior",
        2,
        2,
        costs_more(spells.of_type("Goblin").yours, -1),
        static(_goblins.yours, HASTE),
    ),
    creature("Beetleback Chief", "2RR", "Goblin Warrior", 2, 2, when_enters(create(GOBLIN, 2))),
)

_ELVES = (
    creature("Priest of Titania", "1G", "Elf Druid", 1, 1, tap_for("G", number=count(_elves))),
    creature("Thornweald Archer", "1G", "Elf Archer", 2, 1, REACH | DEATHTOUCH),
    creature("Wellwisher", "1G", "Elf", 1, 1, activated("T", gain_life(count(_elves)))),
    creature(
        "Elvish Champion",
        "1GG",
        "Elf",
        2,
        2,
        static(creatures.other.of_type("Elf"), gets(1, 1), FORESTWALK),
    ),
    creature(
        "Imperious Perfect",
        "2G",
        "Elf Warrior",
        2,
        2,
        static(_elves.other.yours, gets(1, 1)),
        activated("G, T", create(ELF_WARRIOR)),
    ),
    creature(
        "Reclamation Sage",
        "2G",
        "Elf Shaman",
        2,
        1,
        when_enters(may(destroy(target(any_of(ARTIFACT | ENCHANTMENT))))),
    ),
    creature(
        "Timberwatch Elf",
        "2G",
        "Elf",
        1,
        2,
        activated("T", pump(target(creatures), count(_elves), count(_elves))),
    ),
    creature(
        "Wood Elves",
        "2G",
        "Elf Scout",
        1,
        1,
        when_enters(search(cards.of_type("Forest"), to_battlefield(affected))),
    ),
    creature(
        "Lys Alana Huntmaster",
        "2GG",
        "Elf Warrior",
        3,
        3,
        whenever(spells.of_type("Elf").yours, CAST, may(create(ELF_WARRIOR))),
    ),
)

CARDS = (*_SOLDIERS, *_MERFOLK, *_ZOMBIES, *_GOBLINS, *_ELVES)

"""White cards: creatures, then other spells, each by mana value."""

from hydra_env.cards.pool.tokens import GOLEM, SOLDIER, SPIRIT
from hydra_env.cards.terms import (
    ARTIFACT,
    ATTACKING,
    ATTACKS,
    BLOCKING,
    CANT_ATTACK,
    CANT_BLOCK,
    COMBAT_BEGINS,
    CREATURE,
    DEFENDER,
    DOUBLE_STRIKE,
    ENCHANTMENT,
    ENTERS,
    FIRST_STRIKE,
    FLASH,
    FLYING,
    GAINS_LIFE,
    LAND,
    LEGENDARY,
    LIFELINK,
    PRO_BLACK,
    TAKES_NO_DAMAGE,
    VIGILANCE,
    WHITE,
)
from hydra_env.cards.vocabulary.abilities import (
    activated,
    choose_one,
    exalted,
    when_dies,
    when_enters,
    when_leaves,
    whenever,
)
from hydra_env.cards.vocabulary.amounts import (
    at_least,
    count,
    kicked,
    life_of,
    power_of,
    toughness_of,
)
from hydra_env.cards.vocabulary.changes import gets
from hydra_env.cards.vocabulary.effects import (
    choose,
    create,
    destroy,
    draw,
    exile,
    gain_life,
    may,
    may_pay,
    prevent,
    protect,
    pump,
    put_counters,
    reveal,
    scry,
    search,
    tap,
    to_battlefield,
    to_hand,
    to_library,
)
from hydra_env.cards.vocabulary.kinds import (
    aura,
    creature,
    enchantment,
    flashback,
    instant,
    kicker,
    sorcery,
)
from hydra_env.cards.vocabulary.selectors import (
    affected,
    any_of,
    any_target,
    cards,
    controller_of,
    creatures,
    exiled_with_this,
    host,
    it,
    only,
    permanents,
    players,
    spells,
    target,
    this,
    you,
)
from hydra_env.cards.vocabulary.statics import (
    costs_more,
    enters_tapped,
    protection_from,
    searchers_pay,
    static,
    stats_equal,
    you_have_hexproof,
)

_creature_count = stats_equal(count(creatures.yours), count(creatures.yours))
_human_host = only(host, creatures.of_type("Human"))
_other_host = only(host, creatures.not_of_type("Human"))

CARDS = (
    creature("Cathedral Sanctifier", "W", "Human Cleric", 1, 1, when_enters(gain_life(3))),
    creature(
        "Champion of the Parish",
        "W",
        "Human Soldier",
        1,
        1,
        whenever(permanents.other.of_type("Human").yours, ENTERS, put_counters(1)),
    ),
    creature("Doomed Traveler", "W", "Human Soldier", 1, 1, when_dies(create(SPIRIT))),
    creature("Elite Vanguard", "W", "Human Soldier", 2, 1),
    creature(
        "Gideon's Lawkeeper", "W", "Human Soldier", 1, 1, activated("W, T", tap(target(creatures)))
    ),
    creature(
        "Serra Ascendant",
        "W",
        "Human Monk",
        1,
        1,
        LIFELINK,
        static(this, gets(5, 5), FLYING, as_long_as=at_least(30, life_of(you))),
    ),
    creature(
        "Soul Warden", "W", "Human Cleric", 1, 1, whenever(creatures.other, ENTERS, gain_life(1))
    ),
    creature("Aegis of the Gods", "1W", "Human Soldier", 2, 1, you_have_hexproof, also=ENCHANTMENT),
    creature(
        "Ajani's Pridemate", "1W", "Cat Soldier", 2, 2, whenever(you, GAINS_LIFE, put_counters(1))
    ),
    creature("Aven Squire", "1W", "Bird Soldier", 1, 1, FLYING, exalted),
    creature("Fencing Ace", "1W", "Human Soldier", 1, 1, DOUBLE_STRIKE),
    creature(
        "Imposing Sovereign", "1W", "Human Noble", 2, 1, enters_tapped(creatures.of_opponents)
    ),
    creature(
        "Luminarch Aspirant",
        "1W",
        "Human Cleric",
        1,
        1,
        whenever(you, COMBAT_BEGINS, put_counters(1, target(creatures.yours))),
    ),
    creature("Samite Healer", "1W", "Human Cleric", 1, 1, activated("T", prevent(1, any_target))),
    creature(
        "Squadron Hawk",
        "1W",
        "Bird",
        1,
        1,
        FLYING,
        when_enters(
            may(
                search(
                    cards.named("Squadron Hawk"), reveal(), to_hand(affected), number=3, up_to=True
                )
            )
        ),
    ),
    creature("Stormfront Pegasus", "1W", "Pegasus", 2, 1, FLYING),
    creature(
        "Thalia, Guardian of Thraben",
        "1W",
        "Human Soldier",
        2,
        1,
        FIRST_STRIKE,
        costs_more(spells.non(CREATURE), 1),
        also=LEGENDARY,
    ),
    creature("White Knight", "WW", "Human Knight", 2, 2, FIRST_STRIKE | PRO_BLACK),
    creature(
        "Kor Skyfisher",
        "1W",
        "Kor Soldier",
        2,
        3,
        FLYING,
        when_enters(choose(permanents.yours), to_hand(affected)),
    ),
    creature("Wall of Omens", "1W", "Wall", 0, 4, DEFENDER, when_enters(draw())),
    creature(
        "Attended Knight", "2W", "Human Knight", 2, 2, FIRST_STRIKE, when_enters(create(SOLDIER))
    ),
    creature(
        "Banisher Priest",
        "1WW",
        "Human Cleric",
        2,
        2,
        when_enters(exile(target(creatures.of_opponents), until_this_leaves=True)),
    ),
    creature("Chapel Geist", "1WW", "Spirit", 2, 3, FLYING),
    creature("Crusader of Odric", "2W", "Human Soldier", 0, 0, _creature_count),
    creature("Griffin Sentinel", "2W", "Griffin", 1, 3, FLYING | VIGILANCE),
    creature(
        "Kor Sanctifiers",
        "2W",
        "Kor Cleric",
        2,
        3,
        kicker("W"),
        when_enters(destroy(target(any_of(ARTIFACT | ENCHANTMENT))), if_=kicked),
    ),
    creature(
        "Mentor of the Meek",
        "2W",
        "Human Soldier",
        2,
        2,
        whenever(creatures.other.yours.power(most=2), ENTERS, may_pay("1", draw())),
    ),
    creature("Assault Griffin", "3W", "Griffin", 3, 2, FLYING),
    creature(
        "Cho-Manno, Revolutionary", "2WW", "Human Rebel", 2, 2, TAKES_NO_DAMAGE, also=LEGENDARY
    ),
    creature(
        "Master Splicer",
        "3W",
        "Phyrexian Human Artificer",
        1,
        1,
        when_enters(create(GOLEM)),
        static(permanents.of_type("Golem").yours, gets(1, 1)),
    ),
    creature(
        "Restoration Angel",
        "3W",
        "Angel",
        3,
        4,
        FLASH | FLYING,
        when_enters(
            may(
                exile(target(creatures.not_of_type("Angel").yours)),
                to_battlefield(affected, yours=True),
            )
        ),
    ),
    creature(
        "Baneslayer Angel",
        "3WW",
        "Angel",
        5,
        5,
        FLYING | FIRST_STRIKE | LIFELINK,
        protection_from(cards.of_type("Demon", "Dragon")),
    ),
    creature("Serra Angel", "3WW", "Angel", 4, 4, FLYING | VIGILANCE),
    creature("Siege Mastodon", "4W", "Elephant", 3, 5),
    creature("Angel of Mercy", "4W", "Angel", 3, 3, FLYING, when_enters(gain_life(3))),
    creature(
        "Archon of Justice", "3WW", "Archon", 4, 4, FLYING, when_dies(exile(target(permanents)))
    ),
    creature(
        "Geist-Honored Monk",
        "3WW",
        "Human Monk",
        0,
        0,
        VIGILANCE,
        _creature_count,
        when_enters(create(SPIRIT, 2)),
    ),
    creature(
        "Captain of the Watch",
        "4WW",
        "Human Soldier",
        3,
        3,
        VIGILANCE,
        static(creatures.other.of_type("Soldier").yours, gets(1, 1), VIGILANCE),
        when_enters(create(SOLDIER, 3)),
    ),
    creature(
        "Sun Titan",
        "4WW",
        "Giant",
        6,
        6,
        VIGILANCE,
        whenever(
            this,
            ENTERS | ATTACKS,
            may(to_battlefield(target(permanents.mana_value(most=3).in_graveyard.yours))),
        ),
    ),
    instant(
        "Condemn",
        "W",
        to_library(target(creatures.that_are(ATTACKING)), bottom=True),
        gain_life(toughness_of(it), controller_of(it)),
    ),
    instant("Gods Willing", "W", protect(target(creatures.yours)), scry(1)),
    instant(
        "Healing Salve", "W", choose_one(gain_life(3, target(players)), prevent(3, any_target))
    ),
    instant(
        "Swords to Plowshares",
        "W",
        exile(target(creatures)),
        gain_life(power_of(it), controller_of(it)),
    ),
    aura(
        "Bonds of Faith",
        "1W",
        creatures,
        static(_human_host, gets(2, 2)),
        static(_other_host, CANT_ATTACK | CANT_BLOCK),
    ),
    enchantment("Honor of the Pure", "1W", static(creatures.coloured(WHITE).yours, gets(1, 1))),
    instant("Mighty Leap", "1W", pump(target(creatures), 2, 2, FLYING)),
    aura("Pacifism", "1W", creatures, static(host, CANT_ATTACK | CANT_BLOCK)),
    instant("Raise the Alarm", "1W", create(SOLDIER, 2)),
    instant("Disenchant", "1W", destroy(target(any_of(ARTIFACT | ENCHANTMENT)))),
    enchantment(
        "Journey to Nowhere",
        "1W",
        when_enters(exile(target(creatures))),
        when_leaves(to_battlefield(exiled_with_this)),
    ),
    sorcery("Lingering Souls", "2W", create(SPIRIT, 2), flashback("1B")),
    instant("Midnight Haunting", "2W", create(SPIRIT, 2)),
    enchantment(
        "Oblivion Ring",
        "2W",
        when_enters(exile(target(permanents.other.non(LAND)))),
        when_leaves(to_battlefield(exiled_with_this)),
    ),
    enchantment("Glorious Anthem", "1WW", static(creatures.yours, gets(1, 1))),
    sorcery("Day of Judgment", "2WW", destroy(creatures)),
    instant("Divine Verdict", "3W", destroy(target(creatures.that_are(ATTACKING | BLOCKING)))),
    instant("Inspired Charge", "2WW", pump(creatures.yours, 2, 1)),
    instant("Smite the Monstrous", "3W", destroy(target(creatures.power(least=4)))),
    creature("Leonin Arbiter", "1W", "Cat Cleric", 2, 2, searchers_pay(2, players)),
    sorcery("Wrath of God", "2WW", destroy(creatures, regeneration=False)),
)

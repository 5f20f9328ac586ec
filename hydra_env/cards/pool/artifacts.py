"""Colourless artifacts: creatures, Equipment and the rest, each by mana value."""

from hydra_env.cards.model import Counter
from hydra_env.cards.terms import (
    ARTIFACT,
    CAST,
    CREATURE,
    DEFENDER,
    DIES,
    DRAW_STEP_BEGINS,
    ENCHANTMENT,
    FIRST_STRIKE,
    FLASH,
    FLYING,
    HASTE,
    HEXPROOF,
    INDESTRUCTIBLE,
    LAND,
    LEGENDARY,
    LIFELINK,
    MUST_ATTACK,
    PRO_BLACK,
    PRO_RED,
    RED,
    SHROUD,
    TAPPED,
    TRAMPLE,
    UNBLOCKABLE,
    VIGILANCE,
)
from hydra_env.cards.vocabulary.abilities import (
    activated,
    at_your_upkeep,
    cost,
    equip,
    tap_for,
    tap_for_any_colour,
    when_dies,
    when_enters,
    whenever,
)
from hydra_env.cards.vocabulary.amounts import charge_counters, count, there_is
from hydra_env.cards.vocabulary.changes import gets, loses
from hydra_env.cards.vocabulary.effects import (
    attach,
    damage,
    destroy,
    draw,
    gain_life,
    may,
    mill,
    put_counters,
    reveal,
    search,
    tap,
    to_battlefield,
    to_hand,
    until_end_of_turn,
)
from hydra_env.cards.vocabulary.kinds import artifact, creature, equipment
from hydra_env.cards.vocabulary.selectors import (
    affected,
    any_of,
    any_target,
    artifacts,
    basic_lands,
    creatures,
    host,
    only,
    permanents,
    players,
    spells,
    target,
    that,
    this,
)
from hydra_env.cards.vocabulary.statics import enters_tapped, enters_with, static, unblockable_by

_charge = put_counters(1, kind=Counter.CHARGE)
_untapped = there_is(only(this, permanents.that_are_not(TAPPED)))
_SIGNETS = {
    "Azorius": "WU",
    "Dimir": "UB",
    "Rakdos": "BR",
    "Gruul": "RG",
    "Selesnya": "GW",
    "Orzhov": "WB",
    "Izzet": "UR",
    "Golgari": "BG",
    "Boros": "RW",
    "Simic": "GU",
}

CARDS = (
    creature("Ornithopter", "0", "Thopter", 0, 2, FLYING, also=ARTIFACT),
    creature(
        "Perilous Myr", "2", "Phyrexian Myr", 1, 1, when_dies(damage(2, any_target)), also=ARTIFACT
    ),
    creature(
        "Bottle Gnomes",
        "3",
        "Gnome",
        1,
        3,
        activated(cost(sacrifice=this), gain_life(3)),
        also=ARTIFACT,
    ),
    creature(
        "Gargoyle Sentinel",
        "3",
        "Gargoyle",
        3,
        3,
        DEFENDER,
        activated("3", until_end_of_turn(this, loses(DEFENDER), FLYING)),
        also=ARTIFACT,
    ),
    creature("Palladium Myr", "3", "Myr", 2, 2, tap_for("CC"), also=ARTIFACT),
    creature(
        "Pilgrim's Eye",
        "3",
        "Thopter",
        1,
        1,
        FLYING,
        when_enters(may(search(basic_lands, reveal(), to_hand(affected)))),
        also=ARTIFACT,
    ),
    creature(
        "Juggernaut",
        "4",
        "Juggernaut",
        5,
        3,
        MUST_ATTACK,
        unblockable_by(creatures.of_type("Wall")),
        also=ARTIFACT,
    ),
    creature(
        "Patagia Golem",
        "4",
        "Golem",
        2,
        3,
        activated("3", until_end_of_turn(this, FLYING)),
        also=ARTIFACT,
    ),
    creature(
        "Solemn Simulacrum",
        "4",
        "Golem",
        2,
        2,
        when_enters(may(search(basic_lands, to_battlefield(affected, tapped=True)))),
        when_dies(may(draw())),
        also=ARTIFACT,
    ),
    creature(
        "Darksteel Sentinel", "6", "Golem", 3, 3, FLASH | VIGILANCE | INDESTRUCTIBLE, also=ARTIFACT
    ),
    creature(
        "Triskelion",
        "6",
        "Construct",
        1,
        1,
        enters_with(3),
        activated(cost(counters=1), damage(1, any_target)),
        also=ARTIFACT,
    ),
    equipment("Bonesplitter", "1", static(host, gets(2, 0)), equip("1")),
    equipment(
        "Skullclamp", "1", static(host, gets(1, -1)), whenever(host, DIES, draw(2)), equip("1")
    ),
    equipment(
        "Sylvok Lifestaff",
        "1",
        static(host, gets(1, 0)),
        whenever(host, DIES, gain_life(3)),
        equip("1"),
    ),
    equipment(
        "Cranial Plating",
        "2",
        static(host, gets(count(artifacts.yours), 0)),
        activated("BB", attach(target(creatures.yours))),
        equip("1"),
    ),
    equipment("Kitesail", "2", static(host, gets(1, 0), FLYING), equip("2")),
    equipment("Swiftfoot Boots", "2", static(host, HEXPROOF | HASTE), equip("1")),
    equipment("Vulshok Morningstar", "2", static(host, gets(2, 2)), equip("2")),
    equipment("Loxodon Warhammer", "3", static(host, gets(3, 0), TRAMPLE | LIFELINK), equip("3")),
    equipment("Whispersilk Cloak", "3", static(host, UNBLOCKABLE | SHROUD), equip("2")),
    artifact(
        "Black Lotus",
        "0",
        tap_for("WWW", "UUU", "BBB", "RRR", "GGG", price=cost("T", sacrifice=this)),
    ),
    artifact("Mox Sapphire", "0", tap_for("U")),
    artifact("Sol Ring", "1", tap_for("CC")),
    artifact(
        "Wayfarer's Bauble",
        "1",
        activated(
            cost("2, T", sacrifice=this), search(basic_lands, to_battlefield(affected, tapped=True))
        ),
    ),
    *(
        artifact(f"{guild} Signet", "2", tap_for(colours, price="1, T"))
        for guild, colours in _SIGNETS.items()
    ),
    artifact(
        "Howling Mine", "2", whenever(players, DRAW_STEP_BEGINS, draw(1, that), if_=_untapped)
    ),
    artifact("Millstone", "2", activated("2, T", mill(2, target(players)))),
    artifact("Mind Stone", "2", tap_for("C"), activated(cost("1, T", sacrifice=this), draw())),
    artifact(
        "Shrine of Burning Rage",
        "2",
        at_your_upkeep(_charge),
        whenever(spells.coloured(RED).yours, CAST, _charge),
        activated(cost("3, T", sacrifice=this), damage(charge_counters, any_target)),
    ),
    artifact("Darksteel Ingot", "3", INDESTRUCTIBLE, tap_for_any_colour),
    artifact("Manalith", "3", tap_for_any_colour),
    artifact(
        "Tumble Magnet",
        "3",
        enters_with(3, Counter.CHARGE),
        activated(
            cost("T", counters=1, counter=Counter.CHARGE), tap(target(any_of(ARTIFACT | CREATURE)))
        ),
    ),
    artifact("Worn Powerstone", "3", enters_tapped(), tap_for("CC")),
    artifact(
        "Icy Manipulator", "4", activated("1, T", tap(target(any_of(ARTIFACT | CREATURE | LAND))))
    ),
    artifact(
        "Nevinyrral's Disk",
        "4",
        enters_tapped(),
        activated("1, T", destroy(any_of(ARTIFACT | CREATURE | ENCHANTMENT))),
    ),
    artifact("Rod of Ruin", "4", activated("3, T", damage(1, any_target))),
    artifact("Thran Dynamo", "4", tap_for("CCC")),
    artifact("Font of Mythos", "4", whenever(players, DRAW_STEP_BEGINS, draw(2, that))),
    artifact(
        "Akroma's Memorial",
        "7",
        static(
            creatures.yours,
            FLYING | FIRST_STRIKE | VIGILANCE | TRAMPLE | HASTE | PRO_BLACK | PRO_RED,
        ),
        also=LEGENDARY,
    ),
)

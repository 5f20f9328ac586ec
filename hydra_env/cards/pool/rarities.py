"""The lowest rarity at which each card of the pool was printed. Those not named are common."""

from dataclasses import replace

from hydra_env.cards.model import Card
from hydra_env.cards.terms import MYTHIC, RARE, UNCOMMON

_NAMES = {
    UNCOMMON: """
        Fumarole; Ivory Tower; Maze of Ith;
        Acidic Slime; Air Elemental; Air Servant; Ajani's Pridemate; Albino Troll;
        Arc Trail; Azure Mage; Ball Lightning; Banisher Priest; Black Knight; Blood Artist;
        Bloodshot Trainee; Bog Wraith; Bone Shredder; Briarpack Alpha; Call of the Herd;
        Condemn; Cudgel Troll; Darksteel Sentinel; Diabolic Tutor; Diregraf Captain;
        Diregraf Ghoul; Drogskol Captain; Duskmantle Prowler; Ember Hauler;
        Engulfing Flames; Exsanguinate; Fires of Yavimaya; Flametongue Kavu; Fog Bank;
        Gargoyle Sentinel; Gatekeeper of Malakir; Golgari Charm; Greed; Hypnotic Specter;
        Icy Manipulator; Imposing Sovereign; Invisible Stalker; Keldon Champion;
        Leeching Sliver; Lightning Helix; Liliana's Caress; Lingering Souls;
        Lorescale Coatl; Loxodon Warhammer; Mahamoti Djinn; Master Splicer;
        Mentor of the Meek; Midnight Haunting; Millstone; Mind Control; Mind Funeral;
        Morkrut Banshee; Overrun; Palladium Myr; Patagia Golem; Pelakka Wurm; Propaganda;
        Putrefy; Pyreheart Wolf; Pyroclasm; Reanimate; Reliquary Tower; Rod of Ruin;
        Selesnya Guildmage; Serra Angel; Shivan Dragon; Shrine of Burning Rage; Skinrender;
        Sleep; Sol Ring; Spider Spawning; Stormblood Berserker; Strangleroot Geist;
        Swiftfoot Boots; Switcheroo; Swords to Plowshares; Talrand's Invocation;
        Tidehollow Sculler; Treetop Village; Tribute to Hunger; Triskelion; Turn to Frog;
        Vampire Nighthawk; Vampire Outcasts; Volcanic Dragon; Wall of Frost; Water Servant;
        White Knight; Windstorm; Wolfir Avenger; Worldly Tutor; Young Pyromancer
    """,
    RARE: """
        Contract from Below; Darkpact; Demonic Attorney; Divine Intervention; Shahrazad;
        Wheel of Fortune;
        Aegis of the Gods; Akroma's Memorial; Ancestral Recall; Birds of Paradise;
        Bloodgift Demon; Captain of the Watch; Champion of the Parish;
        Cho-Manno, Revolutionary; Clifftop Retreat; Day of Judgment; Devil's Play;
        Dragonskull Summit; Drowned Catacomb; Earthquake; Elvish Archdruid; Exploration;
        Font of Mythos; Gavony Township; Glacial Fortress; Goblin Chieftain;
        Great Sable Stag; Hinterland Harbor; Honor of the Pure; Howling Mine;
        Isolated Chapel; Kavu Titan; Keiga, the Tide Star; Kessig Wolf Run;
        Krenko, Mob Boss; Leonin Arbiter; Luminarch Aspirant; Mind Spring; Mutilate;
        Nantuko Shade; Nightmare; Primeval Titan; Restoration Angel; Rootbound Crag;
        Royal Assassin; Scavenging Ooze; Serra Ascendant; Siege-Gang Commander;
        Solemn Simulacrum; Stromkirk Noble; Sulfur Falls; Sunpetal Grove; Taiga;
        Talrand, Sky Summoner; Temple of Mystery; Thalia, Guardian of Thraben; Thragtusk;
        Time Warp; Woodland Cemetery
    """,
    MYTHIC: """
        Baneslayer Angel; Frost Titan; Grave Titan; Primordial Hydra; Sun Titan
    """,
}
_RARITY = {name.strip(): rarity for rarity, names in _NAMES.items() for name in names.split(";")}


def with_rarity(card: Card) -> Card:
    """The card with its rarity filled in."""
    return replace(card, rarity=_RARITY[card.name]) if card.name in _RARITY else card

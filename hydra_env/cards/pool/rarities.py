"""The lowest rarity at which each card of the pool was printed. Those not named are common."""

from dataclasses import replace

from hydra_env.cards.model import Card
from hydra_env.cards.terms import MYTHIC, RARE, UNCOMMON

_NAMES = {
    UNCOMMON: """
        Acidic Slime; Air Elemental; Air Servant; Ajani's Pridemate; Albino Troll;
        Arc Trail; Azure Mage; Baleful Strix; Ball Lightning; Banisher Priest; Bant Charm;
        Beast Within; Black Knight; Blood Artist; Bloodshot Trainee; Bog Wraith;
        Bone Shredder; Boros Guildmage; Briarpack Alpha; Call of the Herd; Condemn;
        Control Magic; Crumbling Necropolis; Cudgel Troll; Cursecatcher; Darksteel Sentinel;
        Demonic Tutor; Diabolic Tutor; Diregraf Captain; Diregraf Ghoul; Drogskol Captain;
        Duskmantle Prowler; Ember Hauler; Engulfing Flames; Eternal Witness; Exsanguinate;
        Faerie Conclave; Fires of Yavimaya; Flametongue Kavu; Fog Bank; Fumarole;
        Gargoyle Sentinel; Gatekeeper of Malakir; Goblin Warchief; Golgari Charm; Greed;
        Harmonize; Hypnotic Specter; Icy Manipulator; Imperious Perfect; Imposing Sovereign;
        Invisible Stalker; Ivory Tower; Jace's Ingenuity; Judith, the Scourge Diva; Karakas;
        Keldon Champion; Leeching Sliver; Lightning Helix; Liliana's Caress;
        Lingering Souls; Lorescale Coatl; Loxodon Warhammer; Mahamoti Djinn; Master Splicer;
        Maze of Ith; Mentor of the Meek; Merfolk Trickster; Midnight Haunting; Millstone;
        Mind Control; Mind Funeral; Mishra's Factory; Morkrut Banshee; Mortify; Nekrataal;
        Opportunity; Overrun; Palladium Myr; Patagia Golem; Pelakka Wurm; Pendelhaven;
        Propaganda; Putrefy; Pyreheart Wolf; Pyroclasm; Reanimate; Reclamation Sage;
        Reliquary Tower; Rhox War Monk; Rod of Ruin; Rogue's Passage; Savage Lands;
        Seaside Citadel; Selesnya Guildmage; Serra Angel; Shivan Dragon;
        Shrine of Burning Rage; Skinrender; Skullclamp; Sleep; Slimefoot, the Stowaway;
        Sol Ring; Spider Spawning; Sprouting Thrinax; Stormblood Berserker;
        Strangleroot Geist; Strip Mine; Swiftfoot Boots; Switcheroo; Swords to Plowshares;
        Talrand's Invocation; Tatyova, Benthic Druid; Thran Dynamo; Tidehollow Sculler;
        Tinker; Treetop Village; Tribute to Hunger; Triskelion; Turn to Frog;
        Vampire Nighthawk; Vampire Outcasts; Volcanic Dragon; Wall of Frost; Wall of Omens;
        Water Servant; White Knight; Windstorm; Wolfir Avenger; Worldly Tutor;
        Worn Powerstone; Young Pyromancer; Zombify
    """,
    RARE: """
        Phelddagrif;
        Aegis of the Gods; Agrus Kos, Wojek Veteran; Akroma's Memorial; Ancestral Recall;
        Archon of Justice; Badlands; Bayou; Birds of Paradise; Black Lotus; Bloodgift Demon;
        Captain of the Watch; Cemetery Reaper; Champion of the Parish;
        Cho-Manno, Revolutionary; Clifftop Retreat; Contract from Below; Darkpact;
        Day of Judgment; Demonic Attorney; Devil's Play; Divine Intervention;
        Dragonskull Summit; Drowned Catacomb; Earthquake; Elvish Archdruid; Elvish Champion;
        Exploration; Ezuri, Renegade Leader; Field Marshal; Font of Mythos; Gavony Township;
        Geist-Honored Monk; Ghost Council of Orzhova; Glacial Fortress; Glorious Anthem;
        Goblin Chieftain; Goblin King; Great Sable Stag; Harvester of Souls;
        Hinterland Harbor; Honor of the Pure; Howling Mine; Isamaru, Hound of Konda;
        Isolated Chapel; Kavu Titan; Keiga, the Tide Star; Kessig Wolf Run;
        Kokusho, the Evening Star; Krenko, Mob Boss; Leonin Arbiter; Lord of Atlantis;
        Lord of the Undead; Luminarch Aspirant; Master of the Pearl Trident;
        Merfolk Sovereign; Mind Spring; Mox Sapphire; Mutilate; Nantuko Shade;
        Nekusar, the Mindrazer; Nevinyrral's Disk; Nightmare; Niv-Mizzet, the Firemind;
        Palladia-Mors; Phyrexian Arena; Plateau; Precinct Captain; Primeval Titan;
        Rafiq of the Many; Restoration Angel; Rootbound Crag; Royal Assassin; Savannah;
        Scavenging Ooze; Scrubland; Sek'Kuar, Deathkeeper; Serra Ascendant; Shahrazad;
        Siege-Gang Commander; Silklash Spider; Sol'kanar the Swamp King; Solemn Simulacrum;
        Soul of the Harvest; Stromkirk Noble; Sulfur Falls; Sunpetal Grove;
        Sygg, River Guide; Taiga; Talrand, Sky Summoner; Temple of Mystery;
        Thalia, Guardian of Thraben; Thragtusk; Time Walk; Time Warp; Tropical Island;
        Tundra; Underground Sea; Upheaval; Vampiric Tutor; Vault of the Archangel;
        Volcanic Island; Wheel of Fortune; Woodland Cemetery; Wort, Boggart Auntie;
        Wrath of God
    """,
    MYTHIC: """
        Baneslayer Angel; Frost Titan; Grave Titan; Primordial Hydra; Sun Titan;
        Thundermaw Hellkite
    """,
}
_RARITY = {name.strip(): rarity for rarity, names in _NAMES.items() for name in names.split(";")}


def with_rarity(card: Card) -> Card:
    """The card with its rarity filled in."""
    return replace(card, rarity=_RARITY[card.name]) if card.name in _RARITY else card

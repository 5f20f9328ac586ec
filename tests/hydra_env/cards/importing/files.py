"""Invented cards, in the shapes of real downloads."""

import json

from hydra_env import import_cards


def card(name, cost="{1}{G}", type_line="Creature — Elk", text="", **more):
    stats = {"power": "2", "toughness": "2"} if type_line.startswith("Creature") else {}
    facts = {"name": name, "mana_cost": cost, "type_line": type_line, "oracle_text": text}
    usual = {"object": "card", "lang": "en", "layout": "normal", "rarity": "rare", "cmc": 2.0}
    return usual | facts | stats | more


def two_faced(front, back, layout="split", **more):
    faces = [card(name, "{R}", "Instant", "Draw a card.") for name in (front, back)]
    for face in faces:
        face["object"] = "card_face"
        del face["layout"], face["rarity"]
    whole = {"object": "card", "name": f"{front} // {back}", "layout": layout, "rarity": "rare"}
    return whole | {"card_faces": faces} | more


def atom(name, **more):
    facts = {"name": name, "manaCost": "{1}{G}", "type": "Creature — Elk", "colors": ["G"]}
    return facts | {"layout": "normal", "power": "2", "toughness": "2"} | more


def mtgjson(data):
    return {"meta": {"date": "2026-01-01", "version": "5.2.2"}, "data": data}


def load(folder, content, name="cards.json"):
    """Import bytes, text, or data as JSON."""
    if not isinstance(content, str | bytes):
        content = json.dumps(content)
    path = folder / name
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return import_cards(path)


ELK = card("Sédge Elk", text="Vigilance")
SPARK = card("Tinker's Spark", "{R}", "Instant", "Tinker's Spark deals 2 damage to any target.")
RIDDLE = card("Odd Riddle", "{U}", "Sorcery", "Draw a card. Whistle a tune.")
CARDS = [ELK, SPARK, RIDDLE, two_faced("Hither", "Yon")]

OWN = """
format = 1

[[card]]
name = "Moss Piper"
cost = "1G"
type = "Creature - Elf"
text = "When Moss Piper enters, you gain 2 life."
power = 1
toughness = 3
"""

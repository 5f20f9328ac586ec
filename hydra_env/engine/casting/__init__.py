"""Casting spells and activating abilities: targets, costs and paying mana."""

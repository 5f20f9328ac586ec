"""The bundled plans, and the menu of those that suit a rule set."""

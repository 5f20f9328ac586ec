"""The bundled plans, and the catalogue of those that suit a rule set."""

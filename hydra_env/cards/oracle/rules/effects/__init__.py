"""Rules for single effects. Most add a wording of the symbol "action"."""

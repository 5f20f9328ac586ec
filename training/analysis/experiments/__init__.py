"""The games that an analysis plays, and the budget that they share."""

"""Digests of the rules, by which resumed work can tell whether they have changed."""

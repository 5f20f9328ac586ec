"""Measures speed and memory, beside other engines and trainers."""

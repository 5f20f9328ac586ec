"""The keywords of rules 701 and 702, and the designations, written with the rest of the vocabulary.

A keyword that stands for several abilities is a list of lines: `creature(..., *evoke("2U"))`.
"""

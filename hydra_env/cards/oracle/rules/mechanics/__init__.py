"""The words of keyword abilities, keyword actions and designations."""

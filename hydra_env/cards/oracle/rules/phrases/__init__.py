"""Rules for the parts of a sentence: nouns, references, amounts, conditions and costs."""

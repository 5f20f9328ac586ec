"""Rainbow Hydra: one deck for all, in coloured sleeves and twelve libraries."""

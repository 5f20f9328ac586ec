"""What a seat may know, as the arrays of an observation, and dealing all else afresh."""

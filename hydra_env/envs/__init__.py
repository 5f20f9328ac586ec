"""Games for learners: the PettingZoo and Gymnasium environments, and `Batch`."""

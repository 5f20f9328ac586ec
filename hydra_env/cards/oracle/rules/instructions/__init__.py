"""Rules that join effects into sentences, and sentences into an ability's instructions."""

"""The starts: the ways in which players come by their opening hands."""

"""The assignment problem: pairing rows with columns for the greatest total weight."""


def best_pairs(weights: list[list[int]]) -> list[tuple[int, int]]:
    """The (row, column) pairs. A weight of 0 is a pair that cannot be made.

    Each round finds, by Bellman-Ford, the best way to make one pair more, until none gains.
    """
    columns = len(weights[0]) if weights else 0
    row_of = [-1] * columns
    while True:
        gain: list[int | None] = [None] * columns  # of the best path that ends at each column
        came_from = [(-1, -1)] * columns  # the row before it, and that row's old column
        queue = [(row, -1, 0) for row in range(len(weights)) if row not in row_of]
        while queue:
            row, old, so_far = queue.pop(0)
            for column in range(columns):
                weight, best = weights[row][column], gain[column]
                if weight and column != old and (best is None or so_far + weight > best):
                    gain[column] = so_far + weight
                    came_from[column] = (row, old)
                    holder = row_of[column]
                    if holder >= 0:
                        queue.append((holder, column, so_far + weight - weights[holder][column]))
        end, most = -1, 0
        for column in range(columns):
            best = gain[column]
            if row_of[column] < 0 and best is not None and best > most:
                end, most = column, best
        if end < 0:
            return [(row_of[column], column) for column in range(columns) if row_of[column] >= 0]
        while end >= 0:
            row, old = came_from[end]
            row_of[end] = row
            end = old

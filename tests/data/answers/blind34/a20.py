from knights import Board


def reverse_tail(path, pivot):
    cut = path.index(pivot) + 1
    return path[:cut] + path[cut:][::-1]


def pivots(board, path):
    return [s for s in board.neighbors(path[-1]) if s in path[:-2]]


def end_at(path, rows, cols, goal):
    board = Board(rows, cols)
    first_tour = list(path)

    # breadth-first search over whole tours
    waiting_tours = [first_tour]
    seen_tours = {tuple(first_tour)}

    for current_tour in waiting_tours:
        possible_pivots = pivots(board, current_tour)
        for pivot in possible_pivots:
            new_tour = reverse_tail(current_tour, pivot)
            tour_key = tuple(new_tour)
            is_new = tour_key not in seen_tours
            if is_new:
                # stop as soon as we end on the goal
                new_end = new_tour[-1]
                if new_end == goal:
                    return new_tour
                seen_tours.add(tour_key)
                waiting_tours.append(new_tour)
    return None

"""Tables whose players come and go."""

from itertools import count

SEATED = {"ann": 1, "bob": 3, "cy": 5, "di": 7}


def random_lineups(rng, size, hands):
    """Yield each hand's seats by player, and who would post to enter, at a table of `size` seats.

    Between hands, players join, leave, move, sit out and return.
    """
    names = (f"player{number}" for number in count())
    seats, sitting_out = {}, set()
    while hands:
        empty = [seat for seat in range(size) if seat not in seats.values()]
        someone = rng.choice(list(seats)) if seats else None
        match rng.choice(["join", "join", "leave", "move", "sit out", "return", "return", "stay"]):
            case "join" if empty:
                seats[next(names)] = rng.choice(empty)
            case "leave" if someone:
                del seats[someone]
                sitting_out.discard(someone)
            case "move" if someone and empty:
                seats[someone] = rng.choice(empty)
            case "sit out" if someone:
                sitting_out.add(someone)
            case "return" if sitting_out:
                sitting_out.remove(rng.choice(sorted(sitting_out)))
        listed = {name: seat for name, seat in seats.items() if name not in sitting_out}
        # Several things may happen between two hands.
        if len(listed) >= 2 and rng.random() < 0.6:
            hands -= 1
            yield listed, [name for name in listed if rng.random() < 0.5]

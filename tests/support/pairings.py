"""A brute force for pairings, which shares nothing with the matcher."""


def every_pairing(players):
    """Every way to pair the players, with one bye if they are odd."""
    field = [*players, None] if len(players) % 2 else list(players)
    if not field:
        yield []
        return
    first, *rest = field
    for other in rest:
        for pairs in every_pairing([each for each in rest if each != other]):
            yield [(first, other), *pairs]


def total(pairs, cost):
    return tuple(map(sum, zip(*map(cost, pairs), strict=True)))

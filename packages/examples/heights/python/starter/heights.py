def highest(heights: list[int]) -> int:
    # TODO: return the greatest height.
    return 0


def climb(heights: list[int]) -> int:
    # TODO: return the metres walked uphill.
    return 0


def reverse(heights: list[int]) -> None:
    # TODO: turn the list round.
    pass

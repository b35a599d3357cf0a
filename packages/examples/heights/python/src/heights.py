def highest(heights: list[int]) -> int:
    return max(heights)


def climb(heights: list[int]) -> int:
    metres = 0
    for post in range(1, len(heights)):
        metres += max(0, heights[post] - heights[post - 1])
    return metres


def reverse(heights: list[int]) -> None:
    heights.reverse()

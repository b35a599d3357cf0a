def highest(heights):
    return sorted(heights)[-1]
def climb(heights):
    return sum(max(0, b - a) for a, b in zip(heights, heights[1:]))
def reverse(heights):
    heights[:] = heights[::-1]
print(climb([1, 4, 2, 6]))

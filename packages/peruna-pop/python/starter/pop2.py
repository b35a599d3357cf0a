"""Peruna Pop, version 2: the prizes are hidden, and bad choices are refused.

Name: YOUR NAME HERE
Student id: YOUR ID HERE
"""

import random

# TODO: copy in your version 1, and add a second list that records the popped balloons.
# TODO: as you write each function, give it a comment that says what it does.


def inflate():
    # TODO: hide ten money prizes and ten Perunas, in a random order.
    pass


def display_balloons():
    # TODO: show each balloon's number, or its symbol once popped, then the totals.
    pass


def select_balloon():
    # TODO: ask until the number is from 1 to 20 and not yet popped, and return it.
    return 0


def pop(number):
    # TODO: mark this balloon as popped, say what it held, and update the totals.
    pass


def main():
    # TODO: inflate the balloons, then display, select and pop, turn after turn.
    pass


if __name__ == "__main__":
    main()

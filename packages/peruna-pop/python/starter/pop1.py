"""Peruna Pop, version 1: see-through balloons, for testing the deal and the totals.

Name: YOUR NAME HERE
Student id: YOUR ID HERE
"""

import random

# TODO: make the list of prizes, the money and the Peruna count.
# TODO: as you write each function, give it a comment that says what it does.


def inflate():
    # TODO: hide ten money prizes and ten Perunas, in a random order.
    pass


def display_balloons():
    # TODO: show each balloon as $ or P, then the money and the Peruna count.
    pass


def select_balloon():
    # TODO: ask which balloon to pop, and return its number.
    return 0


def pop(number):
    # TODO: say what this balloon held, and update the totals.
    pass


def main():
    # TODO: inflate the balloons, then display, select and pop, for ever.
    pass


if __name__ == "__main__":
    main()

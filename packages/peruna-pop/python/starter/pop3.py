"""Peruna Pop, version 3: random amounts, the Horned Frog, and an end at the fourth Peruna.

Name: YOUR NAME HERE
Student id: YOUR ID HERE
"""

import random

# TODO: copy in your version 2.
# TODO: as you write each function, give it a comment that says what it does.


def inflate():
    # TODO: hide ten amounts and ten Perunas, then let the frog replace one of them.
    pass


def get_balloon_value():
    # TODO: return a random multiple of 50, from 50 to 1000.
    return 0


def display_balloons():
    # TODO: show each balloon's number, or its symbol once popped, then the totals.
    pass


def select_balloon():
    # TODO: ask until the number is from 1 to 20 and not yet popped, and return it.
    return 0


def pop(number):
    # TODO: as in version 2, but the frog sets the money to zero.
    pass


def main():
    # TODO: take turns until the fourth Peruna, then show the winnings.
    pass


if __name__ == "__main__":
    main()

# Guess: I find your number by halving
import math
import os
MAX = 100


def main():
    intro()
    answer = "yes"
    while not answer.lower().startswith("n"):
        play()
        answer = input("Do you want to play again? ")
        os.system("clear")


# Explains how to play
def intro():
    print("In this game you think of a number and I work it out.")
    print("Reply h when it's higher, l when it's lower, correct when I'm right.")


# Plays a single game
def play():
    a = 1; b = MAX
    print(f"Think of a number between {a} and {b}")
    while a <= b:
        m = math.floor((a + b) / 2)
        print(f"It's between {a} and {b}, so my guess is {m}")
        s = input()
        if s == "correct": return
        elif s == "h": a = m + 1
        elif s == "l": b = m - 1
    print("You cheated!")


main()

# TODO: replace this line with a comment that says what the program does.

# TODO: define a constant for the maximum, with its name in capitals.

# TODO: write a function that introduces the game.

# TODO: write a function that plays one game.


def main():
    # TODO: introduce the game, then play games for as long as the user likes.
    print("This game is not written yet. README.md says what it should do.")


if __name__ == "__main__":
    main()

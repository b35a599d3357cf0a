"""A guessing game in which the computer does the guessing.

The user thinks of a number and gives hints. Each guess is the middle of the numbers still
possible, so each hint rules out half.
"""

# The highest number that the user may think of.
MAX = 100


def introduce() -> None:
    """Explains the rules."""
    print(f"Think of a whole number from 1 to {MAX}, and I will guess it.")
    print("After each guess, type h if your number is higher, l if it is lower,")
    print("or correct if I have found it.")
    print()


def read_answer() -> str:
    """Reads lines until one is "h", "l" or "correct", and returns it."""
    answer = input().strip().lower()
    while answer not in ("h", "l", "correct"):
        print("Please type h, l or correct.")
        answer = input().strip().lower()
    return answer


def play_game() -> None:
    """Plays one game: guesses until the user says "correct", or no number is left."""
    print(f"I'm thinking of a number between 1 and {MAX}...")
    # The user's number is always from low to high, both included.
    low = 1
    high = MAX
    while low <= high:
        guess = (low + high) // 2
        print(f"My guess: {guess}")
        answer = read_answer()
        if answer == "h":
            low = guess + 1
        elif answer == "l":
            high = guess - 1
        else:
            return
    print("Those hints contradict each other: no number fits them all.")


def wants_another_game() -> bool:
    """Asks whether to play again, until the answer starts with y or n."""
    answer = ""
    while not answer.startswith("y") and not answer.startswith("n"):
        answer = input("Do you want to play again? ").strip().lower()
    return answer.startswith("y")


def main() -> None:
    """Introduces the game, and then plays it for as long as the user likes."""
    introduce()
    play_game()
    while wants_another_game():
        play_game()


if __name__ == "__main__":
    main()

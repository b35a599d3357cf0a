'''Binary search guessing game'''
from typing import Final
LIMIT: Final[int] = 100

def show_rules() -> None:
    '''Shows the rules'''
    print(f"Choose a secret number in 1..{LIMIT}. I guess, you hint: h, l or correct.")

def play_game(lo: int = 1, hi: int = LIMIT) -> int:
    '''Plays a game, returns the guess count'''
    guess = (lo + hi + 1) // 2
    while (hint := input(f"My guess: {guess}\n").strip()) not in ("h", "l", "correct"):
        print("Please type h, l or correct")
    if hint == "h":
        return 1 + play_game(guess + 1, hi)
    if hint == "l":
        return 1 + play_game(lo, guess - 1)
    return 1

def main() -> None:
    show_rules()
    playing = True
    while playing:
        print(f"That took {play_game()} guess(es).")
        playing = input("Play again? ").upper().startswith("Y")

if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        print("bye")

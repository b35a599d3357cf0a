"""
Peruna Pop
Dev Patel, 47700123
"""
from random import randint, choice
RED = '\033[31m'
RESET = '\033[0m'

def inflate():
    """Makes the list of balloons"""
    b = ["P" for i in range(20)]
    placed = 0
    while placed < 10:
        k = randint(0, 19)
        if b[k] == "P":
            b[k] = 100
            placed = placed + 1
    return b

def displayBalloons(b, seen, cash, ponies):
    """Prints the board"""
    print("+----" * 10 + "+")
    for row in range(2):
        line = "|"
        for col in range(10):
            i = row * 10 + col
            mark = "$" if type(b[i]) == int else b[i]
            line += RED + mark.center(4) + RESET + "|"
        print(line)
    print("+----" * 10 + "+")
    print("Cash so far: ${:.2f}".format(cash))
    print("Perunas found:", ponies)

def selectBalloon(seen):
    """Gets the choice"""
    n = int(input("Which one? "))
    return n

def pop(n, b, seen, cash, ponies):
    """Pops and returns the new totals"""
    seen[n-1] = 1
    if b[n-1] == "P":
        print("Neigh! A Peruna 🐴")
        return cash, ponies + 1
    print("Cha-ching! $" + str(b[n-1]))
    return cash + b[n-1], ponies

def main():
    """Runs the game"""
    b = inflate()
    seen = [0] * 20
    cash = ponies = 0
    while True:
        displayBalloons(b, seen, cash, ponies)
        cash, ponies = pop(selectBalloon(seen), b, seen, cash, ponies)

if __name__ == '__main__':
    main()

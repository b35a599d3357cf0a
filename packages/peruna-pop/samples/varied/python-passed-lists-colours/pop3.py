"""
Peruna Pop
Dev Patel, 47700123
"""
from random import randint, choice
RED = '\033[31m'
RESET = '\033[0m'

def getBalloonValue():
    """Random prize"""
    return choice(range(50, 1001, 50))

def inflate():
    """Makes the list of balloons"""
    b = ["P" for i in range(20)]
    placed = 0
    while placed < 10:
        k = randint(0, 19)
        if b[k] == "P":
            b[k] = getBalloonValue()
            placed = placed + 1
    b[randint(0, 19)] = "F"
    return b

def displayBalloons(b, seen, cash, ponies):
    """Prints the board"""
    print("+----" * 10 + "+")
    for row in range(2):
        line = "|"
        for col in range(10):
            i = row * 10 + col
            mark = "$" if type(b[i]) == int else b[i]
            if seen[i] == 0:
                mark = str(i + 1)
            line += RED + mark.center(4) + RESET + "|"
        print(line)
    print("+----" * 10 + "+")
    print("Cash so far: ${:.2f}".format(cash))
    print("Perunas found:", ponies)

def selectBalloon(seen):
    """Gets the choice"""
    n = int(input("Which one? "))
    if n not in range(1, 21) or seen[n-1] == 1:
        print("Can't pop that one, try again")
        return selectBalloon(seen)
    return n

def pop(n, b, seen, cash, ponies):
    """Pops and returns the new totals"""
    seen[n-1] = 1
    if b[n-1] == "P":
        print("Neigh! A Peruna 🐴")
        return cash, ponies + 1
    if b[n-1] == "F":
        print("Ribbit! The frog ate your cash")
        return 0, ponies
    print("Cha-ching! $" + str(b[n-1]))
    return cash + b[n-1], ponies

def main():
    """Runs the game"""
    b = inflate()
    seen = [0] * 20
    cash = ponies = 0
    while ponies != 4:
        displayBalloons(b, seen, cash, ponies)
        cash, ponies = pop(selectBalloon(seen), b, seen, cash, ponies)
    print("The end! Winnings: ${:.2f}".format(cash))

if __name__ == '__main__':
    main()

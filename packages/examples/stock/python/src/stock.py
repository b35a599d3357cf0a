ENOUGH = 5


def main() -> None:
    total = 0
    with open("stock.txt") as stock, open("order.txt", "w") as order:
        for line in stock:
            item, left = line.split()
            total += int(left)
            if int(left) < ENOUGH:
                print(item, file=order)
    print("Things in stock:", total)


if __name__ == "__main__":
    main()

TIP_RATE = 0.15


def main() -> None:
    price = float(input("Price of the meal: "))
    diners = int(input("Number of diners: "))

    tip = price * TIP_RATE
    total = price + tip
    share = total / diners
    print(f"Tip: ${tip:.2f}")
    print(f"Total: ${total:.2f}")
    print(f"Each pays: ${share:.2f}")


if __name__ == "__main__":
    main()

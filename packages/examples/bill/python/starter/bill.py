def main() -> None:
    # TODO: ask for the price and the diners, and show the three amounts. Name the rate of the tip.
    pass


if __name__ == "__main__":
    main()

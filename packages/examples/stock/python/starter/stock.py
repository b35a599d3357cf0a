def main() -> None:
    # TODO: read stock.txt, show the total, and write order.txt.
    pass


if __name__ == "__main__":
    main()

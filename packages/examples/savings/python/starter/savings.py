def main() -> None:
    # TODO: ask the three questions, and print a row for each year.
    pass


if __name__ == "__main__":
    main()

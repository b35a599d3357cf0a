def main() -> None:
    # TODO: read the days until -1, and show the three figures.
    pass


if __name__ == "__main__":
    main()

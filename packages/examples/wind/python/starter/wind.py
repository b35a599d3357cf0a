def main() -> None:
    # TODO: ask for the speed, and name the wind.
    pass


if __name__ == "__main__":
    main()

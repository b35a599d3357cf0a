STOP = -1


def ask_rain() -> int:
    return int(input(f"Rain in mm, or {STOP} to stop: "))


def main() -> None:
    days = []
    rain = ask_rain()
    while rain != STOP:
        days.append(rain)
        rain = ask_rain()

    if len(days) == 0:
        print("There were no days.")
    else:
        average = sum(days) / len(days)
        print("Total:", sum(days))
        print("Most:", max(days))
        print(f"Average: {average:.1f}")


if __name__ == "__main__":
    main()

def name_of(speed: int) -> str:
    if speed < 2:
        return "calm"
    if speed < 50:
        return "breeze"
    if speed < 89:
        return "gale"
    return "storm"


def main() -> None:
    speed = int(input("Wind speed in km/h: "))
    print("Forecast:", name_of(speed))


if __name__ == "__main__":
    main()

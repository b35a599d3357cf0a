def main() -> None:
    balance = float(input("Deposit: "))
    percent = float(input("Interest in percent: "))
    years = int(input("Years: "))

    print("Year   Interest    Balance")
    for year in range(1, years + 1):
        interest = balance * percent / 100
        balance += interest
        print(f"{year:4} {interest:10.2f} {balance:10.2f}")


if __name__ == "__main__":
    main()

/*
 * Blake Imaginary
 * The computer makes random guesses at the user's number, using the hints.
 */
import { println, Random, Scanner } from "@funfair/basics";

const MAX_VALUE: number = 100;

/** Runs the games. */
export function main(): void {
    const input: Scanner = new Scanner();
    printIntro();
    let total: number = 0;
    while (true) {
        total += playGame(input);
        println("Guesses used today: " + total + ". Would you like to play again?");
        const word: string = input.next();
        if (word.startsWith("n") || word.startsWith("N")) break;
    }
    println("Goodbye.");
}

/** Explains the game. */
function printIntro(): void {
    println("Please think of a whole number between 1 and " + MAX_VALUE + ", and I will try to guess it.");
    println("Answer with:\n\th = higher\n\tl = lower\n\tcorrect = correct");
}

/** Plays a game and returns the number of guesses. */
function playGame(input: Scanner): number {
    const random: Random = new Random();
    let low: number = 1;
    let high: number = MAX_VALUE;
    let count: number = 0;
    while (low <= high) {
        const guess: number = random.nextInt(low, high + 1);
        count++;
        println("Try " + count + ": is your number " + guess + "?");
        switch (input.next()) {
            case "h": low = guess + 1; break;
            case "l": high = guess - 1; break;
            case "correct": return count;
        }
    }
    println("Your hints do not add up.");
    return count;
}

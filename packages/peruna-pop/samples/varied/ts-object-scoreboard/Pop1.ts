/*
 * Name:       Blake Imaginary
 * Student ID: 20259876
 */
import { println, Random, Scanner } from "@funfair/basics";

export class Pop1 {
    private prizes: number[] = new Array(20).fill(0);
    private score = { money: 0, perunas: 0 };
    private input: Scanner = new Scanner();

    /** Makes a game and plays it. */
    public static main(): void {
        const game = new Pop1();
        game.inflate();
        for (;;) {
            game.displayBalloons();
            game.pop(game.selectBalloon());
        }
    }

    /** Hides ten Perunas and ten money prizes. */
    inflate(): void {
        const r = new Random();
        while (this.prizes.filter((p) => p === 1).length < 10) this.prizes[r.nextInt(20)] = 1;
        this.prizes = this.prizes.map((p) => (p === 1 ? 1 : 100));
    }

    /** Prints the scoreboard and the balloons. */
    displayBalloons(): void {
        println("\n==== MONEY $" + this.score.money + " ==== PERUNAS " + this.score.perunas + " ====");
        const cells = this.prizes.map((p, i) => {
            return p === 1 ? " P" : " $";
        });
        println("| " + cells.slice(0, 10).join(" | ") + " |");
        println("| " + cells.slice(10).join(" | ") + " |");
    }

    /** Gets the player's balloon. */
    selectBalloon(): number {
        println("Type a balloon number and press Enter.");
        const n = parseInt(this.input.nextLine());
        return n;
    }

    /** Opens a balloon and changes the score. */
    pop(n: number): void {
        const p = this.prizes[n - 1] ?? 0;
        if (p === 1) {
            this.score.perunas += 1;
            println("Inside was a Peruna.");
        }
        if (p > 1) {
            this.score.money += p;
            println("Inside was $" + p + ".");
        }
    }
}

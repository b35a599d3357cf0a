import { println } from "@funfair/basics";

export class ImaginaryHeading {
    public static printHeading(): void {
        const d = new Date();
        println("#".repeat(30));
        println(`FLEA CIRCUS\t${d.getMonth() + 1}-${d.getDate()}-${d.getFullYear()}`);
        println("#".repeat(30));
    }
}

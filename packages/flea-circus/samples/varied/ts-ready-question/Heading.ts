import { println } from "@funfair/basics";
export class Heading { static show(): void { println("Cirque du Flea, " + new Date().toLocaleDateString("en-GB", { weekday: "long", day: "numeric", month: "long", year: "numeric" })); } }

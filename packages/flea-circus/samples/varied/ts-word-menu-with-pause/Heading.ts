import { println } from "@funfair/basics";
export class Heading { static show(): void { println("#".repeat(30) + "\n# Fleas! " + new Date().toDateString() + "\n" + "#".repeat(30)); } }

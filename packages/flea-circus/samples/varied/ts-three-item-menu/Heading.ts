import { println } from "@funfair/basics";
export class Heading { static show(): void { const d = new Date(); println(`🎪 FLEA CIRCUS 🎪  ${d.getDate()}.${d.getMonth() + 1}.${d.getFullYear()}`); } }

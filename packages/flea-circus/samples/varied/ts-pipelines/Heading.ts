export class Heading {
  static show(): void {
    console.log(`🎪 Flea Circus — ${new Date().toLocaleDateString("en-GB", { dateStyle: "full" })}`);
  }
}

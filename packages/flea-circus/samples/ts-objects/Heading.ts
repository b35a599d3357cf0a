export class Heading {
  static show(): void {
    console.log("FLEAS", new Date().toISOString());
  }
}

export class Heading {
  static show(): void {
    console.log("FLEA CIRCUS\n" + new Date().toDateString());
  }
}

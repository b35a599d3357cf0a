export function heading(): void {
  console.log(`Flea circus - ${new Date().toDateString()}`);
}

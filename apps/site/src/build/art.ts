const INKS = ["var(--red)", "var(--gold)", "var(--teal)"];

function ink(index: number): string {
  return INKS[index % INKS.length] ?? "";
}

function many(count: number, shape: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => shape(index)).join("");
}

function label(x: number, y: number, text: string, fill = "var(--night-text)"): string {
  return `<text x="${x}" y="${y}" fill="${fill}" font-size="15" font-family="monospace">${text}</text>`;
}

const bunting = many(7, (i) => `<path d="M${15 + i * 30} 30h28l-14 38z" fill="${ink(i)}"/>`);

const ART: Readonly<Record<string, string>> = {
  "flea-circus": many(75, (i) => {
    const fleas = [0, 1, 1, 0, 2, 1, 0, 3, 1, 0, 2][(i * i + 3 * (i >> 2)) % 11] ?? 0;
    const at = `cx="${15 + (i % 15) * 15}" cy="${20 + Math.floor(i / 15) * 15}"`;
    return `<circle ${at} r="${1 + 1.9 * fleas}" fill="${fleas ? ink(3 - fleas) : "var(--night-text)"}"/>`;
  }),
  "peruna-pop": many(5, (i) => {
    const [x, y] = [36 + i * 42, 34 + (i % 2) * 12];
    const string = `<path d="M${x} ${y + 20}q-7 12 0 22t0 20" fill="none" stroke="var(--night-text)"/>`;
    return `${string}<ellipse cx="${x}" cy="${y}" rx="17" ry="21" fill="${ink(i)}"/>${label(x - 4.5, y + 5, "$P$$P".charAt(i), "var(--night)")}`;
  }),
  guess:
    many(4, (i) => {
      const [x, width] =
        [
          [20, 200],
          [20, 98],
          [70, 48],
          [70, 23],
        ][i] ?? [];
      return `<rect x="${x}" y="${15 + i * 19}" width="${width}" height="12" rx="6" fill="${ink(i)}"/>`;
    }) + label(102, 83, "31?"),
  balls: many(6, (i) => {
    const [x, y] = [30 + i * 36, 28 + ((i * 29) % 47)];
    const track = i % 2 ? `M${x} 6V94` : `M6 ${y}H234`;
    return `<path d="${track}" stroke="${ink(i)}" stroke-dasharray="2 5"/><circle cx="${x}" cy="${y}" r="${8 + ((i * 5) % 9)}" fill="${ink(i)}"/>`;
  }),
  validator:
    label(30, 32, "Age? twelve") +
    label(190, 32, "no", ink(0)) +
    label(30, 56, "Age? 1.5") +
    label(190, 56, "no", ink(0)) +
    label(30, 80, "Age? 12") +
    label(190, 80, "yes", ink(2)),
};

/** A small picture for an exercise's card; bunting for one that has none of its own. */
export function art(id: string): string {
  return `<svg class="art" viewBox="0 0 240 100" aria-hidden="true">${ART[id] ?? bunting}</svg>`;
}

const IDS = /(?<=^|_)(?=(\d+)_(?:(\d+)_(.+)|(?:text|link)\.html)$)/gs;
const ANONYMOUS = /^(LATE_)?anon_([A-Za-z0-9]{5})_(?:(\d+)_(.+)|(?:text|link)\.html)$/s;
const LATE = /(?:^|_)(?:LATE|late)_$/;

const [YEAR, MONTH, DAY] = ["20[1-4]\\d", "(?:0[1-9]|1[0-2])", "(?:0[1-9]|[12]\\d|3[01])"];
const DATE = `(?:${YEAR}${MONTH}${DAY}|${DAY}${MONTH}${YEAR}|${MONTH}${DAY}${YEAR})`;
const CLOCK = "(?:[01]\\d|2[0-3])[0-5]\\d(?:[0-5]\\d)?";
/** The ways in which a date or a time can start with two numbers. No id starts with a zero. */
const DATE_OR_TIME = new RegExp(
  `^(?:${[
    `${DATE}_\\d{1,6}_`,
    `\\d+_${DATE}_`,
    `[23]\\d${MONTH}${DAY}_${CLOCK}_`,
    `${YEAR}_(?:\\d\\d?|${MONTH}${DAY})_`,
    `\\d\\d?_(?:${YEAR}_|\\d\\d?_\\d)`,
    "(?:\\d+_)?0\\d",
  ].join("|")})`,
);

/** One way of cutting an entry's name up. */
export interface Reading {
  name: string;
  late: boolean;
  id: string;
  attachment?: string;
  /** Absent for text or a link that was typed in. */
  file?: string;
}

/** Names and files may both hold digits and underscores, so there can be several. */
export function readingsOf(entry: string): Reading[] {
  const [, lateMark, id, attachment, file] = ANONYMOUS.exec(entry) ?? [];
  if (id) return [{ name: `Anonymous ${id}`, late: Boolean(lateMark), id, attachment, file }];
  const readings = [...entry.matchAll(IDS)].map(({ index, 1: id = "", 2: attachment, 3: file }) => {
    const before = entry.slice(0, index);
    const name = before.replace(LATE, "").replace(/_$/, "") || id;
    return { name, late: LATE.test(before), id, attachment, file };
  });
  const marked = readings.find(({ late }) => late);
  return marked ? [marked] : readings;
}

/** Whether its two numbers are likelier a date or a time than Canvas's ids. */
export function isDate({ id, attachment, file }: Reading): boolean {
  return attachment !== undefined && DATE_OR_TIME.test(`${id}_${attachment}_${file}`);
}

/** Whether one of its numbers is too short to be an id, where a longer one is on offer. */
export function hasSmallNumber({ id, attachment = id }: Reading): boolean {
  return id.length < 3 || attachment.length < 3;
}

import { fail, type MethodFact, pass, type Source, type SourceCheck } from "@funfair/engine";
import { listed, type Version } from "../facts";

/** A method that the handout asks for. Only a `needed` one costs anything when it is absent. */
interface Wanted {
  name: string;
  near: RegExp;
  needed?: boolean;
}

const WANTED: readonly Wanted[] = [
  { name: "inflate", near: /inf+l/i },
  { name: "displayBalloons", near: /^disp|^(show|print|draw)_?bal/i },
  { name: "selectBalloon", near: /^sel+e|^(choose|pick)_?bal/i },
  { name: "pop", near: /^(?!(is|was|has|can|play|run|peruna)).*pop(?!ul|ped)/i, needed: true },
];
const VALUE: Wanted = {
  name: "getBalloonValue",
  near: /bal+o+ns?_?(v|amount|worth|money|prize)|^get.*val(?!id)/i,
  needed: true,
};

/** A to-do note, from the starter or an editor, is not the student's comment. */
const TO_DO = /TODO(: [a-z]| Auto-generated).*/g;

function methodsOf({ files }: Source): MethodFact[] {
  return files.flatMap((file) => file.methods);
}

/** Every method has a comment. */
export const comments: SourceCheck = {
  id: "comments",
  rule: "Every method has a comment",
  points: 1,
  hint: "Above each method, main included, say in a sentence what it does.",
  read({ source }) {
    const bare = methodsOf(source).filter(
      ({ comment }) => !/\p{L}/u.test(comment.replace(TO_DO, "")),
    );
    if (bare.length === 0) return pass();
    const names = bare.map(({ name }) => name);
    return fail(`No comment says what ${listed(names)} does.`, { place: bare[0] });
  },
};

/** The handout's methods exist. */
export function methods(version: Version): SourceCheck {
  const wanted = version === 3 ? [...WANTED, VALUE] : WANTED;
  const asked = wanted.map(({ name }) => name);
  return {
    id: "methods",
    rule: `The work is shared among ${listed(asked, "and")}`,
    points: version === 3 ? 1 : 2,
    hint: "Compare your methods' names with the table in the handout.",
    read({ source }) {
      const names = methodsOf(source).map(({ name }) => name);
      const notes: string[] = [];
      for (const { name, near, needed } of wanted.filter(({ name }) => !names.includes(name))) {
        const like = names.find((own) => near.test(own));
        if (!like && needed) return fail(`There is no method called ${name}.`);
        notes.push(
          like
            ? `The handout's name for ${like} is ${name}.`
            : `The handout also asks for ${name}.`,
        );
      }
      return pass(notes.join(" "));
    },
  };
}

/** The balloons, and later which of them are popped, are kept in arrays. */
export function arrays(version: Version): SourceCheck {
  const second = version === 1 ? "" : ", and a second array records which are popped";
  return {
    id: "arrays",
    rule: `The balloons are kept in an array${second}`,
    points: version === 3 ? 1 : 2,
    hint:
      version === 1
        ? "One array can hold what all twenty balloons hide."
        : "What a balloon hides and whether it is popped are two facts. Where is each one kept?",
    read({ source: { files } }) {
      const made = files.flatMap((file) => file.arrays).filter(({ role }) => role !== "parameter");
      if (made.length >= Math.min(version, 2)) return pass();
      const [list] = files.flatMap((file) => file.collections);
      const found = made[0] ? `only one array, ${made[0].name}` : "no array";
      const aside = list ? ` Its ${list.name} is not an array.` : "";
      return fail(`The program has ${found}.${aside}`, { place: list ?? made[0] });
    },
  };
}

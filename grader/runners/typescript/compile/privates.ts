import type { Tree } from "../source/parse";
import { ancestors, nameOf } from "../source/walk";

/** The members of a file's classes that are declared private or protected, as `Class.name`. */
export function privateMembers({ spots }: Tree): string[] {
  return spots.flatMap((spot) => {
    const { node } = spot;
    const access = "accessibility" in node ? node.accessibility : undefined;
    if (access !== "private" && access !== "protected") return [];
    const named =
      node.type === "TSParameterProperty" ? node.parameter : "key" in node ? node.key : node;
    const name = nameOf(named.type === "AssignmentPattern" ? named.left : named);
    const owner = ancestors(spot).find((it) => it.node.type === "ClassDeclaration")?.node;
    return owner?.type === "ClassDeclaration" && owner.id ? `${owner.id.name}.${name}` : [];
  });
}

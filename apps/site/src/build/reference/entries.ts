import {
  type CommentDisplayPart,
  type DeclarationReflection,
  type ProjectReflection,
  ReflectionKind,
  type Router,
} from "typedoc";
import type { Entry } from "../../search/entry";

function textOf({ readme, comment, signatures }: DeclarationReflection): string {
  const comments = [comment, ...(signatures ?? []).map((signature) => signature.comment)];
  const parts: CommentDisplayPart[] = [
    ...(readme ?? []),
    ...comments.flatMap((each) => each?.summary ?? []),
  ];
  return parts
    .map(({ text }) => text)
    .join("")
    .replace(/\]\(.*?\)|[`[|]|-{3,}/g, "")
    .replace(/\s+/g, " ")
    .trim();
}

/** An entry for each package, export and member in the reference. */
export function referenceEntries(project: ProjectReflection, router: Router): Entry[] {
  function within(each: DeclarationReflection, packageName: string): Entry[] {
    if (each.flags.isInherited || each.kindOf(ReflectionKind.Constructor)) return [];
    const isMember = each.parent && !each.parent.kindOf(ReflectionKind.ExportContainer);
    const own = {
      url: `api/${router.getFullUrl(each)}`,
      title: isMember ? `${each.parent?.name}.${each.name}` : each.name,
      within: `Reference · ${ReflectionKind.singularString(each.kind)} in ${packageName}`,
      text: textOf(each),
    };
    return [own, ...(each.children ?? []).flatMap((child) => within(child, packageName))];
  }
  return (project.children ?? []).flatMap((each) => within(each, each.name));
}

// The build gives these to the compiler in place of `node:vm` and `node:module`.

declare const BUILT_IN_MODULES: string[];

/** Throws if a script has bad syntax, and runs nothing. */
export function Script(script: string): void {
  new Function(`return ${script}`);
}

export function isBuiltin(name: string): boolean {
  return name.startsWith("node:") || BUILT_IN_MODULES.includes(name);
}

import { HOME, IDLE, LIBRARIES } from "../code";
import type { Hooks } from "../port";
import { through } from "./gate";
import { dirname } from "./paths";
import { standIns } from "./stand-ins";

type Names = Record<string, unknown>;

interface Loaded {
  exports: Names;
  declared?: Names;
}

/** The modules of one run, each evaluated when first imported. */
export class Modules {
  private readonly loaded = new Map<string, Loaded>();

  constructor(
    private readonly hooks: Hooks,
    private readonly entry: string | undefined,
  ) {}

  load(target: string): Loaded {
    const known = this.loaded.get(target);
    if (known) return known;
    const module: Loaded = { exports: {} };
    this.loaded.set(target, module);
    if (target === IDLE) return module;
    if (target.startsWith("node:")) {
      const create = standIns[target.slice("node:".length) as keyof typeof standIns];
      module.exports = create(this.requireIn(this.entry ?? "")) as Names;
    } else {
      this.evaluate(target, module);
    }
    // A library's exports are getters, which are slow in a hot loop.
    if (LIBRARIES.includes(target)) module.exports = { ...module.exports };
    return module;
  }

  /** The objects of a file on which a method could be, with the owner's first. */
  holders(path: string, owner: string): Names[] {
    const { exports, declared = {} } = this.load(path);
    const members = [...Object.values(exports ?? {}), ...Object.values(declared)];
    const all = [declared[owner], exports?.[owner], exports, declared, ...members];
    return all.filter((holder) => Object(holder) === holder) as Names[];
  }

  /** The `require` function of a file. */
  private requireIn(target: string): (specifier: unknown) => unknown {
    const require = (specifier: unknown): unknown => {
      const written = `${specifier}`;
      return this.load(through((port) => port.resolve(target, written))).exports;
    };
    require.main = this.entry === undefined ? undefined : this.loaded.get(this.entry);
    return require;
  }

  private evaluate(target: string, module: Loaded): void {
    const require = this.requireIn(target);
    const filename = HOME + target;
    const folder = dirname(filename);
    const meta = {
      url: `file://${filename}`,
      filename,
      dirname: folder,
      main: target === this.entry,
    };
    const run = through((port) => port.compiled(target));
    run(module.exports, require, module, filename, folder, this.hooks, meta);
  }
}

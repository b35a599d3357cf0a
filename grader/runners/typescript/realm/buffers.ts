import { through } from "./gate";

const BYTES_BETWEEN_CHECKS = 16 * 2 ** 20;

type Maker = new (...args: unknown[]) => { byteLength: number };

/** The heap limit does not cover typed arrays, so making them prompts a check of its own. */
export function meterBuffers(): void {
  const global = globalThis as unknown as Record<string, Maker>;
  const { construct } = Reflect;
  let unchecked = 0;
  const names = Object.getOwnPropertyNames(global).filter((name) =>
    /.Array$|ArrayBuffer$/.test(name),
  );
  for (const name of names) {
    const real = global[name] as Maker;
    const meter: ProxyHandler<Maker> = Object.create(null);
    meter.construct = (_, args, newTarget): object => {
      const made = construct(real, args, newTarget === metered ? real : newTarget);
      unchecked += made.byteLength;
      if (unchecked >= BYTES_BETWEEN_CHECKS) {
        unchecked = 0;
        through((port) => port.checkBuffers());
      }
      return made;
    };
    const metered: Maker = new Proxy(real, meter);
    global[name] = metered;
    real.prototype.constructor = metered;
  }
}

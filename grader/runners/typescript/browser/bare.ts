/** The language's own globals, which are all that a new context has in Node. */
const STANDARD = new RegExp(
  `^(${[
    "globalThis|Infinity|NaN|undefined|isFinite|isNaN|parseFloat|parseInt|(un)?escape|console",
    "(de|en)codeURI(Component)?|Object|Boolean|Symbol|Number|BigInt|Math|Date|String|RegExp",
    "(Aggregate|Eval|Range|Reference|Syntax|Type|URI)?Error|(Weak)?(Map|Set)|Iterator|Promise",
    "((Big)?(Int|Uint|Float)\\d+(Clamped)?)?Array|ArrayBuffer|DataView|Atomics|JSON|Reflect",
    "Proxy|Intl|Function",
  ].join("|")})$`,
);

/** The command's programs format numbers and dates this way, whatever their user's language. */
const LOCALE = "en-US";

function removeWebGlobals(): void {
  let scope: object = globalThis;
  for (; scope !== Object.prototype; scope = Object.getPrototypeOf(scope)) {
    for (const name of Object.getOwnPropertyNames(scope)) {
      if (!STANDARD.test(name)) Reflect.deleteProperty(scope, name);
    }
  }
  for (const name of Object.keys(console)) Reflect.set(console, name, () => {});
}

function forbidCodeFromText(): void {
  const refusal = (prototype?: object): unknown => {
    function refuse(): never {
      throw new EvalError("Code generation from strings disallowed for this context");
    }
    return Object.assign(refuse, { prototype });
  };
  for (const kind of [() => {}, async () => {}, function* () {}, async function* () {}]) {
    const prototype = Object.getPrototypeOf(kind);
    Object.defineProperty(prototype, "constructor", { value: refusal(prototype) });
  }
  Object.assign(globalThis, { eval: refusal(), Function: Function.prototype.constructor });
}

function fixLocale(): void {
  for (const { prototype } of [Number, BigInt, Date]) {
    for (const name of Object.getOwnPropertyNames(prototype)) {
      if (!name.startsWith("toLocale")) continue;
      const real = Reflect.get(prototype, name);
      Reflect.set(prototype, name, function (this: unknown, locale = LOCALE, options?: object) {
        return real.call(this, locale, options);
      });
    }
  }
  for (const name of ["NumberFormat", "DateTimeFormat"] as const) {
    const Real: { new (locale: string, options?: object): object; prototype: object } = Intl[name];
    function inLocale(locale = LOCALE, options?: object): object {
      return new Real(locale, options);
    }
    Reflect.set(Intl, name, Object.assign(inLocale, { prototype: Real.prototype }));
  }
}

/** Makes this worker's global scope like a new context of Node's. Returns the only `eval` left. */
export function makeBare(): (script: string) => unknown {
  const evaluate = Reflect.get(globalThis, "eval");
  removeWebGlobals();
  // Browsers withhold it, and programs make one only to sleep with `Atomics.wait`.
  Reflect.set(globalThis, "SharedArrayBuffer", class extends ArrayBuffer {});
  forbidCodeFromText();
  fixLocale();
  return evaluate;
}

# Model-written and model-labelled.
version: 1
exercise: balls
samples:
  - name: ts-class-of-another-name
    about: The handout names the TypeScript file, and leaves the name of a class with main open.
    from: src
    edits:
      - { file: balls.ts, find: "export function main(", replace: "function start(" }
      - { file: balls.ts, find: "class Ball {", replace: "class Ball {\n  static main(): void { start(); }" }
      - { file: balls.ts, find: "class Ball {", replace: "export class Ball {" }
  - name: java-class-of-another-name
    about: The file is balls.java, but its class is Balls.
    from: java/src
    edits: [{ file: balls.java, find: "class balls", replace: "class Balls" }]
    fails: [names]

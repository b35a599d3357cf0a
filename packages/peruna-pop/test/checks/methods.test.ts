import { expect, it } from "vitest";
import perunaPop from "../../exercise";

const methods = perunaPop.parts[2].checks.find(({ id }) => id === "methods");

it.each([
  ["pop getBalloonValue", "pass"],
  ["pop get_balloon_value", "pass"],
  ["popBalloon getBallonValue", "pass"],
  ["Pop balloonValue", "pass"],
  ["populate isPopped getBalloonValue", "fail"],
  ["pop getValidNumber getBalloon", "fail"],
])("the methods %s are a %s", (names, status) => {
  const files = [{ methods: names.split(" ").map((name) => ({ name })), calls: [] }];
  expect(methods.read({ source: { files } }).status).toBe(status);
});

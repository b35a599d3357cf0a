import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { graderRoot } from "@funfair/support/paths";
import { exerciseSchema, value } from "./schema";

/** Writes the JSON Schema for editors into the built grader. */
export default async function writeSchema(): Promise<void> {
  const schema = {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: "A Funfair exercise",
    ...exerciseSchema,
    definitions: { value },
  };
  await writeFile(
    join(graderRoot, "dist", "exercise.schema.json"),
    JSON.stringify(schema, null, 2),
  );
}

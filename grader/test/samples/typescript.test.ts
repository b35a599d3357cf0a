import { builtInIds } from "../../src/exercises";
import { testSamples } from "./suite";

await testSamples("typescript", builtInIds);

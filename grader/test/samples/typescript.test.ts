import { typescript } from "../../src/runners/typescript";
import { testSamples } from "./suite";

await testSamples(typescript);

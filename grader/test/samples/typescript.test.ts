import { typescript } from "@funfair/runners/typescript/index";
import { testSamples } from "./suite";

await testSamples(typescript);

import { startWorkbench } from "@funfair/workbench/page/start";
import { evidence } from "../../../report/parts/evidence";

void startWorkbench((check) => evidence(check).markup);

// Exploring: the workbench with nothing added.

import type { FunctionComponent } from "preact";
import type { Desk } from "../desk/desk";
import { Workbench } from "../desk/workbench";

export const simulatorScreen =
  (desk: Desk): FunctionComponent =>
  () => <Workbench desk={desk} />;

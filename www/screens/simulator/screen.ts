// Exploring: the workbench with nothing added.

import type { Screen } from "../desk/workbench";

export const simulatorScreen: Screen = () => ({});

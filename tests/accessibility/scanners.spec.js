import { axe, expectPlantedFaults } from "./scanners.js";
import { test } from "./states.js";

test(`${axe.name} fails a page with planted faults`, ({ page }) => expectPlantedFaults(page, axe));

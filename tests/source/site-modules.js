// The modules that the tests of the site's logic use. They are bundled together, to share their state.

export * from "../../www/activity/hand-in.ts";
export * from "../../www/activity/work-store.ts";
export * from "../../www/classroom/results-files.ts";
export * from "../../www/content/atlas.ts";
export * from "../../www/experiments/plan.ts";
export * from "../../www/experiments/tally.ts";
export * from "../../www/site/activities/link.ts";
export * from "../../www/site/board-browser/atlas-search.ts";
export * from "../../www/site/library/activity-store.ts";
export * from "../../www/site/library/board-store.ts";
export * from "../../www/site/library/program-store.ts";
export * from "../../www/site/link.ts";
export * from "../../www/site/puzzles.ts";
export * from "../../www/site/scorm/suspend-data.ts";
export * from "../../www/storage/migrations.ts";
export * from "../../www/storage/task-key.ts";
export * from "../../www/test-page/versions.ts";

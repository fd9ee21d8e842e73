// The screen that shows an activity as a learner gets it.

import { html, type TemplateResult } from "lit";
import { until } from "lit/directives/until.js";
import { PREVIEW_NAME } from "../activity/course.js";
import { activityElement } from "../site/activities/elements.js";
import type { Activity } from "../site/activities/format.js";
import { say } from "../site/page-language.js";
import { reasonOf, type Screen } from "./screen.js";

export class Preview implements Screen {
  readonly #shown: Promise<HTMLElement | TemplateResult>;

  constructor(activity: Activity) {
    this.#shown = activityElement(activity).then(
      (element) => Object.assign(element, { [PREVIEW_NAME]: say("share-preview") }),
      (error) => html`<p class="message problem">${say(reasonOf(error))}</p>`,
    );
  }

  render(): TemplateResult {
    return html`<p class="aside">${say("class-preview-about")}</p>
      <div class="trial">${until(this.#shown, say("loading"))}</div>`;
  }
}

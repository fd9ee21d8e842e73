// The link to an activity: `#activity/1/…`, packed as the link to a board is.

import { codesIn } from "../../activity/hand-in.js";
import { type Link, packData, unpackData, withPlainSigns } from "../link.js";
import { type Activity, checkedActivity, VERSION } from "./format.js";

/** The address's fragment, or nothing if the activity is too large for one. */
export async function packActivity(activity: Activity): Promise<string | undefined> {
  const data = await packData(JSON.stringify(activity));
  return data && `#activity/${VERSION}/${data}`;
}

/** Finds an activity's link in an address, a sentence or the HTML of an iframe. */
export function linkIn(text: string): Link | undefined {
  const [, version, data = ""] = /#activity\/(\w+)\/?([\w-]*)/.exec(withPlainSigns(text)) ?? [];
  return version ? { version, data } : undefined;
}

/** Whether a text holds an activity's link or a hand-in. */
export function isForActivities(text: string): boolean {
  return linkIn(text) !== undefined || codesIn(text).length > 0;
}

/** Throws a refusal if the link is damaged, too large or of a later version. */
export async function unpackActivity(link: Link): Promise<Activity> {
  return checkedActivity(await unpackData(link, [String(VERSION)]));
}

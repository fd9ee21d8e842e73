// All of <grid-proof-activity> that a host may rely on. Nothing here can be taken back.

export interface Progress {
  done: number;
  total: number;
}

/** Shows the `<grid-proof>` elements inside it one at a time. It fires `progress`. */
export interface GridProofActivity extends HTMLElement {
  /** The title. The learner's work is kept under it. */
  name?: string;
  /** How many of the tasks are done. */
  readonly progress: Progress;
}

// Shares the tasks of a printed activity among pages. A browser can't say how many pages it has
// made, nor start a part on a fresh sheet.

/** A task on paper, in pixels. */
export interface Block {
  height: number;
  /** Whether it takes the page's whole width, and not half. */
  isWide: boolean;
}

export interface Pagination {
  /** The indices of each page's blocks. */
  pages: number[][];
  /** How many sides of paper they take, which is more if a block is taller than a page. */
  sides: number;
}

export function paginate(blocks: Block[], pageHeight: number): Pagination {
  const rows: (Block & { members: number[] })[] = [];
  for (const [at, { height, isWide }] of blocks.entries()) {
    const last = rows.at(-1);
    if (last && !isWide && !last.isWide && last.members.length === 1) {
      last.members.push(at);
      last.height = Math.max(last.height, height);
    } else rows.push({ height, isWide, members: [at] });
  }
  const pages: { height: number; members: number[] }[] = [];
  for (const { height, members } of rows) {
    const last = pages.at(-1);
    if (last && last.height + height <= pageHeight) {
      last.members.push(...members);
      last.height += height;
    } else pages.push({ height, members });
  }
  return {
    pages: pages.map(({ members }) => members),
    sides: pages.reduce((sum, { height }) => sum + Math.max(1, Math.ceil(height / pageHeight)), 0),
  };
}

// Whatever is deleted from a game stays in its document, and can be brought back at any time.
import { batch } from "@preact/signals";

import { copyBranch, followLine, makeMainLine, mergeBranch } from "../../lib/branches";
import { moveNodes, reorder } from "../../lib/branches";
import { ROOT, type NodeId } from "../../lib/record";
import type { Cursor } from "../storage/document";
import { t } from "../i18n";
import { causeOf, moveText } from "../labels";
import { addedMoves, analysed, browsed, deletions, draft, edit, edits, goTo } from "./game";
import { node, played, position, record, resignedAt, view } from "./game";
import { dismiss, notify } from "./notices";
import { cursorOf, pathOf, type Deletion, type Draft } from "./content";

function keep(deletion: Deletion): Deletion {
  deletions.value = [deletion, ...deletions.value];
  return deletion;
}

const withMoreMoves = (title: string, count: number) =>
  t("{title}, and {count, plural, one {# move} other {# moves}} more", { title, count });

function branchTitle(top: NodeId): string {
  const game = record.value;
  const { colour, move } = game.node(top);
  const { moves } = game.lineage(top);
  const later = game.lineage(game.lineEnd(top)).moves - moves;
  const first = colour
    ? t("Move {number}, {move}", { number: moves, move: moveText(position.value, move) })
    : t("After move {number}", { number: moves });
  return later ? withMoreMoves(first, later) : first;
}

/** Cuts off a node and all that follows it. A view that was there goes to the node before. */
export function deleteBranch(top: NodeId): Deletion {
  const game = record.value;
  const { parent } = game.node(top);
  const { path } = game.lineage(top);
  const isInside = (id: NodeId | null) => id !== null && game.lineage(id).nodes.includes(top);
  const fromTop = (id: NodeId) => cursorOf(game.lineage(id).path.slice(path.length));
  const hasPlayed = isInside(played.value);
  const deletion: Deletion = {
    kind: "branch",
    title: branchTitle(top),
    branch: copyBranch(game, top),
    place: path.at(-1) ?? 0,
    played: hasPlayed ? fromTop(played.value) : null,
    resigned: resignedAt.value.filter(isInside).map(fromTop),
  };
  return batch(() => {
    if (hasPlayed) [played.value, addedMoves.value] = [parent, 0];
    if (isInside(analysed.value)) analysed.value = parent === played.value ? null : parent;
    if (isInside(browsed.value)) browsed.value = parent;
    resignedAt.value = resignedAt.value.filter((id) => !isInside(id));
    edit(() => game.remove(top));
    dismiss("move");
    return keep(deletion);
  });
}

let lastTakenBack: { deletion: Deletion; to: NodeId; edits: number } | undefined;

/** Takes Play's last move out of the record. Moves taken back in a row come back together. */
export function takeBackMove(): void {
  const last = lastTakenBack;
  const before = last?.to === played.value && last.edits === edits.value ? last.deletion : null;
  const added = addedMoves.value;
  let deletion = deleteBranch(played.value);
  addedMoves.value = Math.max(added - 1, 0);
  if (before?.kind === "branch" && deletion.kind === "branch" && deletions.value[1] === before) {
    const later = (before.played?.depth ?? 0) + 1;
    deletion = {
      ...deletion,
      title: withMoreMoves(deletion.title, later),
      branch: { ...before.branch, depth: deletion.branch.depth },
      played: { depth: later, turns: {} },
    };
    deletions.value = [deletion, ...deletions.value.slice(2)];
  }
  lastTakenBack = { deletion, to: played.value, edits: edits.value };
}

/** Null if the node has none. */
export function deleteCorrections(at: NodeId): Deletion | null {
  const game = record.value;
  const { dead } = game.replay(at).position;
  if (!dead) return null;
  const line = moveNodes(game, at)
    .slice(1)
    .map((id) => {
      const { colour, move } = game.node(id);
      return { colour, move };
    });
  const title = t("Dead stones at move {number}", { number: line.length });
  return batch(() => {
    edit(() => game.setDead(at, null));
    return keep({ kind: "corrections", title, line, dead });
  });
}

/** `isChanged` is false for a draft that is still the position that it started from. */
export function replaceDraft(next: Draft | null, isChanged = true): Deletion | null {
  const old = draft.value;
  const stones = old ? old.black.length + old.white.length : 0;
  return batch(() => {
    draft.value = next;
    const title = t("A set-up of {stones, plural, one {# stone} other {# stones}}", { stones });
    return old && stones && isChanged ? keep({ kind: "draft", title, draft: old }) : null;
  });
}

/** Shows what has come back, but never by moving the game in progress. */
function reveal(target: NodeId): void {
  if (view.value !== "play") goTo(target);
}

function restoreBranch(deletion: Deletion & { kind: "branch" }): void {
  const game = record.value;
  const wasMain = !game.lineage(played.value).path.some(Boolean);
  const top = edit(() => mergeBranch(game, deletion.branch));
  if (top !== ROOT) reorder(game, top, deletion.place);
  const resumed = played.value === game.node(top).parent && deletion.played;
  const below = (cursor: Cursor) => game.follow([...game.lineage(top).path, ...pathOf(cursor)]);
  if (resumed) played.value = below(resumed);
  resignedAt.value = [...resignedAt.value, ...deletion.resigned.map(below)];
  if (wasMain) makeMainLine(game, played.value);
  if (!resumed || node.value !== played.value) reveal(top);
}

function restoreCorrections({ line, dead }: Deletion & { kind: "corrections" }): void {
  const game = record.value;
  const { node: found, count } = followLine(game, line);
  if (count < line.length) throw new Error(t("its moves must be brought back first"));
  reveal(found);
  deleteCorrections(found);
  edit(() => game.setDead(found, dead));
}

export function bringBack(deletion: Deletion): void {
  if (!deletions.value.includes(deletion)) return;
  try {
    batch(() => {
      if (deletion.kind === "branch") restoreBranch(deletion);
      else if (deletion.kind === "corrections") restoreCorrections(deletion);
      else replaceDraft(deletion.draft);
      deletions.value = deletions.value.filter((other) => other !== deletion);
      dismiss("move");
    });
  } catch (error) {
    notify({
      subject: "move",
      text: t("That cannot be brought back: {cause}.", { cause: causeOf(error) }),
    });
  }
}

export function offerBack(text: string, deletion: Deletion | null): void {
  if (!deletion) return;
  const actions = [{ label: t("Bring it back"), run: () => bringBack(deletion) }];
  notify({ subject: "move", text, actions });
}

// A search tree as an outline, which opens on demand. The way to the chosen node is always open.
import { useEffect, useRef } from "preact/hooks";

import { t } from "../i18n";
import { StoneChip } from "../ui/controls";
import { useStateFor } from "../ui/hooks";
import { Icon } from "../ui/icons";
import { lineTo, type Scene, type TreeNode } from "./lesson";

const CHILDREN_AT_FIRST = 12;

interface OutlineProps {
  root: TreeNode;
  scene: Scene;
  chosen: TreeNode;
  onChoose: (node: TreeNode) => void;
}

type Opening = "closed" | "open" | "whole";

export function Outline({ root, scene, chosen, onChoose }: OutlineProps) {
  const [openings, setOpenings] = useStateFor(new Map<TreeNode, Opening>(), root);
  const open = (node: TreeNode, how: Opening) => setOpenings(new Map(openings).set(node, how));
  const way = new Set(lineTo(chosen));

  const box = useRef<HTMLUListElement>(null);
  useEffect(() => {
    const [list, row] = [
      box.current,
      box.current?.querySelector<HTMLElement>("[aria-current=true]"),
    ];
    if (!list || !row) return;
    const min = row.offsetTop + 2 * row.offsetHeight - list.clientHeight;
    list.scrollTop = Math.min(Math.max(list.scrollTop, min), row.offsetTop - row.offsetHeight);
  }, [chosen]);

  function branch(node: TreeNode) {
    const children = node.children.filter((child) => scene.isReached(child));
    const leadsOn = way.has(node) && node !== chosen;
    const opening =
      openings.get(node) ?? (node === root || node === scene.focus ? "open" : "closed");
    const isOpen = children.length > 0 && (leadsOn || opening !== "closed");
    const shown = children.filter(
      (child, place) => opening === "whole" || place < CHILDREN_AT_FIRST || way.has(child),
    );
    const { value, detail, note } = scene.rowOf(node);
    const { name, mover } = node;
    const toggle = () => {
      open(node, isOpen ? "closed" : "open");
      if (leadsOn) onChoose(node);
    };
    return (
      <li key={node.move}>
        <div class="row">
          {children.length > 0 && (
            <button
              class="twist"
              aria-label={t("Moves after {name}", { name })}
              aria-expanded={isOpen}
              onClick={toggle}
            >
              <Icon name="on" />
            </button>
          )}
          <button class="node" aria-current={node === chosen} onClick={() => onChoose(node)}>
            {mover && <StoneChip colour={mover} />}
            <strong>{name}</strong> <span class="muted small">{detail}</span>{" "}
            {note && <span class="cut">{t("cut-off")}</span>}{" "}
            <span class="node-value">{value}</span>
          </button>
        </div>
        {isOpen && (
          <ul>
            {shown.map(branch)}
            {shown.length < children.length && (
              <li>
                <button class="more" onClick={() => open(node, "whole")}>
                  {t("Show {count, number} more", { count: children.length - shown.length })}
                </button>
              </li>
            )}
            {note && <li class="note">{note}</li>}
          </ul>
        )}
      </li>
    );
  }

  return (
    <ul ref={box} class="outline" aria-label={t("Search tree")}>
      {branch(root)}
    </ul>
  );
}

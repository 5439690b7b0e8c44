import type { ComponentChildren } from "preact";

import type { Position } from "../../lib/position";
import { Board, type BoardProps } from "../board/board";
import { gameDetails, gameTitle } from "../labels";
import { NetworkCard } from "./network-card";
import { LastingNotices } from "./notices";

interface Parent {
  children: ComponentChildren;
}

/** Every view is a board with a panel beside it. */
export function Layout({
  board,
  isWide,
  showsNetwork,
  children,
}: Parent & { board: BoardProps; isWide?: boolean; showsNetwork?: boolean }) {
  return (
    <main class={isWide ? "wide" : undefined}>
      <Board {...board} />
      <div class="panel">
        <LastingNotices />
        {children}
        {showsNetwork && <NetworkCard position={board.position} />}
      </div>
    </main>
  );
}

export function Card({
  title,
  tools,
  children,
}: Parent & { title?: string; tools?: ComponentChildren }) {
  return (
    <section class="card" aria-label={title}>
      {title && (
        <div class="card-head">
          <h2>{title}</h2>
          {tools}
        </div>
      )}
      {children}
    </section>
  );
}

export function GameHeading({ position }: { position: Position }) {
  return (
    <div class="game-heading">
      <h2>{gameTitle(position)}</h2>
      <span class="muted">{gameDetails(position)}</span>
    </div>
  );
}

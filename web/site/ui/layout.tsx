import type { ComponentChildren } from "preact";

import { isGo } from "../../lib/enums";
import { namedOpeningOf } from "../../lib/opening";
import type { Position } from "../../lib/position";
import { Board, onScreen, type BoardProps } from "../board/board";
import { t } from "../i18n";
import { gameDetails, gameTitle, openingTitle } from "../labels";
import { core } from "../state/engine";
import { NetworkCard } from "./network-card";
import { LastingNotices } from "./notices";

interface Parent {
  children: ComponentChildren;
}

interface LayoutProps extends Parent {
  board: BoardProps;
  /** Stands in the board's place. */
  stage?: ComponentChildren;
  isWide?: boolean;
  showsNetwork?: boolean;
}

/** Every view is a board with a panel beside it. */
export function Layout({ board, stage, isWide, showsNetwork, children }: LayoutProps) {
  onScreen.board = board;
  return (
    <main class={isWide && !stage ? "wide" : undefined}>
      {stage ?? <Board {...board} />}
      <div key="panel" class="panel">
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

/** `rule` names the opening rule. */
export function GameHeading({ position, rule }: { position: Position; rule?: string }) {
  const named = namedOpeningOf(core, position);
  const more = isGo(position.rules)
    ? [t("prisoners: Black has {black}, White has {white}", position.captures)]
    : [rule, named && openingTitle(named)];
  return (
    <div class="game-heading">
      <h2>{gameTitle(position)}</h2>
      <span class="muted">{[gameDetails(position), ...more].filter(Boolean).join(" · ")}</span>
    </div>
  );
}

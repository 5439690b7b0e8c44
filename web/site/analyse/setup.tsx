// Setting up stones. The result becomes a new game, and the old one goes on the shelf.
import { useState } from "preact/hooks";

import { COLOURS, type Colour } from "../../lib/codes";
import { pointsOf, setStones, setTurn, type Point, type Position } from "../../lib/position";
import { usualMarks } from "../board/marks";
import { core } from "../state/engine";
import { position, session } from "../state/game";
import { notifyFault } from "../state/notices";
import { startFrom } from "../state/documents";
import { Button, optionsFrom, Tabs } from "../ui/controls";
import { Card, Layout } from "../ui/layout";
import { capital } from "../words";

const SIDES = optionsFrom(COLOURS, capital);

export function Setup({ onClose }: { onClose: () => void }) {
  const [draft, setDraft] = useState(() => setTurn(core, position.value, position.value.turn));
  const [tool, setTool] = useState<Colour | null>("black");

  const change = (make: () => Position) => {
    try {
      setDraft(make());
    } catch (error) {
      notifyFault(error);
    }
  };
  const put = (points: Point[], colour: Colour | null) =>
    change(() => setStones(core, draft, points, colour));
  const finish = () => {
    startFrom(draft, { ...session.value, swap2: null, isPaused: true });
    onClose();
  };
  const board = {
    position: draft,
    marks: usualMarks(draft),
    onPick: (point: Point) => put([point], draft.stones[point] === tool ? null : tool),
  };

  return (
    <Layout board={board}>
      <Card title="Set up a position">
        <p class="muted">Pick a point to put a stone there, and again to take it off.</p>
        <h3>Stone</h3>
        <Tabs label="Stone" options={[...SIDES, [null, "Erase"]]} value={tool} onChange={setTool} />
        <h3>To move</h3>
        <Tabs
          label="To move"
          options={SIDES}
          value={draft.turn}
          onChange={(turn) => change(() => setTurn(core, draft, turn))}
        />
        <div class="buttons">
          <Button label="Clear" onClick={() => put(pointsOf(draft), null)} />
          <Button label="Cancel" onClick={onClose} />
          <Button label="Done" kind="main" onClick={finish} />
        </div>
      </Card>
    </Layout>
  );
}

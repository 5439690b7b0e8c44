// A game's moves as a GIF. It is loaded only when one is asked for.
import { applyPalette, GIFEncoder, quantize } from "gifenc";

import { moveNodes } from "../lib/branches";
import type { GameRecord, NodeId } from "../lib/record";
import { defaultMarks } from "./board/marks";
import { t } from "./i18n";
import { canvasOf } from "./pictures";

const [PIXELS, MOVE_MS, END_MS, MAX_MOVES] = [640, 700, 3000, 1000];
/** The last index of the palette, for what has not changed since the frame before. */
const UNCHANGED = 255;
const KEEP_FRAME = 1;

export async function animationOf(
  game: GameRecord,
  end: NodeId,
  onProgress: (done: number) => void,
): Promise<Blob> {
  const nodes = moveNodes(game, end);
  if (nodes.length > MAX_MOVES + 1)
    throw new Error(t("an animation may have {count, number} moves", { count: MAX_MOVES }));
  const imageAt = async (node: NodeId) => {
    const { position } = game.replay(node);
    const canvas = await canvasOf(position, defaultMarks(position), PIXELS);
    return (canvas.getContext("2d") as OffscreenCanvasRenderingContext2D).getImageData(
      0,
      0,
      canvas.width,
      canvas.height,
    );
  };
  const colours = quantize((await imageAt(end)).data, UNCHANGED);
  const palette = Array.from({ length: UNCHANGED + 1 }, (_, index) => colours[index] ?? [0, 0, 0]);
  const gif = GIFEncoder();
  let before: Uint8Array | undefined;
  for (const [number, node] of nodes.entries()) {
    const { data, width, height } = await imageAt(node);
    const pixels = applyPalette(data, colours);
    gif.writeFrame(
      pixels.map((pixel, place) => (pixel === before?.[place] ? UNCHANGED : pixel)),
      width,
      height,
      {
        palette: before ? undefined : palette,
        delay: number === nodes.length - 1 ? END_MS : MOVE_MS,
        transparent: true,
        transparentIndex: UNCHANGED,
        dispose: KEEP_FRAME,
      },
    );
    before = pixels;
    onProgress(number / nodes.length);
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: "image/gif" });
}

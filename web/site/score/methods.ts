// The scoring methods, in words.
import type { Method } from "../../lib/enums";
import { t } from "../i18n";

const BOUZY_DILATIONS = 5;
export const ABOUT: Record<Method, [title: string, text: string]> = {
  auto: [
    t("Automatic"),
    t(
      "A network predicts who owns each point. Near the end, playouts, eye shapes and reading help.",
    ),
  ],
  playouts: [t("Playouts"), t("Random games are played to the end, to see who keeps each point.")],
  zobrist: [
    "Zobrist",
    t(
      "A stone starts at ±50. In each pass, a point gains 1 for each positive neighbour and loses 1 for each negative one.",
    ),
  ],
  bouzy: [
    "Bouzy",
    t(
      "A stone starts at ±128. Dilations spread its value where the other side is not near, and erosions wear away what is not enclosed.",
    ),
  ],
  "bouzy-edges": [
    t("Bouzy, with edges"),
    t("As Bouzy, but the four lines nearest the edge stop eroding sooner."),
  ],
};

export function passText(
  method: Method,
  pass: number,
  last: number,
  dilations = BOUZY_DILATIONS,
): string {
  if (pass === 0) return t("The stones alone");
  if (method === "zobrist") return t("Pass {pass} of {last}", { pass, last });
  return pass <= dilations
    ? t("Dilation {pass} of {last}", { pass, last: dilations })
    : t("Erosion {pass} of {last}", { pass: pass - dilations, last: last - dilations });
}

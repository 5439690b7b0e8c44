// Morphology on the stones of the board, a pass at a time.
import { useMemo } from "preact/hooks";

import { count } from "../../lib/count";
import { at, COLOURS, isGo, type Colour } from "../../lib/enums";
import { eyesOf, morph } from "../../lib/evaluation";
import {
  nameOf,
  pointsOf,
  setStones,
  setUp,
  stonesOf,
  type Point,
  type Position,
} from "../../lib/position";
import type { Mark } from "../board/marks";
import { ErrorMessage } from "../dialogs/dialog";
import { sentences, t } from "../i18n";
import { SIDES } from "../labels";
import { influenceMarks } from "../score/counting";
import { ABOUT, passText } from "../score/methods";
import { core } from "../state/engine";
import { errorSentence, notifyError } from "../state/notices";
import { Button, optionsFrom, Select } from "../ui/controls";
import type { FrameProps } from "./frame";
import {
  CHOICES,
  chooser,
  currentStep,
  goToStep,
  settings,
  tryPosition,
  type Settings,
} from "./settings";
import { Steps } from "./steps";

const EXAMPLE = {
  rules: "chinese",
  size: 9,
  black: "B6 B7 C5 C8 D5 D6 D7 D8 E4 E6 F5 F6 B5 B8",
  white: "G2 G3 H4 F2 C2",
} as const;

const TITLES: Record<Settings["operation"], string> = {
  dilation: t("Dilation"),
  erosion: t("Erosion"),
  opening: t("Opening|in morphology"),
  closing: t("Closing"),
  liberties: t("Liberties"),
  eyes: t("Eyes"),
  zobrist: "Zobrist",
  bouzy: "Bouzy",
};

const PASSES = {
  dilate: [t("Dilation"), t("Each point that touches the shape joins it.")],
  erode: [
    t("Erosion"),
    t(
      "Each point that touches the outside leaves the shape. The edge of the board does not count as outside.",
    ),
  ],
  empty: [t("Liberties"), t("The empty points of the dilation are the liberties.")],
  eyes: [
    t("Eyes"),
    t(
      "Of the empty points that closing has filled, those with a stone on every side are the eyes.",
    ),
  ],
} as const;

const RECIPES = {
  dilation: ["dilate", "dilate", "dilate"],
  erosion: ["erode", "erode", "erode"],
  opening: ["erode", "dilate"],
  closing: ["dilate", "erode"],
  liberties: ["dilate", "empty"],
  eyes: ["dilate", "erode", "eyes"],
} as const;

interface Slide {
  text: string;
  caption: string;
  marks: Mark[];
}

const CHANGES = {
  kept: t("in the shape"),
  added: t("joins the shape"),
  removed: t("leaves the shape"),
};

/** Each is what one of its stones grows to, by dilations that keep to the colour's stones. */
function chainsOf(board: Position, colour: Colour): Point[][] {
  const chains: Point[][] = [];
  for (const stone of stonesOf(board, colour)) {
    if (chains.some((chain) => chain.includes(stone))) continue;
    let [chain, size] = [[stone], 0];
    while (chain.length > size)
      [size, chain] = [
        chain.length,
        morph(core, board, chain, "dilate").filter((point) => board.stones[point] === colour),
      ];
    chains.push(chain);
  }
  return chains;
}

function binarySlides(
  board: Position,
  colour: Colour,
  start: Point[],
  recipe: readonly (keyof typeof PASSES)[],
): Slide[] {
  const slide = (text: string, caption: string, before: Point[], after: Point[]): Slide => ({
    text,
    caption: sentences(
      caption,
      t("The shape has {count, plural, one {# point} other {# points}}.", { count: after.length }),
    ),
    marks: [...new Set([...before, ...after])].map((point) => {
      const change = !after.includes(point) ? "removed" : before.includes(point) ? "kept" : "added";
      return { kind: "member", point, change, description: CHANGES[change] };
    }),
  });
  let shape = start;
  const first = slide(t("The stones alone"), "", shape, shape);
  const later = recipe.map((pass) => {
    const before = shape;
    if (pass === "empty") shape = shape.filter((point) => !board.stones[point]);
    else shape = pass === "eyes" ? eyesOf(core, board, colour) : morph(core, board, shape, pass);
    return slide(
      PASSES[pass][0],
      PASSES[pass][1],
      pass === "dilate" || pass === "erode" ? before : shape,
      shape,
    );
  });
  return [first, ...later];
}

function influenceSlides(
  board: Position,
  method: "zobrist" | "bouzy",
  dilations: number,
  erosions: number,
): Slide[] {
  const counted = count(core, {
    position: board,
    method,
    steps: true,
    passes: { dilations, erosions: method === "bouzy" ? erosions : 0 },
  });
  return counted.passes.map((values, pass) => {
    const held = (sign: number) =>
      pointsOf(board).filter((point) => !board.stones[point] && sign * at(values, point) > 0)
        .length;
    return {
      text: passText(method, pass, counted.passes.length - 1, dilations),
      caption: sentences(
        t("Black holds {black} empty points, and White {white}.", {
          black: held(1),
          white: held(-1),
        }),
        ABOUT[method][1],
      ),
      marks: influenceMarks(board, counted, pass),
    };
  });
}

/** The stones of any game will do, on a board of Go. */
function asGo(here: Position): Position {
  if (isGo(here.rules)) return here;
  const empty = setUp(core, {
    rules: "chinese",
    size: [Math.max(here.width, 2), Math.max(here.height, 2)],
  });
  return COLOURS.reduce(
    (board, colour) => setStones(core, board, stonesOf(here, colour), colour),
    empty,
  );
}

export function useMorphologyLesson(here: Position, isOn: boolean): FrameProps {
  const { operation, colour, chain, dilations, erosions } = settings.value;
  const isGrey = operation === "zobrist" || operation === "bouzy";
  const { board, slides, chains, error } = useMemo(() => {
    try {
      const stones = isOn ? asGo(here) : here;
      const found = isOn && operation === "liberties" ? chainsOf(stones, colour) : [];
      const made = !isOn
        ? []
        : isGrey
          ? influenceSlides(stones, operation, dilations, erosions)
          : binarySlides(
              stones,
              colour,
              found[chain] ?? found[0] ?? stonesOf(stones, colour),
              RECIPES[operation],
            );
      return { board: stones, slides: made, chains: found, error: "" };
    } catch (thrown) {
      return { board: here, slides: [], chains: [], error: errorSentence(thrown) };
    }
  }, [here, isOn, operation, colour, chain, dilations, erosions]);
  const step = Math.min(currentStep(), slides.length - 1);
  const slide = slides[step];

  // The step stays, so that a change of the stones shows at once in what they lead to.
  const onPick = (point: Point) => {
    try {
      tryPosition(setStones(core, board, [point], board.stones[point] === colour ? null : colour));
      goToStep(Math.max(step, 0));
    } catch (thrown) {
      notifyError(thrown);
    }
  };
  return {
    board: { position: board, marks: slide?.marks ?? [], onPick },
    about: {
      advice: t(
        "Pick a point to put a stone there, and again to take it off. Your game stays as it is.",
      ),
      tools: (
        <Button label={t("Try an example")} onClick={() => tryPosition(setUp(core, EXAMPLE))} />
      ),
    },
    children: (
      <>
        <div class="fields">
          <Select
            label={t("Operation")}
            options={optionsFrom(CHOICES.operation, (name) => TITLES[name])}
            {...chooser("operation")}
          />
          <Select
            label={t("Stone")}
            options={optionsFrom(COLOURS, (each) => SIDES[each])}
            {...chooser("colour")}
          />
          {chains.length > 1 && (
            <Select
              label={t("Chain")}
              options={chains.map((stones, place) => [place, nameOf(board, at(stones, 0))])}
              {...chooser("chain")}
            />
          )}
          {isGrey && (
            <Select
              label={operation === "bouzy" ? t("Dilations") : t("Passes|of a calculation")}
              options={optionsFrom(CHOICES.dilations)}
              {...chooser("dilations")}
            />
          )}
          {operation === "bouzy" && (
            <Select
              label={t("Erosions")}
              options={optionsFrom(CHOICES.erosions)}
              {...chooser("erosions")}
            />
          )}
        </div>
        <ErrorMessage text={error} />
        {slide && (
          <Steps
            subject={slides}
            step={step}
            lastStep={slides.length - 1}
            text={slide.text}
            caption={slide.caption}
          />
        )}
      </>
    ),
  };
}

import { useRef, useState } from "preact/hooks";

import { isGo } from "../../lib/enums";
import { GameRecord, ROOT } from "../../lib/record";
import { markupMarks } from "../analyse/editing";
import { onScreen } from "../board/board";
import { download } from "../download";
import { semicolonList, t } from "../i18n";
import { lessonFields } from "../learn/link";
import { diagramOf, pngOf, svgOf } from "../pictures";
import { freshCore } from "../state/engine";
import { node, position, record, sgf, view } from "../state/game";
import { linkTo } from "../state/link";
import { resultIsWritten } from "../state/result";
import { Button, Field, optionsFrom, range, Select } from "../ui/controls";
import { causeOf, kindOf } from "../labels";
import { Dialog } from "./dialog";

const sgfFile = (text: string) => new Blob([text], { type: "application/x-go-sgf" });

export function ShareDialog() {
  const field = useRef<HTMLInputElement>(null);
  const [said, say] = useState("");
  const [first, setFirst] = useState(1);
  const {
    position: shown,
    marks,
    root,
  } = onScreen.board ?? { position: position.value, marks: [] };
  const shared = root ?? shown;
  const { url: plainUrl, isExact } = linkTo(shared, view.value);
  const url = view.value === "learn" ? `${plainUrl}&${lessonFields()}` : plainUrl;
  // A set-up or a trial is on the board, but not in the record.
  const isApart = plainUrl !== linkTo(position.value, view.value).url;
  const name = (!isApart && record.value.text(ROOT, "GN").slice(0, 80)) || kindOf(shared);

  const copy = async () => {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(url);
      say(t("Copied."));
    } catch {
      say(t("This browser does not let the page copy. The link is selected, for you to copy."));
    }
  };
  const save = (ending: string, content: () => Blob | Promise<Blob>) => async () => {
    try {
      download(`${name}.${ending}`, await content());
    } catch (error) {
      say(t("The file could not be made: {cause}.", { cause: causeOf(error) }));
    }
  };
  const saveGame = save("sgf", async () => {
    await resultIsWritten();
    return sgfFile(sgf.value);
  });
  const saveRenLib = save("lib", () => {
    const { bytes, losses } = record.value.toRenLib();
    say(semicolonList(...losses));
    return new Blob([bytes]);
  });
  const files = {
    SGF: isApart
      ? save("sgf", () => sgfFile(GameRecord.of(freshCore(), shared).toSgf()))
      : saveGame,
    ...(isApart && { [t("the game")]: saveGame }),
    ...(!isGo(shared.rules) && !isApart && { RenLib: saveRenLib }),
    SVG: save("svg", () => svgOf(shown, marks)),
    PNG: save("png", () => pngOf(shown, marks)),
    [t("a diagram")]: save("svg", () => diagramOf(shared, first, isApart ? [] : markupMarks())),
    [t("an animation")]: save("gif", async () => {
      const { animationOf } = await import("../animation");
      const game = isApart ? GameRecord.of(freshCore(), shared) : record.value;
      const onProgress = (done: number) =>
        say(t("Making the animation: {done, number, percent}", { done }));
      return animationOf(game, isApart ? game.lineEnd(ROOT) : node.value, onProgress).finally(() =>
        say(""),
      );
    }),
  };

  return (
    <Dialog title={t("Share")}>
      <div class="link-row">
        <Field label={t("A link to this position")}>
          <input
            ref={field}
            readOnly
            value={url}
            onFocus={(event) => event.currentTarget.select()}
          />
        </Field>
        <Button label={t("Copy")} kind="main" onClick={() => void copy()} />
      </div>
      {location.hostname === "127.0.0.1" && (
        <p class="muted">
          {t(
            "This page comes from your own computer, so the link works wherever quinstone web runs. It can also be pasted into any other copy of the page.",
          )}
        </p>
      )}
      {!isExact && (
        <p class="muted">
          {t(
            "These moves cannot be replayed in turn, so the link has the stones alone, with the prisoners and any dead stones.",
          )}
        </p>
      )}
      <p class="muted">
        {isApart
          ? t("This position is no part of your game, and the link and SGF hold it alone.")
          : t("SGF holds the whole game.")}{" "}
        {t(
          "SVG and PNG show the board as it is now. The diagram numbers the moves up to here, and the animation plays them.",
        )}
      </p>
      <div class="buttons">
        {Object.entries(files).map(([format, run]) => (
          <Button label={t("Download {format}", { format })} onClick={() => void run()} />
        ))}
      </div>
      {shared.moves.length > 1 && (
        <Select
          label={t("The diagram's numbers start at move")}
          options={optionsFrom(range(1, shared.moves.length))}
          value={first}
          onChange={setFirst}
        />
      )}
      <p class="muted" role="status">
        {said}
      </p>
    </Dialog>
  );
}

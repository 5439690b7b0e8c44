import { useRef, useState } from "preact/hooks";

import { messageOf } from "../../lib/error";
import { onScreen } from "../board/board";
import { download, pngOf, svgOf } from "../download";
import { position, sgf, view } from "../state/game";
import { linkTo } from "../state/link";
import { resultIsIn } from "../state/result";
import { Button, Field } from "../ui/controls";
import { gameTitle } from "../words";
import { Dialog } from "./dialog";

export function ShareDialog() {
  const field = useRef<HTMLInputElement>(null);
  const [said, say] = useState("");
  const { url, isExact } = linkTo(position.value, view.value);
  const name = gameTitle(position.value).toLowerCase().replaceAll(" ", "-");
  const { position: shown, marks } = onScreen.board ?? { position: position.value, marks: [] };

  const copy = async () => {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(url);
      say("Copied.");
    } catch {
      say("This browser does not let the page copy. The link is selected, for you to copy.");
    }
  };
  const save = (ending: string, content: () => Blob | Promise<Blob>) => async () => {
    try {
      download(`${name}.${ending}`, await content());
    } catch (error) {
      say(`The file could not be made: ${messageOf(error)}.`);
    }
  };
  const files = {
    SGF: save("sgf", async () => {
      await resultIsIn();
      return new Blob([sgf.value], { type: "application/x-go-sgf" });
    }),
    SVG: save("svg", () => svgOf(shown, marks)),
    PNG: save("png", () => pngOf(shown, svgOf(shown, marks))),
  };

  return (
    <Dialog title="Share">
      <div class="link-row">
        <Field label="A link to this position">
          <input
            ref={field}
            readOnly
            value={url}
            onFocus={(event) => event.currentTarget.select()}
          />
        </Field>
        <Button label="Copy" kind="main" onClick={() => void copy()} />
      </div>
      {location.hostname === "127.0.0.1" && (
        <p class="muted">
          This page comes from your own computer, so the link works wherever quinstone web runs. It
          can also be pasted into any other copy of the page.
        </p>
      )}
      {!isExact && (
        <p class="muted">
          These moves cannot be replayed in turn, so the link has the stones alone, with the
          prisoners and any dead stones.
        </p>
      )}
      <p class="muted">SGF holds the whole game. The pictures show the board as it is now.</p>
      <div class="buttons">
        {Object.entries(files).map(([format, run]) => (
          <Button label={`Download ${format}`} onClick={() => void run()} />
        ))}
      </div>
      <p class="muted" role="status">
        {said}
      </p>
    </Dialog>
  );
}

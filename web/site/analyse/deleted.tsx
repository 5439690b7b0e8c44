import { t } from "../i18n";
import { bringBack } from "../state/deletions";
import { deletions } from "../state/game";
import { Button } from "../ui/controls";
import { Card } from "../ui/layout";

export function DeletedCard() {
  if (!deletions.value.length) return null;
  return (
    <Card title={t("Deleted from this game")}>
      <ul class="rows">
        {deletions.value.map((deletion) => (
          <li>
            <span>{deletion.title}</span>
            <Button
              label={t("Bring back")}
              about={deletion.title}
              onClick={() => bringBack(deletion)}
            />
          </li>
        ))}
      </ul>
    </Card>
  );
}

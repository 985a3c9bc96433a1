import { useLayoutEffect, useState } from "preact/hooks";
import { exportBackup } from "../../files/backup.ts";
import { pickFile } from "../../files/files.ts";
import { messages } from "../../language/current.ts";
import { isPersistent } from "../../storage/safekeeping.ts";
import { RECENT_REPLAYS, TABLE_LENGTH } from "../../storage/tables.ts";
import { Button } from "../../ui/button.tsx";

export function FilesPage({ onNews }: { readonly onNews: (news: string) => void }) {
  const say = messages.value.records;
  const [isKept, setKept] = useState<boolean | null>(null);
  useLayoutEffect(() => {
    isPersistent().then(setKept);
  }, []);
  return (
    <div class="files">
      <Button onPress={pickFile}>{say.openReplay}</Button>
      <Button onPress={() => exportBackup().then(onNews)}>{say.export}</Button>
      <Button onPress={pickFile}>{say.import}</Button>
      {isKept !== null && <p class="note">{isKept ? say.persistent : say.mayBeCleared}</p>}
      <p class="note">{say.aboutFiles}</p>
      <p class="note">{say.pruning(TABLE_LENGTH, RECENT_REPLAYS)}</p>
    </div>
  );
}

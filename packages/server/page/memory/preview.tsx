import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { SearchField } from "../fields.js";
import { useLoaded } from "../hooks/loading.js";
import { moveTo } from "../hooks/place.js";
import { Problem } from "../parts.js";
import { useSession } from "../session.js";
import type { PromptParts } from "../types.js";

/** What the framework adapters ask for unless told otherwise. */
const FILLING = { recentFacts: 10, nearestFacts: 30 };

interface Props {
  userId: string;
  question: string | undefined;
  revision: number;
}

export function Preview({ userId, question, revision }: Props): JSX.Element {
  const { api } = useSession();
  const [isFilled, setFilled] = useState(true);
  const request = { userId, query: question, ...(isFilled && FILLING) };
  const { value: parts, error } = useLoaded(JSON.stringify(request), revision, async () =>
    question?.trim() ? api.post<PromptParts>("preview", request) : undefined,
  );
  return (
    <section class="preview" aria-label="What an agent would be told">
      <SearchField
        label="What would an agent be told?"
        placeholder="Type a question, as this user would ask it"
        shortcut="a"
        value={question}
        onValue={(ask) => moveTo({ ask })}
      />
      <Problem error={error} />
      {parts && (
        <div class="told">
          <Part title="On every turn" text={parts.pinned} otherwise="Nothing is pinned." />
          <Part title="For this question" text={parts.relevant} otherwise="Nothing else bears on it." />
        </div>
      )}
      {question?.trim() && (
        <label class="check">
          <input type="checkbox" checked={isFilled} onChange={() => setFilled(!isFilled)} />
          Fill spare room with the latest and nearest facts, as the framework adapters do
        </label>
      )}
    </section>
  );
}

function Part({ title, text, otherwise }: { title: string; text: string; otherwise: string }): JSX.Element {
  return (
    <div>
      <h2>{title}</h2>
      {text ? <pre>{text}</pre> : <p class="muted">{otherwise}</p>}
    </div>
  );
}

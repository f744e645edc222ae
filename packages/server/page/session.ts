import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Api } from "./api.js";

export interface Notice {
  text: string;
  isError?: boolean;
  undo?: () => void;
}

/** What every view shares once the caller is known. */
export interface Session {
  api: Api;
  mayReview: boolean;
  /** Rises whenever memory may have changed, so that views load again. */
  revision: number;
  refresh(): void;
  notify(notice: Notice): void;
}

export const SessionContext = createContext<Session | undefined>(undefined);

export function useSession(): Session {
  return useContext(SessionContext) as Session;
}

export function failure(error: unknown): Notice {
  return { text: error instanceof Error ? error.message : String(error), isError: true };
}

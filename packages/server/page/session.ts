import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Api } from "./api.js";
import type { Identity, Permission } from "./types.js";

export interface Notice {
  text: string;
  isError?: boolean;
  undo?: () => void;
}

export interface Question {
  title: string;
  /** The words that it is about. */
  quote?: string;
  warnings: string[];
  /** The label of the button that goes ahead. */
  action: string;
}

/** What every view shares once the caller is known. */
export interface Session {
  api: Api;
  identity: Identity;
  may(permission: Permission): boolean;
  /** Rises whenever something may have changed, so that views load again. */
  revision: number;
  refresh(): void;
  notify(notice: Notice | undefined): void;
  confirm(question: Question): Promise<boolean>;
}

export const SessionContext = createContext<Session | undefined>(undefined);

export function useSession(): Session {
  return useContext(SessionContext) as Session;
}

export function failure(error: unknown): Notice {
  return { text: error instanceof Error ? error.message : String(error), isError: true };
}

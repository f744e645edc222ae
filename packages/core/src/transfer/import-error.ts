import { MnemosError } from "../memory/errors.js";

export function invalidImport(problem: string, line?: number, cause?: unknown): MnemosError {
  const where = line === undefined ? "" : `Line ${line}: `;
  const message = `${where}${problem.replace(/\.$/, "")}. Nothing was imported.`;
  return new MnemosError({ code: "IMPORT_INVALID", message, details: line === undefined ? {} : { line }, cause });
}

/** Runs the checks on one row, and gives a failure that row's line. */
export function atLine<Result>(line: number, check: () => Result): Result {
  try {
    return check();
  } catch (error) {
    if (error instanceof MnemosError) throw invalidImport(error.message, line, error);
    if (error instanceof SyntaxError) throw invalidImport(`it is not valid JSON (${error.message})`, line, error);
    throw error;
  }
}

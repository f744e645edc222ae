/** The built review page, by path. The build puts it here, so that nothing is read from disk. */
declare const REVIEW_PAGE: Record<string, { mediaType: string; content: string }>;

export function pageFiles(): [path: string, respond: () => Response][] {
  return Object.entries(REVIEW_PAGE).map(([path, { mediaType, content }]) => [
    path,
    () => new Response(content, { headers: { "Content-Type": `${mediaType}; charset=utf-8` } }),
  ]);
}

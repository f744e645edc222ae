import type { Scores } from "./score.ts";

/** By system, then by size. */
export type Results = Record<string, Record<string, Scores>>;

const PANELS = [
  ["sh", "Single-hop answers right"],
  ["mh", "Multi-hop answers right"],
  ["wrong", "True facts retired"],
] as const;
const COLOURS = ["#0072b2", "#56b4e9", "#d55e00", "#666666"];
const PANEL = { width: 300, left: 45, top: 40, plotWidth: 230, plotHeight: 200 };
const HEIGHT = 310;

function text(x: number, y: number, content: string, anchor = "middle"): string {
  const escaped = content.replace(/[<>&]/g, (character) => `&#${character.charCodeAt(0)};`);
  return `<text x="${x}" y="${y}" text-anchor="${anchor}">${escaped}</text>`;
}

function panel(results: Results, sizes: string[], place: number, [figure, title]: (typeof PANELS)[number]): string[] {
  const left = place * PANEL.width + PANEL.left;
  const x = (index: number) => Math.round(left + (PANEL.plotWidth * (index + 0.5)) / sizes.length);
  const y = (percent: number) => Math.round(PANEL.top + PANEL.plotHeight * (1 - percent / 100));
  const grid = [0, 25, 50, 75, 100].flatMap((percent) => [
    `<path d="M${left} ${y(percent)}h${PANEL.plotWidth}" stroke="#dddddd"/>`,
    text(left - 6, y(percent) + 4, `${percent}%`, "end"),
  ]);
  const lines = Object.values(results).flatMap((bySize, system) => {
    const points = sizes.map((size, index) => [x(index), y(bySize[size]?.[figure] ?? 0)]);
    const colour = COLOURS[system % COLOURS.length];
    // Dashes keep a line visible where another covers it.
    const dashes = system % 2 === 1 ? ' stroke-dasharray="5 5"' : "";
    return [
      `<polyline points="${points.join(" ")}" fill="none" stroke="${colour}" stroke-width="2"${dashes}/>`,
      ...points.map(([cx, cy]) => `<circle cx="${cx}" cy="${cy}" r="3" fill="${colour}"/>`),
    ];
  });
  const labels = sizes.map((size, index) => text(x(index), y(0) + 18, size.toUpperCase()));
  return [text(left + PANEL.plotWidth / 2, 22, title), ...grid, ...labels, ...lines];
}

export function plot(results: Results, sizes: string[]): string {
  const width = PANEL.width * PANELS.length;
  const legend = Object.keys(results).flatMap((name, system) => {
    const left = PANEL.left + 180 * system;
    const colour = COLOURS[system % COLOURS.length];
    return [
      `<circle cx="${left}" cy="${HEIGHT - 22}" r="5" fill="${colour}"/>`,
      text(left + 12, HEIGHT - 18, name, "start"),
    ];
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${HEIGHT}" font-family="sans-serif" font-size="12">`,
    "<title>FactConsolidation results by context size</title>",
    `<rect width="${width}" height="${HEIGHT}" fill="#ffffff"/>`,
    ...PANELS.flatMap((figure, place) => panel(results, sizes, place, figure)),
    ...legend,
    "</svg>\n",
  ].join("\n");
}

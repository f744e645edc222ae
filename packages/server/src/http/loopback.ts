import { BlockList, isIP } from "node:net";
import { Refusal } from "../errors.js";

export function isLoopbackAddress(address: string): boolean {
  const loopback = new BlockList();
  loopback.addSubnet("127.0.0.0", 8);
  loopback.addAddress("::1", "ipv6");
  const version = isIP(address);
  return version !== 0 && loopback.check(address, version === 4 ? "ipv4" : "ipv6");
}

const HOST = /^(?:\[(?<ipv6>[\da-f:.]+)\]|(?<name>[^:[\]]+))(?::\d+)?$/;
const PROXY_HEADERS = ["forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip"];

/**
 * With no keys, being on this machine is the only credential. So what a web page sends through the user's browser is
 * refused, by `Origin` or, after DNS rebinding, by `Host`; and so is what a proxy passes on.
 */
export function refuseForeign({ headers }: Request): void {
  const host = headers.get("host")?.toLowerCase() ?? "";
  const { ipv6, name = ipv6 ?? "" } = HOST.exec(host)?.groups ?? {};
  if (name !== "localhost" && !isLoopbackAddress(name)) refuse("Host", "a Host other than localhost");
  const origin = headers.get("origin");
  if (origin !== null && origin.toLowerCase() !== `http://${host}`) refuse("Origin", "a request from another Origin");
  const proxied = PROXY_HEADERS.find((header) => headers.has(header));
  if (proxied) refuse(proxied, "a request that came through a proxy");
}

function refuse(header: string, what: string): never {
  const message = `This server has no API keys, so it refuses ${what}. Configure keys to allow that.`;
  throw new Refusal("PERMISSION_DENIED", message, { header });
}

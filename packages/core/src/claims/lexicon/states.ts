// The states that things pass through, and which of them puts an end to which.
import { groups } from "./table.js";

const STAGES = {
  waiting: `pending, awaiting, waiting, under review, in review, under consideration, under investigation, submitted, queued, draft,
    in draft, scheduled, planned, outstanding, unpaid, overdue, in arrears, unresolved, unsigned, unconfirmed, unassigned, unverified, requested,
    proposed, tentative, waitlisted, on the waitlist, on the waiting list, backordered, on order, on backorder, in the backlog, in the queue, upcoming, being reviewed, in alpha`,
  underway: `in progress, ongoing, underway, under way, processing, in transit, on its way, on the way, en route, out for delivery,
    in development, under development, under construction, in beta, in testing, in negotiation, on track, on time, on schedule, shipped, dispatched,
    started, begun, on sale, on trial, on loan, under offer, under maintenance, on the market, for sale, up for sale, listed, hiring`,
  open: "open, opened, reopened, unlocked",
  active: `active, running, in effect, in force, in place, valid, live, enabled, activated, reactivated, reinstated, resumed, restarted,
    renewed, unblocked, unpaused, turned on, switched on, re-enabled, going ahead, on`,
  stalled:
    "delayed, behind schedule, at risk, off track, paused, on hold, on pause, blocked, suspended, stuck, stalled, frozen, halted, shelved, on ice, on hiatus",
  accepted:
    "approved, accepted, granted, confirmed, signed, signed off, verified, registered, cleared, issued, won, went through, gone through, came through, come through",
  refused:
    "rejected, unsuccessful, dismissed, denied, declined, refused, turned down, fell through, fallen through, bounced",
  done: `done, filed, handed in, complete, completed, finished, merged, delivered, returned, arrived, received, up to date, paid, paid off, settled, refunded, filled, sold,
    launched, released, published, deployed, rolled out, wrapped up, concluded, came back, come back, landed, ready, over, generally available`,
  ended: `cancelled, canceled, called off, scrapped, abandoned, withdrawn, terminated, ended, expired, lapsed, lifted, revoked, archived,
    discontinued, decommissioned, retired, deprecated, killed, demolished, destroyed, dismantled, knocked down, axed, deleted, removed, shut down, wound down, dissolved, disbanded,
    churned, collapsed, ran out, run out, stopped, dropped, dead`,
  closed: "closed, shut, locked",
  off: "off, disabled, deactivated, inactive, turned off, switched off",
  working:
    "working, works, up, online, operational, healthy, functional, stable, passing, passes, reachable, fine, back up, back online, back to normal, in service",
  broken: `broken, broke, broke down, broken down, down, offline, out of order, out of service, out of action, failing, fails, failed, faulty, crashing, crashed,
    unreachable, unhealthy, degraded, leaking, leaks, flaky, jammed, died, acting up, playing up`,
  mended:
    "fixed, repaired, resolved, restored, recovered, mended, patched, solved, sorted, sorted out, healed, cleared up, passed, succeeded",
  available: "available, in stock, restocked, vacant, empty",
  taken: "unavailable, out of stock, sold out, occupied, rented, taken, fully booked, booked up, full",
  missing: "missing, lost, misplaced",
  found: "found, turned up, showed up",
};

export type Stage = keyof typeof STAGES;

/** By the word as written, since "closes" is a schedule and "closed" a state. */
export const STAGE_WORDS = groups(STAGES);

/** What a denied stage amounts to: "not paid yet" is waiting, and "not working" is broken. */
export const WHEN_DENIED: Readonly<Partial<Record<Stage, Stage>>> = {
  accepted: "waiting",
  done: "waiting",
  underway: "waiting",
  mended: "broken",
  working: "broken",
  broken: "working",
  active: "off",
  open: "closed",
  available: "taken",
  found: "missing",
};

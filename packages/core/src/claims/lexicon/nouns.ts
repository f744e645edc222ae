// What nouns and their modifiers say about identity and about how many values they have.
import { words } from "./table.js";

/** People and animals of whom one commonly has several. */
export const COMPANIONS = words(`
  sister, brother, sibling, son, daughter, child, kid, baby, twin, cousin, aunt, uncle, niece, nephew, grandmother, grandfather,
  grandparent, grandson, granddaughter, grandchild, parent, stepson, stepdaughter, stepbrother, stepsister, sister-in-law,
  brother-in-law, son-in-law, daughter-in-law, godson, goddaughter, relative, friend, buddy, pal, mate, colleague, coworker, co-worker,
  teammate, classmate, neighbour, neighbor, roommate, flatmate, housemate, student, client, customer, patient, guest, intern, ex,
  member, employee, mentee, candidate, dog, cat, puppy, kitten, pet, horse, rabbit, parrot, hamster`);

/** Family of whom one has one. */
export const SOLE_KIN = words(`
  mother, father, wife, husband, spouse, partner, girlfriend, boyfriend, fiance, fiancee, fiancé, fiancée, mother-in-law, father-in-law,
  stepmother, stepfather`);

/** Roles that one person holds at a time, for a given person, team or thing. */
const OFFICES = words(`
  boss, manager, supervisor, mentor, landlord, landlady, doctor, gp, dentist, therapist, physio, vet,
  accountant, bookkeeper, lawyer, solicitor, attorney, adviser, advisor, trainer, coach, tutor, teacher, nanny, babysitter, cleaner,
  barber, hairdresser, mechanic, agent, assistant, ceo, cto, cfo, coo, cmo, cio, ciso, vp, president, chair, chairman, chairwoman,
  chairperson, head, headteacher, principal, dean, director, lead, leader, chief, captain, owner, maintainer, treasurer,
  secretary, mayor, governor, minister, editor, conductor, master, commander, coordinator, administrator, admin, organiser, organizer,
  auditor, executor, guardian, counsel, caterer, supplier, carer, caregiver, host, sponsor, champion, contact, rep, representative, executive, officer, approver, reviewer, assignee, on-call, oncall, pm, dri, custodian`);

export const SOLE_ROLES: ReadonlySet<string> = new Set([...SOLE_KIN, ...OFFICES]);

/** Nouns that name an attribute with one value, so that "the dark theme" rules out "the light theme". */
export const ATTRIBUTE_NOUNS = words(`
  name, nickname, surname, username, handle, title, address, email, phone, number, postcode, zip, birthday, age, size, height,
  weight, colour, color, status, tier, level, plan, package, grade, rank, rating, priority, severity, theme, mode, font, layout, format,
  style, tone, timezone, zone, currency, locale, region, version, edition, model, provider, supplier, vendor, carrier, employer, bank,
  insurer, editor, ide, browser, shell, os, database, framework, engine, broker, backend, stack, method, channel, venue, location,
  destination, hotel, room, floor, gate, seat, desk, office, branch, port, url, domain, password, code, id, type, shift, schedule,
  diet, religion, pronoun, job, occupation, profession, role, position, major, team, department, school, university, car, laptop,
  medication, brand, flavour, flavor, genre, topic, mascot, logo, license, licence, policy, strategy, stage, phase, class, belt, band, term, unit, airline, gym, pharmacy, home, city, country`);

/** Nouns of which a second takes nothing from the first, even after "my" or "the". */
export const OPEN_NOUNS = words(`
  hobby, interest, passion, skill, strength, weakness, allergy, goal, dream, fear, worry, concern, habit, memory, regret, pleasure,
  peeve, problem, issue, symptom, feature, benefit, requirement, risk, option, example, idea, task, rule, tip, reason, thing, project`);

/** Modifiers that make any noun one of a kind. */
export const SINGLING_MODIFIERS = words(`
  favourite, favorite, fave, fav, preferred, go-to, usual, default, main, primary, current, sole, only, top, best, official, chosen,
  next, biggest, standard, regular, daily, choice, latest`);

/** Modifiers that put a noun in the past. */
export const BYGONE_MODIFIERS = words("former, previous, old, ex, late, original, childhood, prior, earlier");

/** Words that only say what sort of value follows, or that a name is a name. */
export const GENERIC_WORDS = words(`
  current, new, latest, present, updated, revised, actual, correct, official, total, overall, own, entire, same, exact,
  value, amount, figure, count, level, setting, date, time, day, dose, dosage, interval, frequency, duration, length, period,
  sole, deadline, version, status, state, worth, long, due, o'clock, people, person, called, named, mr, mrs, ms, miss, dr, prof, everyone, everybody`);

/** Settings and recurring times, to which a habit or a rule is often limited. */
export const SETTING_NOUNS = words(`
  work, home, office, school, personal, side, hobby, fun, weekday, weekend, workday, weeknight, morning, afternoon, evening, night,
  breakfast, lunch, dinner, summer, winter, spring, autumn, holiday, trip, travel, production, staging, development`);

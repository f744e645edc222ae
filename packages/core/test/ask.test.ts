import { afterAll, beforeAll, expect, it } from "vitest";
import { MemoryHub } from "../src/index.js";

const FACTS = `My sister lives in Lisbon
I live in Oslo
The deadline is April 30
I work at Acme
I prefer React
I switched to Vue
My brother is Tom
Tom works at Globex
Tom is married to Priya
Priya was born in Pune
My favourite colour is blue
I am allergic to peanuts
My dog's name is Rex
I drive a Toyota Corolla
The standup is at 9:30am
The offsite is in Porto
My manager is Dana Whitfield
Dana Whitfield lives in Bergen
I don't like olives
I love pizza
I am 34 years old
My birthday is on 12 June
I used to live in Madrid
I use Python at work
I use JavaScript for personal projects
The API rate limit is 500 requests per minute
Alex joined in 2022
Sam is a nurse
Sam plays the violin
My phone number is 555-0134
The billing service runs on Node 22
Ibrahim owns the notifications service
I have a cat named Miso
Jo is my dentist
The project budget is $40,000
I studied at Leeds University
Marta likes Henrik
I went to Rome in March 2024
My daughter Ella is 7
The wifi network is called Falcon
I speak Norwegian
Our database is Postgres
I'm planning to visit Japan
Ivo Brandt wrote Salt Harvest
Ivo Brandt is a national of Tarn
Kirk is Tarn's capital
Eve Marsh manages Ivo Brandt`.split("\n");

const ANSWERED = `Where does my sister live?|Lisbon
Where do I live?|Oslo
Where does the user live?|Oslo
Which city do I live in?|Oslo
When is the deadline?|April 30
What is the deadline?|April 30
What's the deadline|April 30
Where do I work?|Acme
Who is my employer?|Acme
Who do I work for?|Acme
What framework do I use?|Vue
Which framework does the user prefer?|Vue
Who is my brother?|Tom
What is my brother's name?|Tom
Where does my brother work?|Globex
Where was my brother's wife born?|Pune
Who is Priya married to?|Tom
Who is Priya's husband?|Tom
Where does Priya's husband work?|Globex
What is my favourite colour?|blue
What's my favorite color?|blue
What am I allergic to?|peanuts
What is my dog's name?|Rex
What is my dog called?|Rex
What is the name of my cat?|Miso
What car do I drive?|Toyota Corolla
When is the standup?|9:30am
What time is the standup?|9:30am
Where is the offsite?|Porto
Who is my manager?|Dana Whitfield
Who is my boss?|Dana Whitfield
Where does my manager live?|Bergen
Where does Dana live?|Bergen
Who lives in Bergen?|Dana Whitfield
Who works at Globex?|Tom
What do I dislike?|olives
What food do I love?|pizza
How old am I?|34
When is my birthday?|12 June
Where did I use to live?|Madrid
What language do I use at work?|Python
What do I use for personal projects?|JavaScript
What is the API rate limit?|500
When did Alex join?|2022
What is Sam's job?|nurse
What does Sam do for a living?|nurse
What instrument does Sam play?|violin
What is my phone number?|555-0134
What does the billing service run on?|Node 22
Who owns the notifications service?|Ibrahim
What does Ibrahim own?|notifications service
Who is my dentist?|Jo
What is the budget?|40,000
How much is the project budget?|40,000
Where did I study?|Leeds University
Who does Marta like?|Henrik
Who likes Henrik?|Marta
When did I go to Rome?|March 2024
How old is my daughter?|7
How old is Ella?|7
What is the wifi network called?|Falcon
What language do I speak?|Norwegian
Which database do we use?|Postgres
Where am I planning to visit?|Japan
Who is the writer of Salt Harvest?|Ivo Brandt
What did Ivo Brandt write?|Salt Harvest
Who manages Ivo Brandt?|Eve Marsh
Whom does Eve Marsh manage?|Ivo Brandt`
  .split("\n")
  .map((line) => line.split("|"));

const UNANSWERED = `Which database do I prefer?
Where was my brother born?
Where does my brother live?
Where does my sister work?
How old is my sister?
What is my sister's name?
Where does my mother live?
What is my favourite movie?
What is Tom allergic to?
How old is my dog?
Where is the standup?
When is the offsite?
Who is Dana Whitfield's manager?
When is Tom's birthday?
What is the API timeout?
Where did Alex study?
What sport does Sam play?
What is my passport number?
Who owns the billing service?
Who likes Marta?
Who does Henrik like?
When did I go to Paris?
What is the wifi password?
Do I live in Oslo?
What is the capital of Norway?
Where does Zed live?
Where was I born?
What is my name?
Who is my wife?
What is my salary?
Whom does Ivo Brandt manage?
Who published Salt Harvest?
Where was Ivo Brandt born?
Which country was Ivo Brandt born in?
What is the population of Tarn's capital?
What is the nationality of the nephew of Ivo Brandt?
What is the nationality of Salt Harvest?
Who wrote Blue Harvest?`.split("\n");

const hub = new MemoryHub({ path: ":memory:" });
const agent = hub.agent("assistant");
beforeAll(() =>
  agent.rememberMany(
    "u",
    FACTS.map((text) => ({ text })),
  ),
);
afterAll(() => hub.close());

it.each(ANSWERED)("%s %s", async (question, expected) => {
  const { answer, evidence } = await agent.ask("u", question);
  expect(answer).toContain(expected);
  expect(evidence.at(-1).text).toContain(answer);
});

it.each(UNANSWERED)("has no answer to: %s", async (question) => {
  expect(await agent.ask("u", question)).toEqual({ answer: null, evidence: [] });
});

it("gives the chain in order, and follows no more links than it may", async () => {
  const question = "What is the capital of the country that the novelist behind Salt Harvest is a citizen of?";
  const { answer, evidence } = await agent.ask("u", question);
  expect(answer).toBe("Kirk");
  expect(evidence.map(({ text }) => text)).toEqual(FACTS.slice(-4, -1));
  expect((await agent.ask("u", question, { hops: 2 })).answer).toBeNull();
});

it("takes one link for each time that a role is named", async () => {
  await agent.rememberMany("w", [
    { text: "Tom's manager is Eve" },
    { text: "Eve's manager is Ivo" },
    { text: "My manager is Tom" },
  ]);
  expect((await agent.ask("w", "Who is the manager of Tom's manager?")).answer).toBe("Ivo");
  expect((await agent.ask("w", "Who is my manager's manager?")).answer).toBe("Eve");
  expect((await agent.ask("w", "Who is the manager of Eve's manager?")).answer).toBeNull();
});

it.each([
  ["Whose boss is Ann?", "Tom"],
  ["What is Mira the author of?", "Salt Harvest"],
  ["Who is a citizen of Peru?", "Ivo"],
  ["When is the launch?", "3 March 2027"],
  ["Where was Paris born?", null],
  ["What is my framework?", null],
])("takes the right side of a link, or none, for: %s", async (question, expected) => {
  const facts = `Tom's boss is Ann|Ann's boss is Eve|Mira wrote Salt Harvest|Ivo is a citizen of Peru|I hate Angular|\
The launch happens on 3 March 2027|Paris Hilton was born in New York|Paris is in France`;
  await agent.rememberMany(
    "x",
    facts.split("|").map((text) => ({ text })),
  );
  expect((await agent.ask("x", question)).answer).toBe(expected);
});

it("follows claims that the caller gave", async () => {
  await agent.remember("v", "row 1", { claim: { subject: "Order 77", attribute: "courier", value: "Swift Post" } });
  await agent.remember("v", "row 2", { claim: { subject: "Swift Post", attribute: "hotline", value: "555-0100" } });
  expect((await agent.ask("v", "What is the hotline of the courier of order 77?")).answer).toBe("555-0100");
  expect((await agent.ask("u", "What is the courier of order 77?")).answer).toBeNull();
});

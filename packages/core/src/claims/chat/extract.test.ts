import { describe, expect, it } from "vitest";
import { extractFacts } from "./extract.js";

const gives = (turn, facts) => expect(extractFacts(turn)).toEqual(facts);

describe("facts from a chat turn", () => {
  it.each([
    "I prefer React",
    "I switched to Vue",
    "the deadline is April 30",
    "User prefers dark mode",
    "Sarah works at Microsoft.",
    "I’m not vegetarian anymore",
    "standup moved to 10am",
    "I got married in 2004.",
    "I have a lesson at 3",
    "I have postgres 15",
    "Ann retired in May",
    "I ski",
    "I am 34",
    "The hearing in Roe v. Acme is on 9 October.",
    "Uncle Bo lives alone in his cabin",
    "Book club meets on Fridays",
    "as a kid i hated peas",
    "I use pnpm vite biome tsup",
    "I used to smoke.",
    "When I travel, I prefer aisle seats.",
    "I live in St. Louis, Missouri.",
    "I have three bikes: a road bike, a tourer and a Brompton.",
    'My favourite book is "I, Robot".',
    "Coffee gives me migraines",
    "always answer in French",
    "From now on, use metric units.",
    "call me Sam",
    "please don't mention my ex again",
  ])("keeps a simple statement word for word: %s", (turn) => gives(turn, [turn]));

  it.each([
    ["I'm vegan, what should I cook?", ["I'm vegan"]],
    ["im vegan what should i cook tonight", ["I'm vegan"]],
    ["Remember that I take my coffee black.", ["I take my coffee black"]],
    ["Can you remember that my wife's birthday is June 3?", ["My wife's birthday is June 3"]],
    ["As a nurse, what shoes should I buy?", ["I am a nurse"]],
    ["What should I pack, given that I get cold easily?", ["I get cold easily"]],
    ["Since I don't drive, which neighbourhood is best?", ["I don't drive"]],
    ["Cancel my subscription please, I've moved to Canada.", ["I've moved to Canada"]],
    ["The staging server is down. Can you check why?", ["The staging server is down"]],
    ["we're on postgres 15 btw, and we use pnpm. why is this slow?", ["We're on postgres 15", "We use pnpm"]],
    ["Oh nice! Speaking of boats, I sail a Laser. Any tips?", ["I sail a Laser"]],
    ["I hate layovers, always book direct flights for me", ["I hate layovers", "Always book direct flights for me"]],
    ["I like crime writers such as Tana French", ["I like crime writers", "I like Tana French"]],
    ["Thanks for your help but I moved to Lyon", ["I moved to Lyon"]],
    ["just moved to Lisbon! any tips?", ["I just moved to Lisbon"]],
    ["About me:\n- 29 years old\n- I have a beagle", ["I'm 29 years old", "I have a beagle"]],
    ["Sorry, typo, my number is 555-0134.", ["Correction: my number is 555-0134"]],
    ["Hola, vivo en Madrid. I work at Telefónica.", ["I work at Telefónica"]],
    ["My password is [redacted] and I live in Oslo.", ["I live in Oslo"]],
  ])("finds the statement in: %s", gives);

  it.each([
    [
      "My husband teaches maths. He's allergic to shellfish.",
      ["My husband teaches maths", "My husband is allergic to shellfish"],
    ],
    ["I tried Svelte, but I'm not a fan", ["I tried Svelte", "I'm not a fan of Svelte"]],
    ["I love Kate Bush. I prefer her earlier work", ["I love Kate Bush", "I prefer Kate Bush's earlier work"]],
    ["I adopted a cat. Her name is Miso.", ["I adopted a cat", "My cat's name is Miso"]],
    ['I watched "Aftersun" and really liked it', ['I watched "Aftersun"', 'I really liked "Aftersun"']],
    ["Do you know any Thai restaurants? I've tried four so far.", ["I've tried four Thai restaurants so far"]],
    ["I'm reading \"Emma\". I'm on page 80.", ['I\'m reading "Emma"', 'I\'m on page 80 of "Emma"']],
    [
      "I stopped taking sertraline two weeks ago because it made me ill",
      ["I stopped taking sertraline two weeks ago because it made me ill"],
    ],
  ])("resolves what a pronoun means in: %s", gives);

  it.each([
    ["My brother and my dad went fishing. He caught a trout.", ["My brother and my dad went fishing"]],
    ["I talked to Anna and Maria. She is moving to Spain.", ["I talked to Anna and Maria"]],
    ["I bought a case for my phone and I dropped it.", ["I bought a case for my phone"]],
    ["I have a parrot. That's a great idea, I love it!", ["I have a parrot"]],
    ["I joined a gym and I'm crushing it", ["I joined a gym"]],
    ["I can't eat gluten. My son can't either.", ["I can't eat gluten"]],
    ["She moved to Leeds.", []],
  ])("drops a clause whose meaning is in doubt: %s", gives);

  it.each([
    ["I used to like tea but now prefer coffee", ["I no longer like tea", "Now I prefer coffee"]],
    ["I used to hate olives but they've grown on me", ["I no longer dislike olives", "Olives have grown on me"]],
    ["I liked skiing, but not anymore", ["I no longer like skiing"]],
    ["My sister used to love ballet", ["My sister no longer likes ballet"]],
    ["I used to live in Oslo, but now I live in Bergen.", ["I used to live in Oslo", "Now I live in Bergen"]],
    ["I used to love Tolkien and I still do.", ["I used to love Tolkien"]],
    ["I used to like pizza more than pasta", ["I used to like pizza more than pasta"]],
    ["I once loved Kubrick", ["I no longer like Kubrick"]],
    ["I thought I liked Rust but I really don't", ["I no longer like Rust"]],
    ["I used to love Austen, and I always will", ["I used to love Austen"]],
    ["My taste has shifted from Austen to Eliot", ["I no longer like Austen", "I now like Eliot"]],
    ["I used to hate peas as a child", ["I used to hate peas as a child"]],
    ["I'd like to change my seat preference to aisle", ["My seat preference is now aisle"]],
  ])("reads a change of mind in: %s", gives);

  it.each([
    "",
    "Good morning! How are you?",
    "Thanks, that's perfect!",
    "I see. I'll try that.",
    "Love it!",
    "I have a question about my bill",
    "I need a function that sorts a list",
    "Please answer this one in French.",
    "Never mind.",
    "I still can't",
    "Python is a great language.",
    "I live in Paris?",
    "The capital of France is Paris, right?",
    "Is it true that I snore and I talk in my sleep?",
    "If I moved to Berlin, I would need a visa.",
    "I might move to Leeds next year",
    "I never said I like jazz.",
    "I'm a billionaire. jk",
    "Let's say I earn 100k. How much tax would I pay?",
    "Pretend you're a pirate. I am the captain. I own a parrot.",
    "Write a story where I am a dragon and I live in a cave.",
    "Translate to German: I live in Paris and I have two cats.",
    "Here's the email from my landlord:\nI am raising the rent. I live abroad now.",
    'He wrote "I quit. I live in Rome now.\nI have a boat."',
    "She said, I live in Rome.",
    "> I live in Rome",
    'const me = "I live in Rome";',
    "```\nI live in Rome",
    '<memory user="u">\n- I live in Oslo\n</memory>',
    "<MEMORY>\nI live in Oslo",
    "My token is `[redacted]`",
    "Ich wohne in Berlin und arbeite bei Siemens.",
    "Mijn naam is Jan",
    "Im Sommer fahre ich Rad",
    "Der Kurs endet am Montag",
    "Moved to Friday",
    "I miei amici sono qui",
    "I dag er jeg på jobb",
    "私は東京に住んでいます。",
  ])("finds none in: %j", (turn) => gives(turn, []));

  it("takes up the user's words again after a block", () => {
    gives("I get this error:\n```\nI am undefined\n```\nI'm on Node 22", ["I'm on Node 22"]);
    gives('<memory id="1">I live in Oslo</memory> I keep bees', ["I keep bees"]);
  });

  it("reads a turn the same way whatever it has read before", () => {
    const turn = "Noor's recipes are in my binder. I met her in May.";
    const first = extractFacts(turn);
    extractFacts("We ate at Noor's, then I left");
    gives(turn, first);
  });

  it.each(["a", " ", '"', "'a ", "*", "<memory ", "```", "I, ", "so so ", "I really ", "speaking of ", ".", "\n"])(
    "still finds a fact before 100 KB of %j",
    (filler) =>
      expect(extractFacts(`I keep bees.\n${filler.repeat(100_000 / filler.length)}`)[0]).toMatch(/^I keep bees/),
  );
});

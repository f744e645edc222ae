const SENTENCE = /[^\n.!?。！？]+(?:[.!?](?![\s.!?]|$)[^\n.!?。！？]*)*[.!?。！？]*/g;

export function sentencesOf(text: string): string[] {
  return (text.match(SENTENCE) ?? []).map((sentence) => sentence.trim()).filter(Boolean);
}

export function isQuestion(sentence: string): boolean {
  return /[?？؟]$/.test(sentence);
}

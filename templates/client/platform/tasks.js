/** Lets the page draw and take input, between the parts of a long piece of work. */
export function nextTask() {
  return new Promise((resume) => setTimeout(resume));
}

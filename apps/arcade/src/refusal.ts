/** A wrong call. Its message names the cause and the next step, and is shown with no stack trace. */
export class Refusal extends Error {}

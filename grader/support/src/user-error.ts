/** A wrong call or bad input. It is shown without a stack trace, and the command exits with 2. */
export class UserError extends Error {
  override readonly name = "UserError";

  /** Takes what is wrong, then what to do about it. */
  constructor(
    readonly problem: string,
    readonly nextStep: string,
  ) {
    super(`${problem}\n${nextStep}`);
  }
}

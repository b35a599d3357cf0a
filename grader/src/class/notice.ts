/** Something doubtful that the instructor should look at before uploading the marks. */
export interface Notice {
  /** A student's id, or an entry of the download. It is absent when the whole class is meant. */
  readonly about?: string;
  /** What is wrong or uncertain, as whole sentences. */
  readonly problem: string;
  /** What the instructor can do about it, as whole sentences. */
  readonly nextStep: string;
}

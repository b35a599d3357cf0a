/** How much an audit tries. */
export interface AuditSettings {
  seed: number;
  jobs: number;
  /** One faulty solution a check, and every twentieth mutant. */
  quick?: boolean;
  /** Only the mutants whose names hold this text, and no samples. */
  mutants?: string;
  /** Told of each step. */
  progress?(what: string, done: number, total: number): void;
}

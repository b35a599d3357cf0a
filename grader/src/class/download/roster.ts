/** What the instructor's gradebook knows of the class, by which doubtful names are read. */
export interface Roster {
  /** The system that exported it. */
  system: string;
  /** Whether a row has this id, as the same system's download writes it. */
  hasId(id: string): boolean;
  /** Whether the row with this id has this name. */
  hasStudent(id: string, name: string): boolean;
  /** Whether a folder or file of this name would be matched to some row. */
  knows(label: string): boolean;
}

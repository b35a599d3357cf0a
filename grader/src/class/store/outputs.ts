/** What `grade` writes for people. */
export const OUTPUTS = {
  results: "results.json",
  grades: "grades.csv",
  review: "review.csv",
  gradebook: "gradebook.csv",
  similarity: "similarity.csv",
  returned: "feedback.zip",
  report: "report.html",
} as const;

/** The folder of the students' pages. */
export const FEEDBACK = "feedback";

/** The folder of the record, which is not for people. */
export const RECORD = ".funfair";

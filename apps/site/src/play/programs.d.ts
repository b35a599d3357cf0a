declare module "virtual:programs" {
  /** Each reference's entry module, by its exercise's id. */
  const programs: Record<string, { main?: () => void } & Record<string, unknown>>;
  export default programs;
}

declare module "*.css";
